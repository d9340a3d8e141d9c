"""Public sets that people labelled, read from a folder of NAME.task.json and NAME.jsonl.gz files."""

import gzip
import json
from dataclasses import replace
from pathlib import Path

from agrijev import Record

MAX_TEXT_BYTES = 420  # A longer text costs as much to train on as several short ones, and teaches no more.


def read_set(folder: Path, name: str) -> list[Record]:
    """The short records of one set. Candidates that are only lettered get their text as their name."""
    task = json.loads((folder / f"{name}.task.json").read_bytes())
    with gzip.open(folder / f"{name}.jsonl.gz") as lines:
        records = [Record.parse(task | json.loads(line)) for line in lines]
    if task["candidates"] is None:
        records = [
            replace(record, candidates=tuple(replace(c, name=c.definition, definition="") for c in record.candidates))
            for record in records
        ]
    return [record for record in records if len(record.state.encode()) <= MAX_TEXT_BYTES]
