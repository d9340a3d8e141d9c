"""From the rows of any file to records."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from agrijev.files.columns import Columns, find_columns, find_label, find_text, require
from agrijev.files.formats import as_text, format_of, require_file
from agrijev.files.json_values import DECODER
from agrijev.files.names import flag, fold, match_label, match_labels
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import FLAGS, Candidate, InputError, Record, Task, show

EXAM_QUESTION = "Select the correct answer from the supplied options."


class MissingTaskError(InputError):
    """The rows are plain texts, and nothing says what to ask of them."""


@dataclass(frozen=True)
class Row:
    """One row as the file has it, and its record. `record` is None where the text is blank."""

    number: int
    location: str
    fields: dict[str, Any]
    record: Record | None

    def cell(self, name: str) -> str:
        """The text in a column such as "group", however its name is typed. Empty if there is none."""
        values = (self.fields[column] for column in _named(tuple(self.fields), name))
        return next((str(value).strip() for value in values if value is not None), "")


@lru_cache(maxsize=64)
def _named(columns: tuple[str, ...], name: str) -> list[str]:
    return [column for column in columns if fold(column) == fold(name)]


@contextmanager
def located(location: str) -> Iterator[None]:
    """Put `location` in front of the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{location}: {error}") from None


def read_rows(
    path: Path, task: Task | None = None, options: ReadOptions | None = None, *, labelled: bool = False
) -> Iterator[Row]:
    """Stream the rows of a file of records, texts or exam questions.

    A record's `gold` comes from `options.label_column`, a `gold` column or an exam's `answer`, and is None where
    that cell is blank. With `labelled`, the file must have labels, and a column such as `label` is found too.

        for row in read_rows(Path("labelled.csv"), read_task(Path("task.yaml")), labelled=True):
            print(row.location, row.fields, row.record)
    """
    options = options or ReadOptions()
    require_file(path)
    columns_of = lru_cache(maxsize=64)(find_columns)
    text = label = None
    for number, place, fields in format_of(path).read(path, options):
        names, location = tuple(fields), f"{path}, {place}"
        if text is None:
            with located(str(path)):
                text = find_text(names, options.text_column)
                if options.label_column is not None:
                    label = require(names, options.label_column, "--label-column")
                elif labelled:
                    label = find_label(names)
                if label == text:
                    raise InputError(f"{show(text)} cannot hold both the texts and the labels. Name another column.")
            if options.text_column is None and "candidates" not in names:
                options.note(f"The texts are in the column {show(text)}, the first being {show(fields[text])}.")
        with located(location):
            record = _record(fields, columns_of(names, text, label, task is None), task)
        yield Row(number, location, fields, record)
    if text is None:
        raise InputError(f"{path} has no rows. Give at least one record, or one row under a header.")


def _record(fields: dict[str, Any], columns: Columns, task: Task | None) -> Record | None:
    state = _cell(fields, columns.text)
    if not state.strip():
        return None
    task = _task(fields, columns, task)
    if task.multi_label and columns.label is not None:
        given = fields[columns.label]
        return task.record(
            state, match_labels(given if isinstance(given, list) else _cell(fields, columns.label), task.candidates)
        )
    label = "" if columns.label is None else _cell(fields, columns.label)
    return task.record(state, match_label(label, task.candidates) if label.strip() else None)


def _task(fields: dict[str, Any], columns: Columns, task: Task | None) -> Task:
    own = {field: fields[name] for field, name in columns.own.items() if fields[name] not in (None, "")}
    if columns.exam:
        options = {letter: _cell(fields, name) for letter, name in columns.exam.items()}
        candidates = [Candidate(letter, option) for letter, option in options.items() if option.strip()]
        if not candidates:
            raise InputError(f"the question {show(fields[columns.text])} has no options. Add them, or delete the row.")
        task = Task.parse({"question": EXAM_QUESTION, "candidates": candidates, "ordered": True})
    if task is None and "candidates" not in own:
        raise MissingTaskError(
            "there are no candidates. Give a question and candidates with --task TASK.yaml, or in each record."
        )
    if task is not None and not own:
        return task
    if isinstance(own.get("candidates"), str):
        try:
            own["candidates"] = DECODER.decode(own["candidates"])
        except (ValueError, RecursionError):
            raise InputError(
                f"'candidates' is {show(own['candidates'])}. "
                'Write them as JSON, each name once, such as ["pest", "disease"].'
            ) from None
    own |= {name: flag(own[name]) for name in FLAGS if name in own}
    return Record.parse(own | {"state": ""}, task).task


def _cell(fields: dict[str, Any], name: str) -> str:
    if isinstance(fields[name], list | dict | bytes):
        raise InputError(f"{show(name)} is {show(fields[name])}, which is not text. Give one piece of text.")
    return str(as_text(fields[name]))
