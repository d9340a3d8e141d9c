"""One quick pass over a file, which finds its faults and its shape before any model runs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from agrijev.files.formats import Sheet
from agrijev.files.rows import Row, located
from agrijev.modeling_agrijev.records import InputError

MAX_FIELDS = 16_000
MAX_PROBABILITY_COLUMNS = 100  # Unless one record has more candidates.


@dataclass
class Survey:
    """`fields` has the Python types of each field. `ids` has every candidate id, or is None past the limit."""

    rows: int = 0
    last_number: int = 0
    fields: dict[str, set[type]] = field(default_factory=dict)
    ids: dict[str, None] | None = field(default_factory=dict)
    widest_choice: int = 0
    multi_label: bool = False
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
    found, candidates, limit = Survey(), None, MAX_PROBABILITY_COLUMNS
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
        found.multi_label |= bool(row.record and row.record.multi_label)
        if row.record and row.record.candidates is not candidates:
            candidates = row.record.candidates
            found.widest_choice = max(found.widest_choice, *(len(candidate.id) for candidate in candidates))
            if found.ids is not None:
                found.ids |= dict.fromkeys(candidate.id for candidate in candidates)
                limit = max(limit, len(candidates))
                found.ids = found.ids if len(found.ids) <= limit else None
    return found
