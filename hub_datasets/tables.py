"""Writing records as Parquet, and dropped rows as JSON Lines."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from agrijev.hub_datasets.acquire import sha256
from agrijev.hub_datasets.rows import Row

_CANDIDATE = pa.struct([(name, pa.string()) for name in ("id", "name", "definition")])
_PROVENANCE = ("task", "question_id", "source", "revision", "row_id", "group", "split", "language")
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("id", "state", "question")),
        ("candidates", pa.list_(_CANDIDATE)),
        ("ordered", pa.bool_()),
        *((name, pa.string()) for name in ("gold", "view", *_PROVENANCE, "license", "supervision")),
    ]
)


def write_tables(
    folder: Path, rows: Sequence[Row], provenance: Mapping[str, Mapping[str, Any]]
) -> dict[tuple[str, str], list[str]]:
    """Write one file for each view, split and source, so that no file mixes licences. Return the paths."""
    tables = defaultdict(list)
    for row in rows:
        tables[row.view, row.split, row.source].append(row)
    paths = defaultdict(list)
    for (view, split, source), members in tables.items():
        lines = [line for row in members for line in _lines(row, provenance[source])]
        sink = pa.BufferOutputStream()
        pq.write_table(pa.Table.from_pylist(lines, SCHEMA), sink, compression="zstd")
        data = sink.getvalue().to_pybytes()
        # `load_dataset` caches a local folder by its file names, so new content needs a new name.
        path = f"data/{view}/{split}-{source}-{sha256(data)[:12]}.parquet"
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
        paths[view, split].append(path)
    return paths


def write_dropped(folder: Path, rows: Sequence[Row]) -> None:
    entries = (
        {"source": row.source, "view": row.view, "row_id": row.id, "reason": row.dropped} for row in rows if row.dropped
    )
    lines = "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)
    (folder / "dropped.jsonl").write_bytes(lines.encode())


def _lines(row: Row, source: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    row_name = f"{row.view}/{row.source}/{row.id}"
    for number, record in enumerate(row.records):
        yield {
            "id": f"{row_name}#{number}",
            "state": record.state,
            "question": record.question,
            "candidates": [vars(candidate) for candidate in record.candidates],
            "ordered": record.ordered,
            "gold": record.gold,
            "view": row.view,
            "task": row.task,
            "question_id": row_name if row.task == "multi_select" else None,
            "source": row.source,
            "revision": source["revision"],
            "row_id": row.id,
            "group": row.group,
            "split": row.split,
            "language": row.language,
            "license": source["license"],
            "supervision": source["supervision"],
        }
