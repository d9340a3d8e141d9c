"""From a grid of cells to rows of named fields: finding the header under any title, and naming the columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from agrijev.files.columns import describes_texts, is_header, is_surely_header
from agrijev.files.formats import RawRow
from agrijev.files.names import fold, trim
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import InputError, show

HEADER_WITHIN_ROWS = 30

_DATE = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)|\d+[/.-]\d+[/.-]\d+")

Line = tuple[int, Sequence[str]]  # A row that is not empty, with the number that a spreadsheet shows.
Grid = Iterable[Line]


@dataclass(frozen=True)
class Header:
    """The row that most likely names the columns."""

    number: int
    cells: Sequence[str]
    recognised: bool  # It names a column of texts.
    below: Sequence[Line]  # The next few rows.
    rival: Line | None  # A later row that could be the header instead.

    @property
    def width(self) -> int:
        return _filled(self.cells)

    @property
    def heads_columns(self) -> bool:
        """Whether this row and those under it fall into several cells."""
        return self.width > 1 and _continued(self.cells, self.below, [len(row) > 1 for _, row in self.below])

    @property
    def may_be_text(self) -> bool:
        """Whether this lone cell could be the first text of a list with no header."""
        if self.recognised or self.width > 1:
            return False
        name, *texts = ("".join(cells).strip() for _, cells in [(self.number, self.cells), *self.below])
        set_apart = re.fullmatch("[a-z_]+", name) and not any(text[0].islower() for text in texts)
        return not (set_apart or describes_texts(name)) or any(map(describes_texts, texts[:1]))


def without_empty_rows(rows: Iterable[Sequence[str]]) -> Grid:
    return ((number, cells) for number, cells in enumerate(rows, 1) if any(map(str.strip, cells)))


def find_header(grid: Grid, options: ReadOptions) -> Header | None:
    """Find the first row that names a text column and is no title, or else the likeliest. None if there are no rows."""
    rows = list(islice(grid, HEADER_WITHIN_ROWS))
    found: list[Header] = []
    for index, (number, cells) in enumerate(rows):
        below = rows[index + 1 :]
        recognised = is_header(cells, options) and (options.text_column is not None or _starts_table(rows, index))
        if all(cells != each.cells for each in found):
            found.append(Header(number, cells, recognised, below, _wider_header(cells, below)))
    best = max(found, key=lambda header: (header.recognised, not header.rival), default=None)
    if best is None or best.rival:
        return best
    filled = {number for number, _ in rows}
    for other in found:
        may_be_header = other.number > best.number and is_header(other.cells, options) and _could_be_names(other.cells)
        starts_table = other.recognised or (may_be_header and (not best.recognised or other.number - 1 not in filled))
        if starts_table and other is not best and not other.rival:
            return replace(best, rival=(other.number, other.cells))
    return replace(best, rival=_header_under_title(best))


def short_names(cells: Sequence[str]) -> bool:
    """Whether each cell has a word or two, as most names of columns do."""
    return _could_be_names(cells) and all(len(cell.split()) < 3 for cell in cells)


def named_rows(path: Path, grid: Grid, header: Header, options: ReadOptions, *, ragged: bool) -> Iterator[RawRow]:
    """Yield the rows under `header`. If `ragged`, a cell beyond it starts a new column; if not, it is an error."""
    if options.text_column is None:
        _refuse_doubtful(path, header)
    names = column_names(header.cells)
    named = _extent(header.cells)
    for number, cells in grid:
        if number < header.number:
            options.note(f"Leaving out row {number}, above the header: {show(' '.join(cells).strip())}.")
        if number <= header.number:
            continue
        if header.width > 1 and cells == header.cells:
            options.note(f"Leaving out row {number}, which repeats the header.")
            continue
        fields = dict.fromkeys(names[:named], "") | dict(zip(names[:named], cells, strict=False))
        if len(cells) > len(header.cells) and not ragged:
            # Blank cells beyond the header are harmless, unless the comma in a sentence pushed them there.
            pushed = (cell for cell in cells[1:] if re.match(r" \S", cell))
            if extra := next(chain(filter(str.strip, cells[len(header.cells) :]), pushed), None):
                raise InputError(
                    f"{path}, row {number}: {show(extra)} takes the row beyond the header's {len(header.cells)} "
                    "columns. Put quotes around text that holds the separator, or name the column."
                )
        for index in range(named, len(cells)):
            if not cells[index].strip():
                continue
            if index >= len(names):
                names = column_names([*names, *[""] * (len(cells) - len(names))])
            fields[names[index]] = cells[index]
        yield RawRow(number, f"row {number}", fields)


def column_names(cells: Sequence[str]) -> list[str]:
    """Give each cell of a header a name of its own."""
    names: dict[str, None] = {}
    for index, cell in enumerate(cells, 1):
        name = trim(cell) or f"column {index}"
        while name in names:
            name = f"{name} ({index})"
        names[name] = None
    return list(names)


def _refuse_doubtful(path: Path, header: Header) -> None:
    cells = show([cell for cell in header.cells if cell.strip()])
    if header.rival:
        raise InputError(
            f"{path}: the header could be row {header.number}, {cells}, or row {header.rival[0]}, "
            f"{show(list(header.rival[1]))}. Name the column of texts with --text-column."
        )
    if header.may_be_text:
        raise InputError(
            f"{path}: row {header.number}, {cells}, could be a header or the first text. "
            "If it is a header, name it with --text-column. If not, add a header row that says 'text'."
        )


def _starts_table(rows: Sequence[Line], index: int) -> bool:
    """Whether all above this row is a title. Under a header, a cell that says "text" is data."""
    number, cells = rows[index]
    as_wide = [row for _, row in rows[:index] if _filled(row) >= _filled(cells)]
    if not as_wide or not _could_be_names(cells):
        return not as_wide
    set_apart = _filled(cells) == 1 or number > rows[index - 1][0] + 1
    undated = [row for row in as_wide if not _dated(row)]
    # A header may hold a year too. The rows under it then repeat their "text", or have sentences beside it.
    repeated = any(set(filter(describes_texts, cells)) & set(row) and row != cells for _, row in rows[index + 1 :])
    return is_surely_header(cells) or (len(undated) <= set_apart and not repeated and short_names(cells))


def _header_under_title(header: Header) -> Line | None:
    """Find a row that could be the header, if `header` could be a title as wide as its table."""
    if is_surely_header(header.cells) or "text" in map(fold, header.cells):
        return None
    rows = [(number, row) for number, row in header.below if _filled(row) >= header.width and not _dated(row)]
    if not rows or rows[0] == header.below[-1]:  # A header has a row under it.
        return None
    number, cells = rows[0]
    after_gap = header.width > 1 and header.below[0][0] > header.number + 1 and number + 1 in dict(header.below)
    names_texts = any(describes_texts(cell) and len(cell.split()) == 1 for cell in cells)
    if _could_be_names(cells) if _like_title(header.cells) else short_names(cells) and (after_gap or names_texts):
        return number, cells
    return None


def _like_title(cells: Sequence[str]) -> bool:
    """Whether several cells have a date, a question or a blank among them."""
    inner = cells[1 : _extent(cells)]
    return _filled(cells) > 1 and (_dated(cells) or any(cell.strip()[-1:] in ("", "?", "？") for cell in inner))


def _dated(cells: Sequence[str]) -> bool:
    return any(map(_DATE.search, cells))


def _wider_header(cells: Sequence[str], below: Sequence[Line]) -> Line | None:
    """Find the header of a wider table under `cells`, which would make them a title."""
    extent, alone = _extent(cells), _filled(cells) == 1
    for index, (number, row) in enumerate(below):
        if (
            _extent(row) > extent
            and _filled(row) > _filled(cells)
            and (alone or _like_title(cells) or _could_be_names(row))
        ):
            rest, directly_under = below[index + 1 :], alone and index == 0 and _could_be_names(row)
            if _continued(row, rest, [directly_under or _extent(each) > extent for _, each in rest]):
                return number, row
    return None


def _continued(cells: Sequence[str], below: Sequence[Line], wide: Sequence[bool]) -> bool:
    """Whether the rows `below` continue a table that `cells` start. `wide` says which are wide enough to."""
    if any(cell.startswith(" ") for cell in cells[1:]):  # Sentences have commas too, but not as many in every row.
        return {len(row) for _, row in below} == {len(cells)}
    return sum(wide) > len(wide) / 2


def _could_be_names(cells: Sequence[str]) -> bool:
    return not any(re.fullmatch(r"[\d\s.,:/+-]+", cell) for cell in cells if cell.strip())


def _filled(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _extent(cells: Sequence[str]) -> int:
    return max(index for index, cell in enumerate(cells, 1) if cell.strip())
