"""One quick pass over a file, which finds its faults and its shape before any model runs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from agrijev.files.formats import Sheet
from agrijev.files.rows import Row, located
from agrijev.modeling_agrijev.records import Candidate, InputError, Record, Task

MAX_FIELDS = 16_000
MAX_PROBABILITY_COLUMNS = 100  # Unless one record has more candidates.


@dataclass
class Shape:
    """What one question's answers look like. `ids` has every candidate id, or is None past the limit."""

    ids: dict[str, None] | None = field(default_factory=dict)
    widest_choice: int = 0
    multi_label: bool = False
    _limit: int = MAX_PROBABILITY_COLUMNS
    _last: tuple[Candidate, ...] | None = None

    def add(self, asked: Record | Task) -> Self:
        self.multi_label |= asked.multi_label
        if asked.candidates is not self._last:
            self._last, self._limit = asked.candidates, max(self._limit, len(asked.candidates))
            self.widest_choice = max(self.widest_choice, *(len(candidate.id) for candidate in asked.candidates))
            if self.ids is not None:
                self.ids |= dict.fromkeys(candidate.id for candidate in asked.candidates)
                self.ids = self.ids if len(self.ids) <= self._limit else None
        return self


@dataclass
class Survey:
    """`fields` has the Python types of each field, and `shapes` each question's shape by its name."""

    rows: int = 0
    last_number: int = 0
    fields: dict[str, set[type]] = field(default_factory=dict)
    shapes: dict[str, Shape] = field(default_factory=dict)
    sheet: Sheet | None = None


def survey(rows: Iterable[Row], output: Path | None) -> Survey:
    """Count the rows, and find their fields and candidates.

    Args:
        rows: The rows from `read_rows`.
        output: The file that they will be written to, if any. A row that it could not hold is refused.

    Example:
        survey(read_rows(Path("records.jsonl")), Path("sorted.xlsx")).rows
    """
    if to_workbook := output is not None and output.suffix.lower() == ".xlsx":
        from agrijev.files.workbook import MAX_ROWS, check_fits
    found = Survey()
    for row in rows:
        found.rows, found.last_number, found.sheet = found.rows + 1, row.number, row.sheet
        for name, value in row.fields.items():
            inexact = type(value) is int and abs(value) > 2**53  # A column of floats would round it.
            found.fields.setdefault(name, set()).add(str if inexact else type(value))
        if len(found.fields) > MAX_FIELDS:
            raise InputError(f"{row.location}: there are over {MAX_FIELDS:,} columns. Remove those you do not need.")
        if to_workbook:
            with located(row.location):
                check_fits(row.fields)
                if found.rows > MAX_ROWS:
                    raise InputError(f"a workbook holds {MAX_ROWS:,} rows. Write to .csv, .jsonl or .parquet.")
        for name, record in row.records.items():
            found.shapes.setdefault(name, Shape()).add(record)
    found.shapes = found.shapes or {"": Shape()}
    return found
