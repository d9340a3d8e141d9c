"""Show one or more evaluation runs side by side, as a web page."""

import argparse
from pathlib import Path

from agrijev import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="the others are compared with the first")
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FILE", help=".html, or .md for a summary")
    parser.add_argument("--figures", type=Path, metavar="FOLDER", help="also keep each chart as an SVG file")
    parser.add_argument("--overwrite", action="store_true", help="replace an output that exists")


def run(args: argparse.Namespace) -> None:
    if args.output.suffix.lower() not in (".html", ".htm", ".md") or args.output.is_dir():
        raise InputError(f"{args.output} is not an .html or .md file. Name one with --output.")
    if args.output.exists() and not args.overwrite:
        raise InputError(f"{args.output} already exists. Choose another name, or add --overwrite.")

    from agrijev.evaluation.run_folder import Run
    from agrijev.files.terminal import note

    runs = [Run.read(folder) for folder in args.runs]
    for each in runs:
        if unfinished := each.info["data_sha256"].keys() - each.info["views"].keys():
            note(f"{each.folder} has not finished {', '.join(sorted(unfinished))}, which the report leaves out.")

    from agrijev.report.page import write_report

    write_report(runs, args.output, args.figures)
    note(f"Wrote {args.output}.")
