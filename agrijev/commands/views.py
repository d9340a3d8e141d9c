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
    from agrijev.hub_datasets.build import build_views

    manifest = build_views(args.output, args.sources, download=args.download)
    views = manifest["views"]
    width = max(map(len, views))
    print(f"{'view':{width}}  {'status':8}  {'ours':>7}  {'paper':>7}")
    for name, view in views.items():
        paper = "-" if view["paper_records"] is None else f"{view['paper_records']:,}"
        print(f"{name:{width}}  {view['status']:8}  {view['records']:7,}  {paper:>7}  {view['note']}".rstrip())
    built = sum(view["status"] != "missing" for view in views.values())
    print(f"\nWrote {built} of {len(views)} views to {args.output}. Its README.md has the baselines and licences.")
    for name, reason in manifest["unavailable"].items():
        print(f"\nBuilt without {name}: {reason}", file=sys.stderr)
