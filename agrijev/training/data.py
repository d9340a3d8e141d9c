"""Labelled rows from a file or from built views, and a validation split that shares no group with training."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from agrijev.files.labelled import Example, file_sha256, read_labels, select
from agrijev.files.options import ReadOptions
from agrijev.files.terminal import count_rows
from agrijev.hub_datasets.grouping import group_leaders
from agrijev.hub_datasets.manifest import read_manifest
from agrijev.modeling_agrijev.records import InputError, Record, Task
from agrijev.models.seen_texts import SeenTexts, text_key

MIN_ROWS = 10
_MAX_VALIDATION = 600  # The paper's.


@dataclass(frozen=True)
class TrainingData:
    """`hashes` has the SHA-256 of each file that the rows came from."""

    train: list[Example]
    validation: list[Example]
    hashes: dict[str, str]


def single_choices(examples: Iterable[Example]) -> list[Record]:
    """The records that are trained on: one for each row, or for each candidate of a multi-label row."""
    return [record for example in examples for record in example.record.single_choices()]


def read_training_rows(path: Path, task: Task | None, options: ReadOptions) -> tuple[list[Example], dict[str, str]]:
    """Read the training release from a folder of views, or any labelled file. Returns rows and file hashes."""
    files = _release_files(path, options) if path.is_dir() else [path]
    examples = [example for file in files for example in read_labels(file, task, options)]
    return examples, {file.name: file_sha256(file) for file in files}


def _release_files(folder: Path, options: ReadOptions) -> list[Path]:
    release = read_manifest(folder)["views"]["training"]
    if not release.get("splits"):
        raise InputError(f"{folder} has no training release. Build it with `agrijev views build`.")
    if release["status"] != "exact":
        options.note(f"This training release is {release['status']}, not the paper's own: see {folder / 'README.md'}.")
    return sorted((folder / "data" / "training").glob("*.parquet"))


def split_rows(
    examples: Sequence[Example], seed: int, seen: SeenTexts, note: Callable[[str], None]
) -> tuple[list[Example], list[Example]]:
    """The rows to train on and those to hold out. A text that the base has `seen` is never held out."""
    examples = select(examples, "training", note)
    train = [example for example in examples if not example.held_out]
    trained = {(text_key(example.record.state), example.record.question) for example in train}
    validation = [
        e
        for e in examples
        if e.held_out and e.record.state not in seen and (text_key(e.record.state), e.record.question) not in trained
    ]
    if stale := len(examples) - len(train) - len(validation):
        note(f"Left out {count_rows(stale)} of the validation split that are trained on too, now or in the base.")
    if (rows := len({example.location for example in train})) < MIN_ROWS:
        raise InputError(f"there are {rows} labelled rows to train on. Label at least {MIN_ROWS}.")
    return (train, validation) if validation else hold_out(train, seed, seen)


def hold_out(examples: Sequence[Example], seed: int, seen: SeenTexts) -> tuple[list[Example], list[Example]]:
    """Hold out about a tenth, or a fifth of a small file, in whole groups and with some of every label.

    Rows with the same text are one group. No label loses its last training row.
    """
    groups = _groups(examples)
    if len(groups) == 1:
        raise InputError("all rows have one group or one text, so none can be held out. Check the 'group' column.")
    wanted = min(_MAX_VALIDATION, max(len(examples) // 10, min(len(examples) // 5, 60)))
    shuffled = random.Random(seed).sample(groups, len(groups))
    fresh = [group for group in shuffled if not any(examples[index].record.state in seen for index in group)]
    left, held_labels, held = _labels(examples), Counter[Hashable](), set[int]()
    for topping_up in (False, True):
        for group in fresh:
            labels = _labels([examples[index] for index in group])
            needed = labels.keys() - held_labels.keys() if topping_up else len(held) < wanted
            if needed and len(held) + len(group) <= 2 * wanted and all(left[g] > n for g, n in labels.items()):
                held.update(group)
                left, held_labels = left - labels, held_labels + labels
    if not held and fresh:
        spare = [g for g in fresh if all(left[key] > n for key, n in _labels([examples[index] for index in g]).items())]
        if not spare:
            raise InputError(
                "each group has all the rows of some label, so none can be held out. Check the 'group' column."
            )
        held.update(sorted(spare, key=len)[0])
    return [e for index, e in enumerate(examples) if index not in held], [examples[index] for index in sorted(held)]


def _groups(examples: Sequence[Example]) -> list[list[int]]:
    texts = [f"text {text_key(example.record.state)}" for example in examples]
    links = [(text, f"group {example.group}") for text, example in zip(texts, examples, strict=True) if example.group]
    leaders = group_leaders([*texts, *(group for _, group in links)], links)
    groups = defaultdict(list)
    for index, text in enumerate(texts):
        groups[leaders[text]].append(index)
    return list(groups.values())


def _labels(examples: Iterable[Example]) -> Counter[Hashable]:
    return Counter((example.question, label) for example in examples for label in example.labels)
