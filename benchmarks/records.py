"""Writing a benchmark's records as a file for `agrijev evaluate --data`."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from agrijev import Record


def write_records(path: Path, records: Iterable[Record]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(asdict(record)) + "\n" for record in records), encoding="utf-8")
