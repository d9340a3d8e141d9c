"""The YAML format of the model-written training and test tasks: see benchmarks/unseen_tasks/README.md."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from agrijev import Record, Task
from agrijev.modeling_agrijev.records import NONE


@dataclass(frozen=True)
class WrittenTask:
    kind: str
    language: str
    records: list[Record]


def read_tasks(path: Path) -> list[WrittenTask]:
    """Every task in a file."""
    tasks = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    tasks = tasks if isinstance(tasks, list) else [tasks]
    return [WrittenTask(task["kind"], task.get("language", "en"), _records(task)) for task in tasks]


def _records(fields: dict[str, Any]) -> list[Record]:
    if "texts" in fields:
        texts = fields["texts"]
        return [Record.parse(asked | {"state": text["state"]}) for text in texts for asked in text["questions"]]
    if "pairs" in fields:
        return [
            Task.parse({"question": question, "candidates": ["yes", "no"]}).record(text, gold)
            for question, *texts in fields["pairs"]
            for text, gold in zip(texts, ("yes", "no"), strict=True)
        ]
    if "labelled" in fields:
        task = Task.parse(fields | {"multi_label": True})
        return [task.record(text, tuple(golds)) for text, golds in fields["labelled"]]
    task = Task.parse(fields)
    labelled = [*fields["examples"].items(), (NONE, fields.get("none", []))]
    return [task.record(text, gold) for gold, texts in labelled for text in texts]
