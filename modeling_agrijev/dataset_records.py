"""Reading records from a `datasets.Dataset`, which gives a column of mappings the keys of all its rows."""

from collections.abc import Iterable, Mapping
from typing import Any

from .records import InputError, show


def with_own_candidates(records: Iterable[Any]) -> Iterable[Any]:
    """Return the records. Each row of a `Dataset` loses the candidates that only other rows have."""
    names = (getattr(records, "features", None) or {}).get("candidates")
    if not isinstance(names, Mapping):
        return records
    rows = list(records)
    fix = "Give each row's candidates as a list of {name, definition}, or pass the records as a list."
    if undefined := [name for name, kind in names.items() if getattr(kind, "dtype", None) == "null"]:
        raise InputError(f"a Dataset forgets which rows offer {show(undefined[0])}, as it has no definition. {fix}")
    for index, row in enumerate(rows):
        if row["candidates"] is not None:
            row["candidates"] = {name: text for name, text in row["candidates"].items() if text is not None}
            if row.get("ordered") and len(row["candidates"]) < len(names):
                raise InputError(f"records[{index}] is ordered, and a Dataset forgets the order of a mapping. {fix}")
    return rows
