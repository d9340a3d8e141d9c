"""Fit a model's probabilities to labelled rows, and mark for review the decisions that it cannot vouch for."""

import argparse
from pathlib import Path

from agrijev.commands.model_options import add_model_options, model_options
from agrijev.files.options import add_read_options, read_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="FILE", help="labelled rows, not trained on")
    parser.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FOLDER", help="the calibrated checkpoint")
    parser.add_argument("--overwrite", action="store_true", help="replace a checkpoint that exists")
    goal = parser.add_mutually_exclusive_group()
    goal.add_argument("--max-error", type=float, default=0.05, help="among accepted rows (default: %(default)s)")
    goal.add_argument("--temperature-only", action="store_true", help="fit no threshold")
    add_read_options(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from agrijev.files.terminal import note
    from agrijev.jobs import calibrate_file

    goal = {"max_error": None if args.temperature_only else args.max_error, "overwrite": args.overwrite}
    options = read_options(args, note)
    print(calibrate_file(args.data, args.output, task=args.task, options=options, **goal, **model_options(args)))
    note(f"Wrote {args.output}.")
