"""Build the paper's test views and training release as a Hub dataset."""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    build = actions.add_parser("build", help="convert the sources", description=__doc__)
    build.add_argument("--sources", type=Path, metavar="FOLDER", help="upstream files (default: download them)")
    build.add_argument("--download", action="store_true", help="download what --sources lacks")
    build.add_argument("--output", type=Path, metavar="FOLDER", required=True, help="new, empty or an earlier build")


def run(args: argparse.Namespace) -> None:
    from agrijev.hub_datasets.build import build_views, summarise_build

    manifest = build_views(args.output, args.sources, download=args.download)
    print(summarise_build(manifest, args.output))
    for name, reason in manifest["unavailable"].items():
        print(f"\nBuilt without {name}: {reason}", file=sys.stderr)
