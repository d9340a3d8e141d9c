"""Rows from tables in memory, and the same tables with their results: pandas, Arrow, `Dataset` and dicts of columns."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice
from typing import Any

import pandas as pd
import pyarrow as pa

from agrijev.files.formats import RawRow
from agrijev.files.label_values import label_columns, read_column, values_of
from agrijev.files.names import fold
from agrijev.files.options import ReadOptions
from agrijev.files.results import ResultColumns, kept_names
from agrijev.files.rows import Row, find_label_columns, located, to_rows, with_label
from agrijev.files.survey import Shape
from agrijev.modeling_agrijev.records import Decision, InputError, Task, show

_BATCH_ROWS = 2048
_ARROW_TYPES = {str: pa.string(), float: pa.float64(), bool: pa.bool_()}


def as_table(given: Any, task: Task) -> Any:
    """A table as it is, or plain texts as a DataFrame with the task's text columns, or else `text`."""
    if isinstance(given, pd.DataFrame | pa.Table | pa.RecordBatch) or _is_dataset(given):
        return given
    if isinstance(given, str | bytes) or not isinstance(given, Iterable) or hasattr(given, "set_epoch"):
        raise InputError(f"{show(given)} is not a list or a whole table. Put it in a list, or map over its batches.")
    if isinstance(given, Mapping):
        if any(pd.api.types.is_scalar(column) or _is_dataset(column) for column in given.values()):
            raise InputError(f"{show(dict(given))} is not a dict of columns. Choose a split, or map with batched=True.")
        return given
    values, names = values_of(given), task.text or ("text",)
    if values and all(isinstance(value, Mapping) for value in values):
        return pd.DataFrame(values)
    rows = [value if isinstance(value, list | tuple) else [value] for value in values]
    if any(len(row) != len(names) for row in rows):
        raise InputError(f"each row needs one text for each of {show(list(names))}. Give a table with those columns.")
    return pd.DataFrame(rows, given.index if isinstance(given, pd.Series) else None, list(names), dtype=object)


def _is_dataset(given: Any) -> bool:
    return hasattr(given, "column_names") and hasattr(given, "with_format") and hasattr(given, "__len__")


def _names(table: Any) -> list[Any]:
    return list(getattr(table, "column_names", table))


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
        for number, values in zip(count(start), zip(*map(values_of, columns.values()), strict=True)):
            yield RawRow(number, f"row {number}", dict(zip(names, values, strict=True)))


def rows_of(table: Any, task: Task, text_column: Any = None) -> Iterator[Row]:
    """Each row with the task's records, and no labels. Rows are numbered by position, from 0."""
    if own := [name for name in _names(table) if fold(str(name)) == "candidates"]:
        raise InputError(f"the column {own[0]!r} would replace the task's. Drop it, or use model.score_records.")
    options = ReadOptions(text_column=None if text_column is None else str(text_column))
    return to_rows(_raw_rows(table), "the table", task, options, labels="ignored")


def labelled_rows(table: Any, task: Task, labels: Any, groups: Any) -> tuple[list[Row], dict[str, dict[str, Any]]]:
    """The rows with their `labels` and `groups`, and for each question the value that stands for each candidate.

    What is None is read from the table's own columns.
    """
    rows, spellings = list(rows_of(table, task)), {}
    for name, column in (_own_labels(table, task) if labels is None else label_columns(task, labels)).items():
        cells, spellings[name] = read_column(column, task.questions[name])
        for row, cell in _paired(rows, cells, "labels"):
            if row.records:
                with located(row.location):
                    row.records[name] = with_label(row.records[name], cell)
    for row, group in () if groups is None else _paired(rows, values_of(groups), "groups"):
        row.fields.update({name: group for name in (*row.fields, "group") if fold(name) == "group"})
    return rows, spellings


def _own_labels(table: Any, task: Task) -> dict[str, Any]:
    names = {str(name): name for name in _names(table)}
    found = find_label_columns(list(names), list(task.questions), ReadOptions(), "required")
    return {question: table[names[column]] for question, column in found.items()}


def _paired(rows: list[Row], values: list[Any], what: str) -> Iterator[tuple[Row, Any]]:
    if len(rows) != len(values):
        raise InputError(f"there are {len(rows):,} texts and {len(values):,} {what}. Give one for each text.")
    return zip(rows, values, strict=True)


def with_results(table: Any, task: Task, decided: Iterator[dict[str, Decision]]) -> Any:
    """A copy of `table` with the result columns of each row's decisions."""
    shapes = {name: Shape().add(question) for name, question in task.questions.items()}
    columns = ResultColumns(shapes, is_table=True, may_flag=True)
    schema = pa.schema({name: _ARROW_TYPES[kind] for name, kind in columns.types.items()})
    batches = []
    while batch := list(islice(decided, _BATCH_ROWS)):
        batches.append(pa.RecordBatch.from_pylist(list(map(columns.values, batch)), schema))
    results = pa.Table.from_batches(batches, schema)
    names = [name for name in _names(table) if isinstance(name, str)]
    renamed = {old: new for old, new in kept_names(names, schema.names).items() if new != old}
    if isinstance(table, pd.DataFrame):
        added = {name: column.to_numpy() for name, column in results.to_pandas().items()}
        return table.rename(columns=renamed).assign(**added)
    if isinstance(table, Mapping):
        added = {name: results[name].to_numpy() for name in schema.names}
        return {renamed.get(name, name): column for name, column in table.items()} | added
    if _is_dataset(table):
        table = table.rename_columns(renamed) if renamed else table
        for name in schema.names:
            table = table.add_column(name, results[name].combine_chunks())
        return table
    table = pa.table(table).rename_columns([renamed.get(name, name) for name in names])
    for field, column in zip(schema, results.columns, strict=True):
        table = table.append_column(field, column)
    return table
