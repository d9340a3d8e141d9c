"""Write the default models' training file: `python -m starter_data.build FOLDER`. See docs/starter.md."""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import yaml

from agrijev import Record
from agrijev.modeling_agrijev.atomic import staged
from starter_data import episodes
from starter_data.public import read_set
from starter_data.task_files import WrittenTask, read_tasks

TASKS = Path(__file__).with_name("tasks")
SOURCES = Path(__file__).with_name("sources.yaml")
VALIDATION_EVERY = 50  # Whole tasks are held out, so validation measures unseen inventories.
FALSE_ANSWERS = 0.02
# In the other sets every text has some type or relation, so leaving its class out makes a doubtful "none".
WITH_NONE = ("banking77", "clinc", "hwu64", "massive_intent", "massive_scenario")


def written_episode(task: WrittenTask, rng: random.Random) -> list[Record]:
    """A variant of one model-written task."""
    records, first = task.records, task.records[0]
    if first.multi_label:
        return episodes.draw_labels(records, 3, rng)
    if task.kind in ("yes-no", "long-text"):
        return episodes.reworded(records, 0, rng)
    droppable = not first.ordered and len(first.candidates) > 4 and not episodes.has_catch_all(first.candidates)
    if droppable and rng.random() < (0.15 if any(record.fits_none for record in records) else 0.6):
        records = episodes.without_a_candidate(records, rng)
    opaque = len({candidate.name.split()[0] for candidate in first.candidates}) == 1
    return episodes.reworded(records, 0 if opaque else 0.12, rng)


def public_episodes(name: str, records: list[Record], count: int, rng: random.Random) -> Iterator[list[Record]]:
    """Episodes of one public set, with about `count` records in all."""
    pool = rng.sample(records, len(records))
    while count > 0:
        if pool[0].multi_label:
            episode = episodes.draw_labels(pool, 2, rng)
        elif len({record.question for record in records[:20]}) > 1 or records[0].candidates != records[1].candidates:
            episode = episodes.reworded([pool.pop() for _ in range(episodes.TEXTS)], 0.3, rng)
        else:
            episode = episodes.reworded(episodes.draw_choices(pool, name.startswith(WITH_NONE), rng), 0.3, rng)
        count -= len(episode)
        yield episode


def build(folder: Path, rounds: int, rng: random.Random) -> Iterator[tuple[Record, str]]:
    """Each record and its split. Every round has each model-written task once, and a new draw of the public sets."""
    tasks = [task for path in sorted(TASKS.glob("*.yaml")) for task in read_tasks(path)]
    held = [task for task in tasks[VALIDATION_EVERY - 1 :: VALIDATION_EVERY] if not task.records[0].multi_label]
    yield from ((record, "validation") for task in held for record in task.records)
    drawn = [written_episode(task, rng) for task in tasks * rounds if task not in held]
    for source in yaml.safe_load(SOURCES.read_bytes()):
        for name, count in source.get("validation", {}).items():
            yield from ((record, "validation") for record in rng.sample(read_set(folder, name), count))
        for name, count in source.get("train", {}).items():
            drawn += public_episodes(name, read_set(folder, name), count * rounds, rng)
    for record in (record for episode in drawn for record in episode):
        yield episodes.with_false_answer(record, rng) if rng.random() < FALSE_ANSWERS else record, "train"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the public sets")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path("build/starter.jsonl"))
    args = parser.parse_args()
    rows = [asdict(record) | {"split": split} for record, split in build(args.folder, args.rounds, random.Random(13))]
    with staged(args.output) as draft:
        draft.write_text("".join(json.dumps(row) + "\n" for row in rows))
    print(f"Wrote {len(rows):,} records to {args.output}.")


if __name__ == "__main__":
    main()
