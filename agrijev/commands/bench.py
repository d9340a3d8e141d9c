"""Time one decision beside the paper's plain method, by the paper's protocol."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from agrijev import InputError, Record
from agrijev.commands.model_options import add_model_options, load_model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="FILE", help="records, such as the bio view (default: built in)")
    parser.add_argument("--texts", type=int, default=32, metavar="N", help="default: %(default)s")
    parser.add_argument("--repetitions", type=int, default=3, metavar="N", help="default: %(default)s")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE.json", help="also write every duration")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    if min(args.texts, args.repetitions) < 1:
        raise InputError("--texts and --repetitions must be at least 1.")
    if args.output and args.output.exists():
        raise InputError(f"{args.output} exists. Name another file.")

    from agrijev.bench import latency
    from agrijev.modeling_agrijev.atomic import staged
    from agrijev.provenance import describe_hardware
    from agrijev.training.learners import prepare_model
    from agrijev.training.recipe import Recipe

    records = _spread(latency.read_workload(args.data), latency.WARM_UPS + args.texts)
    model = load_model(args)
    prepare_model(model, Recipe(base=args.model))  # The paper times a model that has an adapter.
    results = latency.measure(model.eval(), records, args.repetitions)
    setting = (
        f"{args.model} on {describe_hardware(model)}: {args.texts} texts, {len(records[0].candidates)} "
        f"candidates, batch 1, {latency.WARM_UPS} warm-ups, {args.repetitions} repetitions"
    )
    print(setting, latency.table(results), sep="\n")
    print("Warm reuses the instructions and inventory of earlier requests. Cold, like the paper, reuses nothing.")
    if args.output:
        with staged(args.output) as draft:
            draft.write_text(json.dumps({"version": 1, "setting": setting, "results": list(map(asdict, results))}))


def _spread(records: list[Record], count: int) -> list[Record]:
    """`count` records with different texts, evenly spaced through the file."""
    distinct = list({record.state: record for record in records}.values())
    if len(distinct) < count:
        raise InputError(
            f"this needs {count} different texts, with the warm-ups, and has {len(distinct)}. Lower --texts."
        )
    return [distinct[number * len(distinct) // count] for number in range(count)]
