"""Records per second in training, beside the paper's plain method: `python -m benchmarks.training_speed MODEL`.

Both train the adapter of `agrijev train --data` on the same records, taking updates in turn. The plain method is the
paper's: its layout, stock layers, micro-batches of one and the full head at the answer position.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from accelerate import Accelerator

import agrijev
from agrijev import Record
from agrijev.bench.latency import read_workload
from agrijev.bench.plain import PlainScorer
from agrijev.provenance import describe_hardware
from agrijev.training.learners import prepare_model
from agrijev.training.objectives import CandidateSet
from agrijev.training.own_labels import suitable_settings
from agrijev.training.recipe import make_recipe
from agrijev.training.trainer import Trainer

BATCH = 16


def plain_update(scorer: PlainScorer, optimizer: torch.optim.Optimizer, records: Sequence[Record]) -> None:
    optimizer.zero_grad()
    for record in records:
        gold = [candidate.id for candidate in record.candidates].index(str(record.gold))
        (-scorer.logits(record).log_softmax(0)[gold] / len(records)).backward()
    torch.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], 1.0)
    optimizer.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--data", type=Path, help="labelled records (default: the 27 candidates of `agrijev bench`)")
    parser.add_argument("--updates", type=int, default=2)
    args = parser.parse_args()
    records = read_workload(args.data)
    records = [replace(record, gold=record.gold or record.candidates[0].id) for record in records]
    records = records[:: max(1, len(records) // (BATCH * args.updates))][: BATCH * args.updates]
    recipe = make_recipe(suitable_settings(records, continuing=False) | {"base": args.model, "micro_batch_size": BATCH})
    model = agrijev.load(args.model, layout="inventory-first")
    prepare_model(model, recipe)
    trainer = Trainer(model.train(), CandidateSet(model), recipe, Accelerator())
    methods: dict[str, Callable[[Sequence[Record]], object]] = {
        "the paper's method": partial(
            plain_update, PlainScorer(model.language_model, model.tokenizer), trainer.optimizer
        ),
        "ours": partial(trainer.update, rate=recipe.learning_rate),
    }
    seconds = dict.fromkeys(methods, 0.0)
    for update in methods.values():
        update(records[:2])
    for start in range(0, len(records), BATCH):
        for name, update in methods.items():
            began = time.perf_counter()
            update(records[start : start + BATCH])
            if torch.accelerator.is_available():
                torch.accelerator.synchronize()
            seconds[name] += time.perf_counter() - began
    print(
        f"{args.model} on {describe_hardware(model)}: {len(records)} records, {len(records[0].candidates)} candidates"
    )
    for name, spent in seconds.items():
        print(f"{name:<20}{len(records) / spent:8.2f} records/s{seconds[next(iter(seconds))] / spent:8.2f}x")


if __name__ == "__main__":
    main()
