"""Put models, views and metrics on the Hugging Face Hub, as one release."""

import argparse
from pathlib import Path

from agrijev.commands.model_options import add_device_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("namespace", metavar="NAMESPACE", help="your user or organisation on the Hub")
    parser.add_argument("--model", action="append", default=[], metavar="[NAME=]MODEL", help="a checkpoint, or starter")
    parser.add_argument("--run", dest="runs", action="append", default=[], type=Path, metavar="RUN", help="for a card")
    parser.add_argument("--views", type=Path, metavar="FOLDER", help="built views, as NAMESPACE/agrijev-views")
    parser.add_argument("--metrics", action="store_true", help="the three metrics, each as a Space")
    parser.add_argument("--tag", help="tag every repository, such as v1.0")
    parser.add_argument("--public", action="store_true", help="let anyone see them (default: private)")
    parser.add_argument("--license", metavar="ID", help="for models whose base and data leave it open, such as mit")
    parser.add_argument("--overwrite", action="store_true", help="replace changes that were made on the Hub")
    parser.add_argument(
        "--dry-run",
        nargs="?",
        const="release",
        type=Path,
        metavar="FOLDER",
        help="write them to FOLDER (default: release)",
    )
    add_device_options(parser.add_argument_group("hardware"))


def run(args: argparse.Namespace) -> None:
    from agrijev.publishing import publish

    publish(
        args.namespace,
        args.model,
        runs=args.runs,
        views=args.views,
        metrics=args.metrics,
        tag=args.tag,
        public=args.public,
        license=args.license,
        overwrite=args.overwrite,
        dry_run=args.dry_run,
        device=args.device,
        dtype=args.dtype,
        note=print,
    )
