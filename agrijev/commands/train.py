"""Train an adapter on your own labels (--data), or by a recipe such as the paper's."""

import argparse
import os
from pathlib import Path

from agrijev.commands.model_options import add_device_options
from agrijev.files.options import add_read_options, read_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", metavar="RECIPE", help="a YAML file, or a name such as qwen3.5-4b")
    parser.add_argument("--data", metavar="FILE", help="labelled rows or, for a recipe, a folder of built views")
    parser.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    parser.add_argument("--base", metavar="MODEL", help="a chat model or a checkpoint to continue (default: starter)")
    parser.add_argument("--output", "-o", type=Path, metavar="FOLDER", help="default for a recipe: checkpoints/RECIPE")
    parser.add_argument("--overwrite", action="store_true", help="replace a checkpoint that exists")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change a recipe setting")
    add_read_options(parser)
    add_device_options(parser.add_argument_group("hardware"))


def run(args: argparse.Namespace) -> None:
    from agrijev.files.terminal import note
    from agrijev.training.recipe import read_overrides

    given = {name: getattr(args, name) for name in ("data", "base", "dtype") if getattr(args, name)}
    settings = given | read_overrides(args.set)
    options = read_options(args, note if os.environ.get("RANK", "0") == "0" else lambda message: None)

    from agrijev.training.training import train

    where = {"output": args.output, "overwrite": args.overwrite, "device": args.device}
    trained = train(args.recipe, task=args.task, options=options, settings=settings, **where)
    if trained.report:
        print(trained.report)
    loss = "" if trained.validation_loss is None else f"Validation loss {trained.validation_loss:.4f}. "
    options.note(f"{loss}Wrote {trained.output}.")
