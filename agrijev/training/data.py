"""Labelled records from a file or from built views, and a validation split that shares no group with training."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from agrijev.files.labelled import HELD_OUT, Example, file_sha256, read_examples
from agrijev.files.options import ReadOptions
from agrijev.files.terminal import count_rows
from agrijev.hub_datasets.grouping import group_leaders
from agrijev.hub_datasets.manifest import read_manifest
from agrijev.hub_datasets.text import key
from agrijev.modeling_agrijev.records import InputError, Task

MIN_RECORDS = 10
_MAX_VALIDATION = 600  # The paper's.


@dataclass(frozen=True)
class TrainingData:
    train: list[Example]
    validation: list[Example]
    hashes: dict[str, str]


def read_training_data(path: Path, task: Task | None, options: ReadOptions, seed: int) -> TrainingData:
    """Read the training release from a folder of views, or any labelled file."""
    files = _release_files(path, options) if path.is_dir() else [path]
    examples = [example for file in files for example in read_examples(file, task, options)]
    if tests := sum(example.split == "test" for example in examples):
        options.note(f"Left out {count_rows(tests)} whose split is 'test'.")
    train = [example for example in examples if example.split not in (*HELD_OUT, "test")]
    validation = [example for example in examples if example.split in HELD_OUT]
    if len(train) < MIN_RECORDS:
        raise InputError(f"{path} has {len(train)} labelled rows to train on. Label at least {MIN_RECORDS}.")
    if not validation:
        train, validation = hold_out(train, seed)
    return TrainingData(train, validation, {file.name: file_sha256(file) for file in files})


def _release_files(folder: Path, options: ReadOptions) -> list[Path]:
    release = read_manifest(folder)["views"]["training"]
    if not release.get("splits"):
        raise InputError(f"{folder} has no training release. Build it with `agrijev views build`.")
    if release["status"] != "exact":
        options.note(f"This training release is {release['status']}, not the paper's own: see {folder / 'README.md'}.")
    return sorted((folder / "data" / "training").glob("*.parquet"))


def hold_out(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """About a tenth, or a fifth of a small file, in whole groups. Rows with the same text are one group."""
    texts = [f"text {key(example.record.state)}" for example in examples]
    links = [(text, f"group {example.group}") for text, example in zip(texts, examples, strict=True) if example.group]
    leaders = group_leaders([*texts, *(group for _, group in links)], links)
    groups = defaultdict(list)
    for index, text in enumerate(texts):
        groups[leaders[text]].append(index)
    wanted = min(_MAX_VALIDATION, max(len(examples) // 10, min(len(examples) // 5, 60)))
    left = Counter(example.record.gold for example in examples)
    shuffled = random.Random(seed).sample(list(groups.values()), len(groups))
    held: set[int] = set()
    for members in shuffled:
        labels = Counter(examples[index].record.gold for index in members)
        # No label loses its last training example.
        if (
            len(held) < wanted
            and len(held) + len(members) <= 2 * wanted
            and all(left[g] > n for g, n in labels.items())
        ):
            held.update(members)
            left -= labels
    if not held and len(groups) > 1:
        held = set(min(shuffled, key=lambda members: len(members)))
    if not held:
        raise InputError("all rows have one group or one text, so none can be held out. Check the 'group' column.")
    return [e for i, e in enumerate(examples) if i not in held], [examples[index] for index in sorted(held)]
