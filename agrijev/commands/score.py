"""Choose between candidates for each row of a file of texts, records or exam questions."""

import argparse
import os
import sys
from pathlib import Path

from agrijev.commands.model_options import add_model_options, model_options
from agrijev.files.options import add_read_options, read_options

_FORMATS = ".csv, .tsv, .xlsx, .jsonl, .json or .parquet"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", type=Path, metavar="INPUT", help=f"a {_FORMATS} file")
    parser.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help=f"{_FORMATS} (default: print a table)")
    parser.add_argument("--overwrite", action="store_true", help="replace an output that exists")
    add_read_options(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    from agrijev.files.terminal import note
    from agrijev.jobs import score_file

    options = {"task": args.task, "overwrite": args.overwrite, "options": read_options(args, note)}
    try:
        print(score_file(args.input, args.output, **options, **model_options(args)), flush=True)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough. Python would flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if args.output:
        note(f"Wrote {args.output}.")
