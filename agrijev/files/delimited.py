"""CSV and TSV, with any of the usual separators."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from agrijev.files.formats import RawRow, as_text
from agrijev.files.options import ReadOptions
from agrijev.files.tables import Grid, Header, find_header, named_rows, without_empty_rows
from agrijev.files.text import MAX_ROW_CHARACTERS, TOO_LONG, open_text
from agrijev.modeling_agrijev.records import InputError

_NO_SEPARATOR = "\x1f"
_FORMULA = re.compile(r"\s*[=+\-@]")
_HARMLESS = re.compile(r"\s*([+-]+|[+-][\d., ]+([eE][+-]?\d+)?%?)\s*")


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
        separator, header = max(headers.items(), key=lambda item: (item[1].recognised, item[1].width))
        if len(header.cells) == 1:  # Excel leaves a comma unquoted where its separator is a semicolon.
            separator = _NO_SEPARATOR
        spaced = len(header.cells) > 1 and all(cell.startswith(" ") for cell in header.cells[1:])
        if spaced:
            header = find_header(_grid(path, file, delimiter=separator, skipinitialspace=True), options) or header
            file.seek(start)
        grid = _grid(path, file, delimiter=separator, skipinitialspace=spaced, strict=True)
        yield from named_rows(path, grid, header, options, ragged=False)


def write(path: Path, columns: Mapping[str, Any], rows: Iterable[Mapping[str, Any]]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to read UTF-8.
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(row.get(name)) for name in columns] for row in rows)


def _cell(value: Any) -> str:
    text = as_text(value)
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def _grid(path: Path, file: TextIO, **dialect: Any) -> Grid:
    def lines() -> Iterator[str]:
        for line in iter(partial(file.readline, MAX_ROW_CHARACTERS + 1), ""):
            if len(line) > MAX_ROW_CHARACTERS:
                raise csv.Error("line over the limit")
            yield line

    def rows() -> Iterator[list[str]]:
        number = 1
        try:
            for cells in csv.reader(lines(), **dialect):
                yield cells
                number += 1
        except csv.Error as error:
            quoting = 'Put quotes around the whole cell and double those inside it, as in "a ""wet"" field".'
            problem = TOO_LONG if "limit" in str(error) else f"a quote is not closed where its cell ends. {quoting}"
            raise InputError(f"{path}, row {number}: {problem}") from None

    return without_empty_rows(rows())
