"""The labelled records to evaluate on: built views or a user's file, whole or as a seeded sample of groups."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pyarrow.parquet

from agrijev.evaluation.marking import baselines
from agrijev.files.labelled import Example, by_question, read_labels, select
from agrijev.files.names import suggest
from agrijev.files.options import ReadOptions
from agrijev.hub_datasets.acquire import sha256
from agrijev.hub_datasets.manifest import read_listed, read_manifest
from agrijev.hub_datasets.text import key
from agrijev.modeling_agrijev.records import InputError, Record, Task, show

_NOT_IN_FILE_NAMES = re.compile(r'[\0-\x1f"*/:<>?\\|]')


def stored_fields(example: Example) -> dict[str, Any]:
    """What a run stores of an example. A view's hash covers these, in this order."""
    record = example.record
    return {
        "id": example.id,
        "group": example.group,
        "question_id": example.question_id,
        "state": record.state,
        "question": record.question,
        "candidates": [vars(candidate) for candidate in record.candidates],
        "ordered": record.ordered,
        "gold": record.gold,
    } | ({"gold": sorted(record.gold), "multi_label": True} if record.multi_label else {})


@dataclass(frozen=True)
class LoadedView:
    """A view's examples, with distinct ids. `about` describes the whole view, even when `items` is a sample."""

    name: str
    items: list[Example]
    about: dict[str, Any]

    @classmethod
    def of(cls, name: str, items: list[Example], status: str, note: str = "") -> "LoadedView":
        digest, rows = hashlib.sha256(), list(map(stored_fields, items))
        for row in rows:
            digest.update(json.dumps(row).encode())
        about = {"sha256": digest.hexdigest(), "full_records": len(items), "status": status, "note": note}
        return cls(name, items, about | {"baselines": baselines(rows), "sample": None})

    def by_turn(self, seed: int = 0) -> list[Example]:
        """The items, with their groups shuffled. A group's turn depends on its name alone, so CROP and its reordering
        agree, and so do a view and its sample.
        """
        return sorted(self.items, key=lambda item: sha256(f"{seed} {item.group}".encode()))

    def sample(self, size: int, seed: int) -> "LoadedView":
        """Whole groups, until there are `size` records and two groups. A larger sample holds every smaller one."""
        turns = [item.group for item in self.by_turn(seed)]
        chosen = {*turns[:size], *list(dict.fromkeys(turns))[:2]}
        items = [item for item in self.items if item.group in chosen]
        if len(items) == len(self.items):
            return self
        return replace(self, items=items, about=self.about | {"sample": {"size": size, "seed": seed}})


def read_views(folder: Path, names: Sequence[str]) -> list[LoadedView]:
    """The named views or, with no names, every test view that was built."""
    manifest = read_manifest(folder)
    tests = {name: view for name, view in manifest["views"].items() if view["split"] == "test"}
    built = [name for name, view in tests.items() if view["records"]]
    views = []
    for name in dict.fromkeys(map(str.lower, names)) or built:
        if name not in tests:
            raise InputError(f"there is no test view {show(name)}.{suggest(name, built) or f' Use one of {built}.'}")
        if name not in built:
            raise InputError(
                f"the view {name!r} was not built ({tests[name]['note']}). Add its source and build again."
            )
        items = []
        for file in tests[name]["splits"]["test"]["files"]:
            rows = pyarrow.parquet.read_table(pyarrow.BufferReader(read_listed(folder, manifest, file))).to_pylist()
            items += [
                Example(row["id"], Record.parse(row), row["group"], "test", row["id"], question_id=row["question_id"])
                for row in rows
            ]
        views.append(LoadedView.of(name, items, tests[name]["status"], tests[name]["note"]))
    return views


def read_labelled(path: Path, task: Task | None, options: ReadOptions) -> list[LoadedView]:
    """A file's test rows as a view named after it or, if the task has several questions, as FILE.QUESTION for each."""
    tests = select(read_labels(path, task, options), "test", options.note)
    if not tests:
        raise InputError(f"{path} has no row with both a text and a label. Fill some in.")
    views = []
    for question, examples in by_question(tests).items():
        own_ids = len({example.id for example in examples} - {""}) == len(examples)
        items = [
            replace(e, id=e.id if own_ids else e.number, group=e.group or _group_of(e.record.state)) for e in examples
        ]
        name = f"{path.stem}.{_NOT_IN_FILE_NAMES.sub('_', question)}" if question else path.stem
        views.append(LoadedView.of(name, items, "own"))
    return views


def _group_of(text: str) -> str:
    """Repeats of a text are not independent evidence, so they share a group."""
    return sha256(key(text).encode())[:16]
