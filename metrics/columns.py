"""Checking a metric's inputs and turning them into arrays."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

Column = Iterable[Any]


def read_columns(**given: Column | None) -> dict[str, list[Any]]:
    """The columns as lists of one length. `groups` and `baseline` may be None, and are then left out."""
    columns = {
        name: as_list(name, values)
        for name, values in given.items()
        if values is not None or name not in ("groups", "baseline")
    }
    if len({len(values) for values in columns.values()}) > 1:
        lengths = ", ".join(f"{len(values)} {name}" for name, values in columns.items())
        raise ValueError(f"the inputs differ in length: {lengths}. Give one of each for every record.")
    if not columns["references"]:
        raise ValueError("there are no records. Give at least one prediction and its reference.")
    return columns


def as_list(name: str, values: Column | None) -> list[Any]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"'{name}' is {values!r:.60}. Give a list of strings.")
    return values.tolist() if isinstance(values, np.ndarray) else list(values)


def encode(name: str, values: list[Any]) -> tuple[np.ndarray, list[str]]:
    """A number for each row, and the distinct strings that they stand for, in order of first appearance."""
    _check_types(name, values, (str,))
    index: dict[str, int] = {}
    codes = np.array([index.setdefault(value, len(index)) for value in values])
    if "" in index:
        raise ValueError(f"{name}[{values.index('')}] is empty. Fill it in.")
    return codes, list(index)


def answers(columns: Mapping[str, list[Any]], ids: list[str]) -> np.ndarray:
    """Positions in `ids`, shaped [systems, rows]: the predictions, then the baseline's. Anything else is len(ids)."""
    index, invalid = {id_: position for position, id_ in enumerate(ids)}, len(ids)
    systems = []
    for name in ("predictions", "baseline"):
        if name in columns:
            check_predictions(name, columns[name])
            systems.append([index.get(value, invalid) for value in columns[name]])
    return np.array(systems)


def check_predictions(name: str, values: list[Any]) -> None:
    _check_types(name, values, (str, type(None)), allow_nan=True)


def hits(columns: Mapping[str, list[Any]]) -> np.ndarray:
    """Which rows each system gets right, shaped [systems, rows]."""
    gold, ids = encode("references", columns["references"])
    return answers(columns, ids) == gold


def group_numbers(columns: Mapping[str, list[Any]]) -> np.ndarray | None:
    return encode("groups", columns["groups"])[0] if "groups" in columns else None


def _check_types(name: str, values: list[Any], allowed: tuple[type, ...], allow_nan: bool = False) -> None:
    # A number would never equal a string id, and so would silently count as wrong. NaN is how tables say None.
    if all(issubclass(kind, allowed) for kind in set(map(type, values))):
        return
    for row, value in enumerate(values):
        if not isinstance(value, allowed) and not (allow_nan and isinstance(value, float) and np.isnan(value)):
            raise ValueError(f"{name}[{row}] is {value!r:.60}, which is not a string. Give ids and names as strings.")
