"""How often an answer flips when the same candidates come in another order: `python -m benchmarks.rotations MODEL`."""

import argparse
import random
from dataclasses import replace

import agrijev
from benchmarks.unseen_tasks.export import read_task_records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--texts", type=int, default=24)
    parser.add_argument("--rotations", type=int, default=4)
    args = parser.parse_args()
    rng, model = random.Random(13), agrijev.load(args.model, layout="inventory-first")
    records = rng.sample(read_task_records("farm_messages"), args.texts)
    given = records[0].candidates
    orders = given, tuple(rng.sample(given, len(given)))
    for model.rotations in (1, args.rotations):
        first, second = (
            [d.choice for d in model.score_records(replace(r, candidates=order, ordered=True) for r in records)]
            for order in orders
        )
        flips = sum(a != b for a, b in zip(first, second, strict=True))
        right = sum(choice == record.gold for choice, record in zip(first + second, records * 2, strict=True))
        print(f"{model.rotations} rotations: {flips} of {len(records)} flip, accuracy {right / len(records) / 2:.2f}")


if __name__ == "__main__":
    main()
