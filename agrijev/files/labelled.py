"""A file's labelled rows, as training, calibration and evaluation take them."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from agrijev.files.names import fold
from agrijev.files.options import ReadOptions
from agrijev.files.rows import Row, read_rows
from agrijev.files.terminal import count_rows
from agrijev.modeling_agrijev.records import NONE, InputError, Record, Task

Purpose = Literal["training", "calibration", "guarantee", "test"]

HELD_OUT = ("validation", "valid", "val", "dev")


@dataclass(frozen=True)
class Example:
    """One row's label for the question named `question`. `question_id` joins the rows of one multi-select question."""

    location: str
    record: Record
    group: str
    split: str
    id: str = ""
    number: str = ""
    question_id: str | None = None
    license: str = ""
    question: str = ""

    @property
    def records(self) -> dict[str, Record]:
        return {self.question: self.record}

    @property
    def labels(self) -> tuple[str, ...]:
        """The right ids, or just "none"."""
        return (self.record.gold if self.record.multi_label else (self.record.gold,)) or (NONE,)

    @property
    def held_out(self) -> bool:
        return self.split in HELD_OUT


def examples_of(rows: Iterable[Row], note: Callable[[str], None]) -> Iterator[Example]:
    """Each row's answer to each question. Its `gold` is None if the label is blank. Blank texts are left out."""
    blank = 0
    for row in rows:
        blank += not row.records
        about = fold(row.cell("group")), fold(row.cell("split")), row.cell("id"), f"row {row.number}"
        for name, record in row.records.items():
            yield Example(row.location, record, *about, row.cell("question_id") or None, row.cell("license"), name)
    if blank:
        note(f"Left out {count_rows(blank)} with no text.")


def read_labels(path: Path, task: Task | None, options: ReadOptions) -> list[Example]:
    """Read every row of a labelled file. `select` then says which of them count."""
    return list(examples_of(read_rows(path, task, options, labelled=True), options.note))


def select(examples: Sequence[Example], purpose: Purpose, note: Callable[[str], None]) -> list[Example]:
    """The rows that may serve `purpose`. This is the one rule for blank labels and the column `split`.

    Rows marked `test` serve only a test. A test takes just those, and calibration just those marked `validation`, if
    any are so marked. A guarantee is a calibration that refuses blank labels, since the rows that are hard to label
    are the ones that a model gets wrong.
    """
    asked = {example.question for example in examples if example.record.gold is not None}
    examples = [example for example in examples if example.question in asked]
    tests = [example for example in examples if example.split == "test"]
    others = [example for example in examples if example.split != "test"]
    held_out = [example for example in others if example.held_out]
    kept, left_out = others, "is 'test'"
    if purpose == "test":
        kept, left_out = tests or others, "is not 'test'"
    elif purpose != "training" and held_out:
        kept, left_out = held_out, "is not 'validation'"
    if count := len({example.location for example in examples} - {example.location for example in kept}):
        note(f"Left out {count_rows(count)} whose split {left_out}.")
    blank = list(dict.fromkeys(example.location for example in kept if example.record.gold is None))
    if blank and purpose == "guarantee":
        raise InputError(
            f"{blank[0]} has no label, and is the first of {count_rows(len(blank))} without one. The error limit needs "
            "a label on every row of a random sample. Label a text that fits no candidate 'none', and delete the rows "
            "that nobody looked at."
        )
    if blank:
        note(f"Left out {count_rows(len(blank))} with no label. Label a text that fits no candidate 'none'.")
    return [example for example in kept if example.record.gold is not None]


def by_question(examples: Iterable[Example]) -> dict[str, list[Example]]:
    parts: dict[str, list[Example]] = {}
    for example in examples:
        parts.setdefault(example.question, []).append(example)
    return parts


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
