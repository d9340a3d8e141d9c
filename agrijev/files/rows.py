"""From the rows of any file to records."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from agrijev.files.columns import Columns, find_columns, find_label, find_text, require, sample_of
from agrijev.files.formats import JSON_SUFFIXES, RawRow, Sheet, as_text, format_of, require_file
from agrijev.files.json_values import DECODER
from agrijev.files.names import flag, fold, match_label, match_labels
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import FLAGS, Candidate, InputError, Record, Task, is_blank, join_columns, show

EXAM_QUESTION = "Select the correct answer from the supplied options."
SAMPLE_ROWS = 30  # The column of texts is judged from this many.


class MissingTaskError(InputError):
    """The rows are plain texts, and nothing says what to ask of them."""


@dataclass(frozen=True)
class Row:
    """One row as the file has it, and the record of each question by its name. A blank text has none."""

    number: int
    location: str
    fields: dict[str, Any]
    records: dict[str, Record]
    sheet: Sheet | None = None

    @property
    def record(self) -> Record | None:
        """The record of the first or only question."""
        return next(iter(self.records.values()), None)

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
    header = replace(options, text_column=task.text[0]) if task and task.text and not options.text_column else options
    read = format_of(path).read
    names: list[str] | None = None
    if path.suffix.lower() in JSON_SUFFIXES and (labelled or options.label_column):  # Any record may lack its label.
        names = list({name: None for row in read(path, ReadOptions(encoding=options.encoding)) for name in row.fields})
    labels = "required" if labelled else "optional"
    rows = to_rows(read(path, header), str(path), task, options, labels=labels, names=names)
    if (first := next(rows, None)) is None:
        raise InputError(f"{path} has no rows. Give at least one record, or one row under a header.")
    yield first
    yield from rows


def to_rows(
    raw: Iterable[RawRow],
    source: str,
    task: Task | None,
    options: ReadOptions,
    *,
    labels: str,
    names: Sequence[str] | None = None,
) -> Iterator[Row]:
    """Give each of a table's rows its records.

    `labels` are "required", "optional" or "ignored". Their columns are among `names`, or else among the first rows'.
    """
    columns_of = lru_cache(maxsize=64)(find_columns)
    questions: Mapping[str, Task | None] = task.questions if task else {"": None}
    raw = iter(raw)
    if not (first := list(islice(raw, SAMPLE_ROWS))):
        return
    sample = sample_of(row.fields for row in first)
    with located(source):
        texts = _text_columns(sample, task, options)
        names = names or list(sample)
        label_columns = {} if labels == "ignored" else find_label_columns(names, list(questions), options, labels)
        if both := set(texts) & set(label_columns.values()):
            raise InputError(f"{show(min(both))} cannot hold both the texts and the labels. Name another column.")
    for number, place, fields, sheet in chain(first, raw):
        location = f"{source}, {place}"
        with located(location):
            state, records = _state(fields, texts), {}
            for name, question in () if is_blank(state) else questions.items():
                columns = columns_of(tuple(fields), texts[0], label_columns.get(name), task is None)
                records[name] = (question if name and question else _task(fields, columns, question)).record(state)
                if columns.label is not None and labels != "ignored" and (not name or name in label_columns):
                    label = fields[columns.label]
                    records[name] = with_label(
                        records[name], label if isinstance(label, list) else _cell(fields, columns.label)
                    )
        yield Row(number, location, fields, records, sheet)


def with_label(record: Record, label: str | list[Any]) -> Record:
    """The record with the `gold` that a cell or a list names. A blank cell names none."""
    if isinstance(label, str) and is_blank(label):
        return record
    return replace(record, gold=(match_labels if record.multi_label else match_label)(label, record.candidates))


def _text_columns(sample: dict[str, Any], task: Task | None, options: ReadOptions) -> list[str]:
    if task and task.text and options.text_column is None:
        return [require(list(sample), name, "the task's 'text'") for name in task.text]
    text = find_text(sample, options)
    if options.text_column is None and "candidates" not in sample:
        options.note(f"The texts are in the column {show(text)}, the first being {show(sample[text])}.")
    return [text]


def find_label_columns(names: Sequence[str], questions: list[str], options: ReadOptions, labels: str) -> dict[str, str]:
    """The column of each question's labels. For a named question it has that name, or ends in `label_column`."""
    if options.label_column is not None:
        wanted = {name: f"{name}.{options.label_column}" if name else options.label_column for name in questions}
        return {name: require(names, column, "--label-column") for name, column in wanted.items()}
    if labels != "required":
        return {}
    if questions == [""]:
        return {"": find_label(names)}
    found = {name: require(names, name, "--label-column") for name in questions if fold(name) in map(fold, names)}
    if not found:
        raise InputError(f"there is no column of labels. Add one named after each of {show(questions)}.")
    if absent := [name for name in questions if name not in found]:
        options.note(f"There is no column of labels for {show(absent)}.")
    return found


def _state(fields: dict[str, Any], columns: list[str]) -> str:
    present = (name if name in fields else require(list(fields), name, "--text-column") for name in columns)
    return join_columns({name: _cell(fields, name) for name in present})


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
