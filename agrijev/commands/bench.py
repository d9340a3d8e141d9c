"""Time decisions beside the paper's methods and other tools, on the same weights."""

import argparse
import json
from dataclasses import asdict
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

    from transformers.utils import logging

    from agrijev.bench.suite import Suite
    from agrijev.modeling_agrijev.atomic import staged

    logging.set_verbosity_error()  # The stock layers advise on kernels for GPUs.
    suite = Suite(args.model, args.layout, args.rotations, args.device, args.dtype, args.data, args.method, **counts)
    results: list[dict[str, object]] = []
    for name in names:
        for report, timings in suite.run(name):
            setting = f"{args.model} on {suite.hardware}. Repetitions: {args.repetitions}."
            print(report if results else f"{setting}\n\n{report}", end="\n\n", flush=True)
            results += map(asdict, timings)
            if args.output:
                with staged(args.output) as draft:
                    draft.write_text(json.dumps({"version": 1, "setting": setting, "results": results}))
