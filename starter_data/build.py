"""Write the starter's training file: `python -m starter_data.build`. It needs Debian's wordnet-base."""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

from agrijev import Record
from agrijev.modeling_agrijev.atomic import staged
from starter_data.task_files import read_tasks
from starter_data.wordnet import draw_task, read_categories

TASKS = Path(__file__).with_name("tasks")
VALIDATION_EVERY = 16  # Whole tasks are held out, so validation measures unseen inventories.
# Candidates, texts, whether the texts are glosses rather than words, and how many such tasks.
WORDNET_TASKS = (
    (3, 12, False, 6), (5, 15, False, 10), (8, 16, False, 14), (12, 24, False, 12), (18, 24, False, 8),
    (26, 26, False, 8), (36, 36, False, 8), (50, 48, False, 10), (4, 12, True, 8), (8, 16, True, 22),
)  # fmt: skip


def agricultural_records(rng: random.Random) -> Iterator[tuple[Record, str]]:
    """Each model-written task and, for some kinds, a second look at it."""
    tasks = [task for path in sorted(TASKS.glob("*.yaml")) for task in read_tasks(path)]
    for number, (kind, records) in enumerate(tasks, 1):
        if len({record.question for record in records}) > 1:
            texts = list(dict.fromkeys(record.state for record in records))
            held = set(texts[VALIDATION_EVERY - 1 :: VALIDATION_EVERY])
            yield from ((record, "validation" if record.state in held else "train") for record in records)
            if kind == "yes-no":
                yield from ((_respelt(record, rng), "train") for record in records if record.state not in held)
        elif number % VALIDATION_EVERY == 0:
            yield from ((record, "validation") for record in records)
        else:
            yield from ((record, "train") for record in records)
            if kind in ("sorting", "large", "levels"):
                yield from ((record, "train") for record in _variant(records, rng))


def _respelt(record: Record, rng: random.Random) -> Record:
    spellings = rng.choice(
        [{"yes": "yes", "no": "no"}] * 2 + [{"yes": "Yes", "no": "No"}, {"yes": "true", "no": "false"}]
    )
    return replace(record, candidates=tuple(replace(c, name=spellings[c.id]) for c in record.candidates))


def _variant(records: list[Record], rng: random.Random) -> list[Record]:
    """The task with a candidate fewer (but every level) and, if its names are clear, often without definitions."""
    candidates = records[0].candidates
    if not records[0].ordered:
        candidates = tuple(rng.sample(candidates, len(candidates) - 1))
    opaque = len({candidate.name.split()[0] for candidate in candidates}) == 1
    if not opaque and rng.random() < 0.6:
        candidates = tuple(replace(candidate, definition="") for candidate in candidates)
    kept = [record for record in records if any(candidate.id == record.gold for candidate in candidates)]
    return [replace(record, candidates=candidates) for record in kept]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=Path("build/starter.jsonl"))
    args = parser.parse_args()
    rng = random.Random(13)
    rows = list(agricultural_records(rng))
    categories = read_categories(args.wordnet)
    for size, texts, glosses, count in WORDNET_TASKS:
        rows += [(record, "train") for _ in range(count) for record in draw_task(categories, size, texts, glosses, rng)]
    with staged(args.output) as draft:
        draft.write_text("".join(json.dumps(asdict(record) | {"split": split}) + "\n" for record, split in rows))
    print(f"Wrote {len(rows):,} records to {args.output}.")


if __name__ == "__main__":
    main()
