"""Show one or more evaluation runs side by side, as a web page."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="the others are compared with the first")
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FILE", help=".html, or .md for a summary")
    parser.add_argument("--figures", type=Path, metavar="FOLDER", help="also keep each chart as an SVG file")
    parser.add_argument("--overwrite", action="store_true", help="replace an output that exists")


def run(args: argparse.Namespace) -> None:
    from agrijev.files.terminal import note
    from agrijev.report import write_report

    write_report(args.runs, args.output, figures=args.figures, overwrite=args.overwrite, note=note)
    note(f"Wrote {args.output}.")
