"""From the rows of any file to records."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from agrijev.files.columns import Columns, find_columns, find_label, find_text, require
from agrijev.files.formats import JSON_SUFFIXES, Sheet, as_text, format_of, require_file
from agrijev.files.json_values import DECODER
from agrijev.files.names import flag, fold, match_label, match_labels
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import FLAGS, Candidate, InputError, Record, Task, is_blank, show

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
    sheet: Sheet | None = None

    @property
    def records(self) -> dict[str, Record]:
        """The record of each question, by its name."""
        return {"": self.record} if self.record else {}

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

    Args:
        path: A CSV, TSV, text, Excel, JSON, JSON Lines or Parquet file.
        task: The question and candidates, for rows that bring none.
        options: The columns, sheet and encoding, where the file leaves them in doubt.
        labelled: Require labels, and look for a column such as `label` too. Without it, a record's `gold` comes from
            `options.label_column`, a `gold` column or an exam's `answer`. It is None where that cell is blank.

    Example:
        for row in read_rows(Path("labelled.csv"), read_task(Path("task.yaml")), labelled=True):
            print(row.location, row.fields, row.record)
    """
    options = options or ReadOptions()
    require_file(path)
    columns_of = lru_cache(maxsize=64)(find_columns)
    text = label = None
    for number, place, fields, sheet in format_of(path).read(path, options):
        names, location = tuple(fields), f"{path}, {place}"
        if text is None:
            with located(str(path)):
                text = find_text(fields, options, in_json=path.suffix.lower() in JSON_SUFFIXES)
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
        yield Row(number, location, fields, record, sheet)
    if text is None:
        raise InputError(f"{path} has no rows. Give at least one record, or one row under a header.")


def _record(fields: dict[str, Any], columns: Columns, task: Task | None) -> Record | None:
    state = _cell(fields, columns.text)
    if is_blank(state):
        return None
    task = _task(fields, columns, task)
    if columns.label is None:
        return task.record(state)
    label = fields[columns.label] if isinstance(fields[columns.label], list) else _cell(fields, columns.label)
    if isinstance(label, str) and is_blank(label):
        return task.record(state)
    return task.record(state, (match_labels if task.multi_label else match_label)(label, task.candidates))


def _task(fields: dict[str, Any], columns: Columns, task: Task | None) -> Task:
    own = {field: fields[name] for field, name in columns.own.items() if fields[name] not in (None, "")}
    if columns.exam:
        options = {letter: _cell(fields, name) for letter, name in columns.exam.items()}
        candidates = [Candidate(letter, option) for letter, option in options.items() if not is_blank(option)]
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
