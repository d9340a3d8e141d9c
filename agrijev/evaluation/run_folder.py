"""A run's folder: `run.json`, one file of predictions for each view, and `progress/` until it is finished."""

import json
import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agrijev.evaluation.format_1 import join_multi_label_rows
from agrijev.evaluation.marking import Result
from agrijev.hub_datasets.acquire import sha256
from agrijev.hub_datasets.manifest import read_marked
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import InputError

FORMAT, VERSION = "agrijev-run", 2
LOCK = ".lock"


@dataclass
class Run:
    """`info` is run.json. A view is listed under its "views" only when all of its predictions are written."""

    folder: Path
    info: dict[str, Any]

    @classmethod
    def read(cls, folder: str | Path) -> "Run":
        if (info := read_marked(Path(folder, "run.json"), FORMAT)) is None:
            raise InputError(f"{folder} is not a run's folder, or its run.json is damaged. Name another folder.")
        if info.get("version") not in (1, VERSION):
            raise InputError(
                f"{folder} has format {info.get('version')} and this code reads up to {VERSION}. Upgrade agrijev."
            )
        return cls(Path(folder), info)

    @classmethod
    def open(cls, folder: Path) -> "Run":
        """The run in `folder`, to add to. A new or empty folder gives an empty run."""
        if not folder.exists() or (folder.is_dir() and all(path.name[0] == "." for path in folder.iterdir())):
            return cls(folder, {"format": FORMAT, "version": VERSION, "data_sha256": {}, "views": {}})
        run = cls.read(folder)
        if run.info["version"] < VERSION:
            raise InputError(
                f"{folder} is from an earlier AgriJev, which did not record everything that decides the answers, so "
                "it cannot be added to. Use a new --output. `agrijev report` still reads it."
            )
        return run

    def save(self) -> None:
        with staged(self.folder / "run.json") as draft:
            draft.write_text(json.dumps(self.info, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    def predictions(self, view: str) -> list[Result]:
        """Each record of a finished view, with what the system said."""
        entry = self.info["views"][view]
        path = self.folder / "predictions" / f"{view}.jsonl"
        data = path.read_bytes() if path.is_file() else b""
        if sha256(data) != entry["predictions_sha256"]:
            raise InputError(f"{path} is missing or changed. Restore it, or delete it and evaluate again.")
        rows = [json.loads(line) for line in data.splitlines()]
        return join_multi_label_rows(rows) if self.info["version"] == 1 and entry["status"] == "own" else rows

    def write_predictions(self, view: str, rows: list[Result]) -> str:
        """Write a finished view, and return its file's hash."""
        data = b"".join(map(_line, rows))
        with staged(self.folder / "predictions" / f"{view}.jsonl") as draft:
            draft.write_bytes(data)
        return sha256(data)

    def add_progress(self, view: str, rows: list[Result]) -> None:
        """Keep some finished rows, in a file of their own, so that no process or crash can tear another's."""
        with staged(self.folder / "progress" / view / f"{uuid.uuid4().hex}.jsonl") as draft:
            draft.write_bytes(b"".join(map(_line, rows)))

    def known(self, view: str) -> dict[str, Result]:
        """Every row of `view` that needs no more work, by id."""
        files = list((self.folder / "progress" / view).glob("*.jsonl"))
        final = self.folder / "predictions" / f"{view}.jsonl"
        rows = {}
        if files and final.exists():  # It may be newer than run.json, if the run stopped between the two.
            files.append(final)
        elif final.exists() and view in self.info["views"]:
            rows = {row["id"]: row for row in self.predictions(view)}
        for file in files:
            try:
                rows |= {row["id"]: row for row in map(json.loads, file.read_bytes().splitlines())}
            except ValueError:
                raise InputError(f"{file} is damaged. Delete it and evaluate again.") from None
        return rows

    def clear_progress(self, view: str) -> None:
        progress = self.folder / "progress"
        shutil.rmtree(progress / view, ignore_errors=True)
        if progress.is_dir() and not any(progress.iterdir()):
            progress.rmdir()


def _line(row: Result) -> bytes:
    return json.dumps(row, ensure_ascii=False).encode() + b"\n"
