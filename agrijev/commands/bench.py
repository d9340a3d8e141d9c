"""Time decisions beside the paper's methods and other tools, on the same weights."""

import argparse
from pathlib import Path

from agrijev import InputError
from agrijev.bench import METHODS, WORKLOADS
from agrijev.commands.model_options import add_model_options

_COUNTS = {
    "texts": (32, "texts in latency, and questions in exam"),
    "rows": (1000, "rows in table"),
    "repetitions": (3, "times through each workload"),
    "sample": (32, "records of a workload for the methods that compute every prompt whole"),
}
_FROM_A_FILE = ("latency", "table", "exam", "training")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--workload", nargs="+", choices=[*WORKLOADS, "all"], default=["latency"], help="default: latency"
    )
    parser.add_argument("--method", nargs="+", choices=METHODS, default=METHODS, help="default: all")
    parser.add_argument("--data", type=Path, metavar="FILE", help="records for one workload (default: built in)")
    for name, (default, meaning) in _COUNTS.items():
        parser.add_argument(f"--{name}", type=int, default=default, metavar="N", help=f"{meaning} (default: {default})")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE.json", help="also write every duration")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    names = [name for name in WORKLOADS if name in args.workload or "all" in args.workload]
    counts = {name: getattr(args, name) for name in _COUNTS}
    if min(counts.values()) < 1:
        raise InputError("--texts, --rows, --repetitions and --sample must be at least 1.")
    if args.data and (len(names) > 1 or names[0] not in _FROM_A_FILE):
        raise InputError(f"--data is for one workload at a time: {', '.join(_FROM_A_FILE)}.")
    if args.output and args.output.exists():
        raise InputError(f"{args.output} exists. Name another file.")

    from agrijev.bench.suite import Suite

    suite = Suite(args.model, args.layout, args.rotations, args.device, args.dtype, args.data, args.method, **counts)
    for report in suite.reports(names, args.output):
        print(report, end="\n\n", flush=True)
