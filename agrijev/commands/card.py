"""Print the card of a model or of one of the paper's recipes, with the results of its runs."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a checkpoint, starter, or qwen3.5-0.8b, -2b, -4b or -9b")
    parser.add_argument("--run", dest="runs", action="append", default=[], type=Path, metavar="RUN", help="its results")


def run(args: argparse.Namespace) -> None:
    from agrijev.publishing import make_card

    sys.stdout.buffer.write(make_card(args.model, args.runs).encode())
