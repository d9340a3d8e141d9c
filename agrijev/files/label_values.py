"""Labels as Python programs hold them: numbers, booleans, `ClassLabel`s and indicator matrices."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from agrijev.files.formats import as_text
from agrijev.files.names import flag, fold, join_labels, match_label
from agrijev.modeling_agrijev.records import InputError, Task, show


def values_of(column: Any) -> list[Any]:
    """A column's values as Python's own, with None for any that is missing."""
    values = column.to_pylist() if hasattr(column, "to_pylist") else column
    values = [value.tolist() if hasattr(value, "tolist") else value for value in values]
    return [None if pd.api.types.is_scalar(value) and pd.isna(value) else value for value in values]


def label_columns(task: Task, labels: Any) -> dict[str, Any]:
    """Each question's column of `labels`, by the question's name."""
    if not task.named:
        return {"": labels}
    table = labels if isinstance(labels, pd.DataFrame | Mapping) else pd.DataFrame(list(labels), dtype=object)
    if list(table) == list(range(len(task.named))):
        return {name: table[number] for number, name in enumerate(task.questions)}
    if unknown := [name for name in table if name not in task.questions]:
        raise InputError(f"the labels have a column {show(unknown[0])}. Use only {show(list(task.questions))}.")
    return {name: table[name] for name in table}


def read_column(column: Any, question: Task) -> tuple[list[Any], dict[str, Any]]:
    """Each label as a file's cell would hold it, and the value that stands for each candidate in the column."""
    if question.multi_label:
        return _several(column, question), {}
    values = values_of(np.ravel(column) if getattr(column, "shape", ())[1:] == (1,) else column)
    if any(isinstance(value, list | tuple | set) for value in values):
        return [list(value) if isinstance(value, list | tuple | set) else as_text(value) for value in values], {}
    values = [int(value) if isinstance(value, float) and value.is_integer() else value for value in values]
    numbers = {value for value in values if isinstance(value, int)}
    names = _numbered(numbers, question, _class_names(column)) if numbers else {}
    cells = [names.get(value) or as_text(value) for value in values]
    ids = {cell: _id_of(cell, question) for cell in {*cells, *names.values()}}
    spelt = {ids[name]: number for number, name in names.items()}
    return cells, spelt or {ids[cell]: value for cell, value in zip(cells, values, strict=True)}


def _id_of(cell: str, question: Task) -> str:
    try:
        return match_label(cell, question.candidates)
    except InputError:
        return ""  # It is refused later, with its row.


def _class_names(column: Any) -> list[str] | None:
    """The names of a `datasets` column of `ClassLabel`s, or of lists of them."""
    features = getattr(column, "features", None)
    return getattr(getattr(features, "feature", features), "names", None)


def _numbered(numbers: set[int], question: Task, class_names: list[str] | None) -> dict[Any, str]:
    """The label that each number, or boolean, stands for."""
    ids = [candidate.id for candidate in question.candidates]
    if class_names:
        return dict(enumerate(class_names))
    if all(id_.removeprefix("-").isdecimal() for id_ in ids):
        return {int(id_): id_ for id_ in ids}
    if len(ids) == 2 and {flag(id_) for id_ in ids} == {True, False}:
        return {type(min(numbers))(flag(id_)): id_ for id_ in ids}  # type: ignore[call-overload]
    orders = [ids, [candidate.name for candidate in question.candidates]]
    if numbers != set(range(len(ids))) or any(not each == sorted(each) == sorted(each, key=fold) for each in orders):
        raise InputError(
            f"the labels {show(sorted(numbers))} could stand for {show(ids)} in several ways. Give ids. Numbers, which "
            "cross_val_predict makes too, need the candidates in alphabetical order, each with a row, and no 'none'."
        )
    return dict(enumerate(ids))


def _several(column: Any, question: Task) -> list[Any]:
    """Multi-label rows, from lists of labels or from an indicator matrix, whose columns may have names."""
    ids, names = sorted(candidate.id for candidate in question.candidates), _class_names(column)
    if isinstance(column, pd.DataFrame):
        if list(column) != list(range(len(ids))) and column.shape[1] > 1:
            ids = [match_label(str(name), question.candidates) for name in column]
        column = column.to_numpy() if column.shape[1] > 1 else column.iloc[:, 0]
    cells: list[Any] = []
    for row in values_of(column.toarray() if hasattr(column, "toarray") else column):
        if not isinstance(row, list | tuple | set | frozenset):
            cells.append(as_text(row))
        elif names:
            cells.append([names[number] for number in row])
        elif len(row) == len(ids) and all(not isinstance(mark, str) and mark in (0, 1) for mark in row):
            cells.append(join_labels(id_ for id_, mark in zip(ids, row, strict=True) if mark))
        else:
            cells.append(list(row))
    return cells
