"""A file's labelled rows, as training, calibration and evaluation take them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from agrijev.files.names import fold
from agrijev.files.options import ReadOptions
from agrijev.files.rows import read_rows
from agrijev.files.terminal import count_rows
from agrijev.modeling_agrijev.records import Record, Task

HELD_OUT = ("validation", "valid", "val", "dev")


@dataclass(frozen=True)
class Example:
    """One single choice. A multi-label row gives one for each candidate, and they share a `question_id`."""

    location: str
    record: Record
    group: str
    split: str
    id: str = ""
    number: str = ""
    question_id: str | None = None
    license: str = ""


def read_examples(path: Path, task: Task | None, options: ReadOptions) -> Iterator[Example]:
    unusable = 0
    for row in read_rows(path, task, options, labelled=True):
        if row.record is None or row.record.gold is None:
            unusable += 1
            continue
        group, split, own_id = fold(row.cell("group")), fold(row.cell("split")), row.cell("id")
        several = row.record.multi_label
        question_id = f"row {row.number}" if several else row.cell("question_id") or None
        for record, candidate in zip(row.record.single_choices(), row.record.candidates, strict=False):
            part = f"#{candidate.id}" if several else ""
            ids = own_id and own_id + part, f"row {row.number}{part}", question_id
            yield Example(row.location, record, group, split, *ids, row.cell("license"))
    if unusable:
        options.note(f"Left out {count_rows(unusable)} of {path.name} with no text or no label.")


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
