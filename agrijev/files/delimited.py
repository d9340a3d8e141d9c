"""CSV and TSV, with any of the usual separators, and plain lists of texts."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from agrijev.files.columns import is_header
from agrijev.files.formats import RawRow, as_text
from agrijev.files.options import ReadOptions
from agrijev.files.tables import Grid, Header, find_header, named_rows, short_names, without_empty_rows
from agrijev.files.text import MAX_ROW_CHARACTERS, TOO_LONG, open_text
from agrijev.modeling_agrijev.records import InputError

_NO_SEPARATOR = "\x1f"
_FORMULA = re.compile(r"\s*[=+\-@]")
_HARMLESS = re.compile(r"\s*([+-]+|[+-][\d., ]+([eE][+-]?\d+)?%?)\s*")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_QUOTING = 'Put quotes around the whole cell and double those inside it, as in "a ""wet"" field"'


def read(path: Path, options: ReadOptions) -> Iterator[RawRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    with open_text(path, options) as file:
        start = file.tell()
        headers: dict[str, Header] = {}
        for separator in ",;\t|":
            with suppress(InputError):  # The wrong separator can run into a limit.
                if header := find_header(_grid(path, file, delimiter=separator), options):
                    headers[separator] = header
            file.seek(start)
        if not headers:
            list(_grid(path, file))  # The file is empty, or this names its fault.
            return
        separator, header = max(headers.items(), key=lambda item: _likelihood(item[1]))
        if path.suffix.lower() == ".txt" and not _is_table(header, separator, options):
            lines = _grid(path, file, delimiter=_NO_SEPARATOR, quoting=csv.QUOTE_NONE)
            texts = ((number, _NO_SEPARATOR.join(cells)) for number, cells in lines)
            number, first = next(texts)
            if not is_header([name := first.strip('"')], options):
                yield from (RawRow(n, f"line {n}", {"text": text}) for n, text in chain([(number, first)], texts))
                return
            header = Header(number, [name], recognised=True, below=[], rival=None)
            file.seek(start)
        if len(header.cells) == 1:  # Excel leaves a comma unquoted where its separator is a semicolon.
            separator = _NO_SEPARATOR
        spaced = len(header.cells) > 1 and all(cell.startswith(" ") for cell in header.cells[1:])
        if spaced:
            header = find_header(_grid(path, file, delimiter=separator, skipinitialspace=True), options) or header
            file.seek(start)
        grid = _grid(path, file, len(header.cells), delimiter=separator, skipinitialspace=spaced, strict=True)
        yield from named_rows(path, grid, header, options, ragged=False)


def write(path: Path, columns: Mapping[str, Any], rows: Iterable[Mapping[str, Any]]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to read UTF-8.
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerow(map(_guard, columns))
        writer.writerows([_guard(as_text(row.get(name))) for name in columns] for row in rows)


def _guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula. `_unguard` takes it off."""
    bare = text.lstrip("'")
    return f"'{text}" if _FORMULA.match(bare) and not _HARMLESS.fullmatch(bare) else text


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _guard(cell[1:]) == cell else cell


def _likelihood(header: Header) -> tuple[bool, bool, int, bool]:
    """Rank the header that a separator gives. A comma in a title does not make it the header of a table."""
    fits = header.recognised and (header.width == 1 or header.heads_columns)
    return fits, header.heads_columns, header.width, header.rival is not None


def _is_table(header: Header, separator: str, options: ReadOptions) -> bool:
    """Whether a .txt file has several columns. Sentences have commas too, mostly with a space after them."""
    if header.width == 1 or not (header.heads_columns or (header.recognised and header.number == 1)):
        return False
    unspaced = not any(cell.startswith(" ") for cell in header.cells[1:])
    signs = [header.recognised, unspaced, short_names(header.cells) or separator == "\t"]
    return sum(signs) > 1 or (header.recognised and options.text_column is not None)


def _grid(path: Path, file: TextIO, width: int = 0, **dialect: Any) -> Grid:
    """Parse `file`. Given the header's `width`, tell the quotes that people typed from those that enclose a cell."""
    typed: list[str] = []  # The lines of the current row.
    number, separator = 1, dialect.get("delimiter", ",")

    def lines() -> Iterator[str]:
        for line in iter(partial(file.readline, MAX_ROW_CHARACTERS + 1), ""):
            if len(line) > MAX_ROW_CHARACTERS:
                raise InputError(f"{path}, row {number}: {TOO_LONG}")
            typed.append(line.removesuffix("\n"))
            yield line

    def rows() -> Iterator[list[str]]:
        nonlocal number
        reader = csv.reader(lines(), **dialect)
        while True:
            try:
                cells = next(reader)
            except StopIteration:
                return
            except csv.Error as error:
                cells = typed[0].split(separator)
                if len(typed) > 1 or len(cells) != width or any(cell.count('"') % 2 for cell in cells):
                    unclosed = f"a quote is not closed where its cell ends. {_QUOTING}."
                    problem = TOO_LONG if "limit" in str(error) else unclosed
                    raise InputError(f"{path}, row {number}: {problem}") from None
                # The quotes are part of a text, as in: "Red rot" is on my cane.
                cells = [match[1].replace('""', '"') if (match := _QUOTED.fullmatch(c)) else c for c in cells]
            if width and _stray_quotes(typed, cells, width, dialect):
                raise InputError(
                    f"{path}, row {number}: a stray quote, such as a ditto mark, joins cells or rows. {_QUOTING}, "
                    "or save the table as .xlsx."
                )
            yield [_unguard(cell) for cell in cells]
            typed.clear()
            number += 1

    return without_empty_rows(rows())


def _stray_quotes(lines: Sequence[str], cells: Sequence[str], width: int, dialect: Mapping[str, Any]) -> bool:
    """Whether two unrelated quotes were taken to enclose one cell: each line, read without them, is a whole row."""
    separator = dialect["delimiter"]
    first, last = ([cell.strip() for cell in line.split(separator)] for line in (lines[0], lines[-1]))
    if len(lines) == 1:
        return len(cells) < width and first.count('"') > 1
    alike = len(first) >= len(last) if first[0] == '"' else width > 2 or _id_kind(first[0]) == _id_kind(last[0])
    if alike and ('"', '"') in zip(first, last, strict=False):
        return True  # One ditto mark is above another.
    if separator != "\t" and lines[0].rstrip().endswith(":"):
        return False  # A list follows.
    # In a sentence, a space follows the comma.
    boundary = re.escape(separator) + ("" if dialect["skipinitialspace"] or separator == "\t" else "(?! )")
    first, *later = (re.split(boundary, line.rstrip(separator)) for line in lines)
    if separator == "," and first[1:] and first[1].startswith('"'):
        later = [[] if re.match(r"\d+,\d", line) else row for line, row in zip(lines[1:], later, strict=True)]  # 2,500
    least = max([2, *(index for index, cell in enumerate(cells, 1) if cell)])
    rows = [row for row in later if least <= len(row) <= width]
    if first[0].startswith('"'):
        return len(first) >= least and later[-1] in rows
    rows = [row for row in rows if _id_kind(row[0]) == _id_kind(first[0])]
    return bool(rows) if _id_kind(first[0]) else len(first) >= least and later[-1] in rows


def _id_kind(cell: str) -> int:
    """0 for a cell without digits, and else its number of words. It is the same all down a column of ids or dates."""
    return len(cell.split()) if re.search(r"\d", cell) else 0
