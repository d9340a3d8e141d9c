"""From a grid of cells to rows of named fields: finding the header under any title, and naming the columns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from agrijev.files.columns import is_header
from agrijev.files.formats import RawRow
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import InputError, show

HEADER_WITHIN_ROWS = 30

Grid = Iterable[tuple[int, Sequence[str]]]  # Rows that are not empty, with the numbers that a spreadsheet shows.


@dataclass(frozen=True)
class Header:
    number: int
    cells: Sequence[str]
    recognised: bool

    @property
    def width(self) -> int:
        return _filled(self.cells)


def without_empty_rows(rows: Iterable[Sequence[str]]) -> Grid:
    return ((number, cells) for number, cells in enumerate(rows, 1) if any(map(str.strip, cells)))


def find_header(grid: Grid, options: ReadOptions) -> Header | None:
    """The first row that names a text column or, failing that, the likeliest header. None if the grid is empty."""
    rows = list(islice(grid, HEADER_WITHIN_ROWS))
    found: list[Header] = []
    widest = previous = 0
    for number, cells in rows:
        width = _filled(cells)
        # Under a row as wide as itself, a cell that says "text" is data, unless a gap sets it apart.
        starts_table = width > widest or number > previous + 1 or options.text_column is not None
        found.append(Header(number, cells, starts_table and is_header(cells, options)))
        widest, previous = max(widest, width), number
    return max(found, key=lambda header: (header.recognised, header.width > 1), default=None)


def named_rows(path: Path, grid: Grid, header: Header, options: ReadOptions, *, ragged: bool) -> Iterator[RawRow]:
    """Yield the rows under `header`. If `ragged`, a cell beyond it starts a new column; if not, it is an error."""
    names = _names(header.cells)
    named = max(index for index, cell in enumerate(header.cells, 1) if cell.strip())
    for number, cells in grid:
        if number < header.number:
            options.note(f"Leaving out row {number}, above the header: {show(' '.join(cells).strip())}.")
        if number <= header.number:
            continue
        fields = dict.fromkeys(names[:named], "") | dict(zip(names[:named], cells, strict=False))
        for index in range(named, len(cells)):
            if not cells[index].strip():
                continue
            if index >= len(header.cells) and not ragged:
                raise InputError(
                    f"{path}, row {number}: {show(cells[index])} lies beyond the header's {len(header.cells)} columns. "
                    "Put quotes around text that holds the separator, or name the column."
                )
            if index >= len(names):
                names = _names([*names, *[""] * (len(cells) - len(names))])
            fields[names[index]] = cells[index]
        yield RawRow(number, f"row {number}", fields)


def _filled(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _names(cells: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for index, cell in enumerate(cells, 1):
        name = cell.strip() or f"column {index}"
        while name in names:
            name = f"{name} ({index})"
        names[name] = None
    return list(names)
