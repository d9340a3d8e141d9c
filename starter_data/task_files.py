"""The YAML format of the starter's training and test tasks: see benchmarks/unseen_tasks/README.md."""

from pathlib import Path
from typing import Any

import yaml

from agrijev import Record, Task


def read_tasks(path: Path) -> list[tuple[str, list[Record]]]:
    """The kind and the records of each task in a file."""
    tasks = yaml.safe_load(path.read_bytes())
    return [(task["kind"], _records(task)) for task in (tasks if isinstance(tasks, list) else [tasks])]


def _records(task: dict[str, Any]) -> list[Record]:
    if "texts" in task:
        return [Record.parse(asked | {"state": text["state"]}) for text in task["texts"] for asked in text["questions"]]
    return [Task.parse(task).record(text, gold) for gold, texts in task["examples"].items() for text in texts]
