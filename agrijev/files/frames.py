"""Rows from tables in memory, and the same tables with their results: pandas, Arrow, `Dataset` and dicts of columns."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count, islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from agrijev.files.formats import RawRow, as_text
from agrijev.files.names import join_labels, match_label
from agrijev.files.options import ReadOptions
from agrijev.files.results import ResultColumns, kept_names
from agrijev.files.rows import Row, located, to_rows, with_label
from agrijev.files.survey import Shape
from agrijev.modeling_agrijev.records import Decision, InputError, Task, show

_BATCH_ROWS = 2048
_ARROW_TYPES = {str: pa.string(), float: pa.float64(), bool: pa.bool_()}


def as_table(given: Any) -> Any:
    """A table as it is, or plain texts as a DataFrame with the column `text`."""
    if isinstance(given, pd.DataFrame | pa.Table | pa.RecordBatch) or _is_dataset(given):
        return given
    if isinstance(given, Mapping) and not any(map(_is_dataset, given.values())):
        return given
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise InputError(f"{show(given)} is not a list of texts or a table. Put it in a list, or choose one split.")
    if isinstance(given, pd.Series):
        return given.to_frame("text")
    values = _values(given)
    if values and all(isinstance(value, Mapping) for value in values):
        return pd.DataFrame(values)
    if values and all(isinstance(value, list) and len(value) == 1 for value in values):  # A matrix with one column.
        values = [value for [value] in values]
    return pd.DataFrame({"text": pd.Series(values, dtype=object)})


def _is_dataset(given: Any) -> bool:
    return hasattr(given, "column_names") and hasattr(given, "add_column") and hasattr(given, "features")


def _values(column: Any) -> list[Any]:
    """A column's values as Python's own, with None for any that is missing."""
    values = column.to_pylist() if hasattr(column, "to_pylist") else column
    values = [value.tolist() if isinstance(value, np.generic | np.ndarray) else value for value in values]
    return [None if pd.api.types.is_scalar(value) and pd.isna(value) else value for value in values]


def _raw_rows(table: Any) -> Iterator[RawRow]:
    if _is_dataset(table):
        table = table.with_format("arrow")
    elif isinstance(table, Mapping):
        table = pd.DataFrame({name: pd.Series(list(column), dtype=object) for name, column in table.items()})
    for start in range(0, len(table), _BATCH_ROWS):
        if isinstance(table, pd.DataFrame):
            if table.columns.has_duplicates:
                raise InputError(f"the table has two columns {show(table.columns[table.columns.duplicated()][0])}.")
            columns = dict(table.iloc[start : start + _BATCH_ROWS].items())
        else:
            batch = table[start : start + _BATCH_ROWS]
            columns = dict(zip(batch.column_names, batch.columns, strict=True))
        names = list(map(str, columns))
        for number, values in zip(count(start), zip(*map(_values, columns.values()), strict=True)):
            yield RawRow(number, f"row {number}", dict(zip(names, values, strict=True)))


def rows_of(table: Any, task: Task, text_column: str | None = None) -> Iterator[Row]:
    """Each row with the task's records, and no labels. Rows are numbered by position, from 0."""
    return to_rows(_raw_rows(table), "the table", task, ReadOptions(text_column=text_column), labels="ignored")


def labelled_rows(table: Any, task: Task, labels: Any, groups: Any) -> list[Row]:
    """The rows with their `labels` and `groups`. What is None is read from the table's own columns."""
    if labels is None:
        rows = list(to_rows(_raw_rows(table), "the table", task, ReadOptions(), labels="required"))
    else:
        rows = list(rows_of(table, task))
        for name, column in _label_columns(task, labels).items():
            for row, label in _paired(rows, column, "labels"):
                if row.records:
                    with located(row.location):
                        row.records[name] = with_label(row.records[name], label)
    if groups is None:
        return rows
    return [replace(row, fields={"group": group}) for row, group in _paired(rows, _values(groups), "groups")]


def _paired(rows: list[Row], values: list[Any], what: str) -> Iterator[tuple[Row, Any]]:
    if len(rows) != len(values):
        raise InputError(f"there are {len(rows):,} texts and {len(values):,} {what}. Give one for each text.")
    return zip(rows, values, strict=True)


def _label_columns(task: Task, labels: Any) -> dict[str, list[Any]]:
    """Each question's labels, as a cell of a file would hold them."""
    if not task.named:
        columns = {"": labels.to_numpy() if isinstance(labels, pd.DataFrame) else labels}
    else:
        table = labels if isinstance(labels, pd.DataFrame | Mapping) else pd.DataFrame(list(labels), dtype=object)
        if list(table) == list(range(len(task.named))):
            table = {name: table[number] for number, name in enumerate(task.questions)}
        if unknown := [name for name in table if name not in task.questions]:
            raise InputError(f"the labels have a column {show(unknown[0])}. Use only {show(list(task.questions))}.")
        columns = {name: table[name] for name in table}
    return {name: [_cell(label, task.questions[name]) for label in _values(column)] for name, column in columns.items()}


def _cell(label: Any, question: Task) -> Any:
    ids = [candidate.id for candidate in question.candidates]
    if isinstance(label, list | tuple | set | frozenset):
        if not question.multi_label:
            return _cell(next(iter(label)), question) if len(label) == 1 else list(label)
        marks = len(label) == len(ids) and all(type(each) in (int, bool, float) and each in (0, 1) for each in label)
        return join_labels(id_ for id_, mark in zip(sorted(ids), label, strict=True) if mark) if marks else list(label)
    label = (
        int(label) if isinstance(label, float) and label.is_integer() else label
    )  # pandas widens a column with gaps.
    if type(label) is int and not any(id_.lstrip("-").isdigit() for id_ in ids):
        # scikit-learn numbers classes in sorted order, and `datasets` in the order given.
        if ids != sorted(ids) or not 0 <= label < len(ids):
            raise InputError(f"the label {label} could mean several of {show(ids)}. Give ids, or list them sorted.")
        return ids[label]
    return as_text(label)


def spellings(task: Task, labels: Any) -> dict[str, dict[str, Any]]:
    """For a lone question, the value in `labels` that stands for each candidate, so that predictions equal labels."""
    if labels is None or task.named or task.multi_label:
        return {}
    given = _values(np.ravel(np.asarray(labels, dtype=object)))
    cells = {label: _cell(label, task) for label in given}
    spelt = {match_label(cell, task.candidates): label for label, cell in cells.items() if cell.strip()}
    ids = [candidate.id for candidate in task.candidates]
    if all(isinstance(label, str) for label in spelt.values()):
        return {"": spelt}
    unseen = {id_: int(id_) if id_.lstrip("-").isdigit() else number for number, id_ in enumerate(ids)}
    return {"": unseen | {id_: label for id_, label in spelt.items() if not isinstance(label, str)}}


def with_results(table: Any, task: Task, decided: Iterator[dict[str, Decision]]) -> Any:
    """A copy of `table` with the result columns of each row's decisions."""
    shapes = {name: Shape().add(question) for name, question in task.questions.items()}
    columns = ResultColumns(shapes, is_table=True, may_flag=True)
    schema = pa.schema({name: _ARROW_TYPES[kind] for name, kind in columns.types.items()})
    batches = []
    while batch := list(islice(decided, _BATCH_ROWS)):
        batches.append(pa.RecordBatch.from_pylist(list(map(columns.values, batch)), schema))
    results = pa.Table.from_batches(batches, schema)
    names = table.column_names if hasattr(table, "column_names") else [name for name in table if isinstance(name, str)]
    renamed = {old: new for old, new in kept_names(names, schema.names).items() if new != old}
    if isinstance(table, pd.DataFrame):
        added = {name: column.to_numpy() for name, column in results.to_pandas().items()}
        return table.rename(columns=renamed).assign(**added)
    if isinstance(table, Mapping):
        added = {name: results[name].to_numpy() for name in schema.names}
        return {renamed.get(name, name): column for name, column in table.items()} | added
    if _is_dataset(table):
        from datasets import Dataset, concatenate_datasets

        return concatenate_datasets([table.rename_columns(renamed) if renamed else table, Dataset(results)], axis=1)
    table = pa.table(table).rename_columns([renamed.get(name, name) for name in names])
    for field, column in zip(schema, results.columns, strict=True):
        table = table.append_column(field, column)
    return table
