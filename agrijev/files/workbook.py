"""Excel workbooks (XLSX), read and written a row at a time."""

import datetime
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import DEFAULT_FONT, Font
from openpyxl.utils import get_column_letter
from openpyxl.xml.constants import SHARED_STRINGS
from rich.cells import cell_len

from agrijev.files.cells import display
from agrijev.files.columns import RESULT
from agrijev.files.formats import RawRow, Sheet, as_text
from agrijev.files.names import fold
from agrijev.files.options import ReadOptions
from agrijev.files.tables import Header, column_names, find_header, named_rows, without_empty_rows
from agrijev.modeling_agrijev.records import InputError, show

_ROWS_FOR_WIDTHS, _MAX_WIDTH = 200, 70
MAX_UNPACKED_BYTES = 2 << 30
MAX_ROWS = 1_048_575  # Excel's limit, less the header.
MAX_CELL_CHARACTERS = 32_767
# Without a format, LibreOffice can show 1 for TRUE.
RESULT_FORMATS: dict[type, str] = {float: "0.000", bool: '"TRUE";"TRUE";"FALSE"'}

# XML cannot hold most control characters, so the format spells them as _x001B_.
_UNSAFE = re.compile(r"[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}[_\0-\x1f\ufffe\uffff])")
_ESCAPED = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")


class _Reader(ExcelReader):
    """Leaves the escapes in shared strings. openpyxl undoes one kind, after which a typed "_x0041_" would be "A"."""

    def read_strings(self) -> None:
        if (part := self.package.find(SHARED_STRINGS)) is not None:
            with self.archive.open(part.PartName[1:]) as xml:
                for _, node in iterparse(xml):
                    if node.tag.endswith("}si"):
                        self.shared_strings.append(Text.from_tree(node).content)
                        node.clear()


def read(path: Path, options: ReadOptions) -> Iterator[RawRow]:
    with _open(path, formulas=True) as book:
        headers = {
            sheet.title: header
            for sheet in _sheets(path, book, options.sheet)
            if (header := find_header(without_empty_rows(_rows(path, sheet)), options))
        }
        if headers:
            title = _choose(path, headers, options)
            grid = without_empty_rows(_rows(path, book[title]))
            origin = Sheet(book[title]._worksheet_path, headers[title].number, column_names(headers[title].cells))
            for row in named_rows(path, grid, headers[title], options, ragged=True):
                yield row._replace(sheet=origin)


def write(path: Path, columns: Mapping[str, Any], rows: Iterable[Mapping[str, Any]]) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Decisions")
    sheet.freeze_panes = "A2"
    rows = iter(rows)
    first = list(islice(rows, _ROWS_FOR_WIDTHS))
    for index, name in enumerate(columns, 1):
        widest = max((cell_len(as_text(row.get(name))) for row in first), default=0)
        width = max(cell_len(name) + 5, widest + 1)  # The filter's button takes room.
        sheet.column_dimensions[get_column_letter(index)].width = min(width, _MAX_WIDTH)
    header = [_text_cell(sheet, name) for name in columns]
    for cell in header:
        cell.font = Font(DEFAULT_FONT.name, DEFAULT_FONT.size, bold=True)
    sheet.append(header)
    last, results = 1, set(filter(RESULT.fullmatch, columns))
    try:
        for last, row in enumerate(chain(first, rows), 2):  # noqa: B007
            sheet.append([_cell(sheet, row.get(name), name in results) for name in columns])
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{last}"
    finally:
        sheet.close()
    book.save(path)


def check_fits(fields: Mapping[str, Any]) -> None:
    """Refuse text that a cell would cut short."""
    for name, value in fields.items():
        if max(len(escape(name)), len(escape(as_text(value)))) > MAX_CELL_CHARACTERS:
            raise InputError(
                f"{show(name)} is longer than the {MAX_CELL_CHARACTERS:,} characters that a workbook's cell holds. "
                "Write to .csv, .jsonl or .parquet."
            )


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """openpyxl has no error class for a damaged file, and warns about styles and extensions that we do not use."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, PermissionError):
        raise
    except Exception as error:
        raise InputError(
            f"{path} cannot be read as a workbook: {show(str(error))}. "
            "Open it in a spreadsheet program and save it as .xlsx, without a password."
        ) from None


def _open(path: Path, *, formulas: bool) -> closing[Any]:
    with _reading(path):
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(f"{path} unpacks to more than {MAX_UNPACKED_BYTES >> 30} GB. Save it as .csv.")
        reader = _Reader(path, read_only=True, data_only=not formulas, keep_links=False)
        reader.read()
        return closing(reader.wb)


def _sheets(path: Path, book: Any, wanted: str | None) -> list[Any]:
    if wanted is None:
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if sheets := [sheet for sheet in book.worksheets if fold(sheet.title) == fold(wanted)]:
        return sheets
    raise InputError(f"{path} has no sheet {show(wanted)}. Use one of {show(book.sheetnames)}.")


def _choose(path: Path, headers: dict[str, Header], options: ReadOptions) -> str:
    titles = [title for title, header in headers.items() if header.recognised] or list(headers)
    if len(titles) > 1:
        raise InputError(f"{path} has tables on the sheets {show(titles)}. Choose one with --sheet.")
    if len(headers) > 1:
        options.note(f"Reading the sheet {show(titles[0])}, the only one with a column of texts.")
    return titles[0]


def _cells(path: Path, sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # Some programs state a wrong size, and the rows past it would be lost.
    rows = sheet.iter_rows()
    for _ in range(MAX_ROWS + 2):
        with _reading(path):
            cells = next(rows, None)
        if cells is None:
            return
        yield cells
    raise InputError(f"{path} has more rows than a workbook can hold. Save it as .csv.")


def _rows(path: Path, sheet: Any) -> Iterator[list[str]]:
    """openpyxl gives either formulas or their results, so the results are opened at the first formula."""
    with ExitStack() as stack:
        results = None
        for number, cells in enumerate(_cells(path, sheet)):
            if any(cell.data_type == "f" for cell in cells):
                if results is None:
                    results = enumerate(_cells(path, stack.enter_context(_open(path, formulas=False))[sheet.title]))
                formulas, cells = cells, next(row for index, row in results if index == number)
                for formula, cell in zip(formulas, cells, strict=True):
                    if formula.data_type == "f" and cell.value is None and cell.data_type == "n":
                        raise InputError(
                            f"{path}, cell {cell.coordinate}: the formula {show(formula.value)} has no saved result. "
                            "Open the workbook in a spreadsheet program and save it, or store the cell as text."
                        )
            yield [_shown(path, cell) for cell in cells]


def _shown(path: Path, cell: Any) -> str:
    if not isinstance(cell.value, str):
        return "" if cell.value is None else display(cell.value, cell.number_format)
    try:
        return _ESCAPED.sub(lambda run: bytes.fromhex(re.sub("[_x]", "", run[0])).decode("utf-16-be"), cell.value)
    except UnicodeDecodeError:
        raise InputError(
            f"{path}, cell {cell.coordinate}: {show(cell.value)} holds half of a character. Remove it."
        ) from None


def escape(text: str) -> str:
    """Spell the characters that a workbook's XML cannot hold."""
    return _UNSAFE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _cell(sheet: Any, value: Any, is_result: bool) -> Any:
    if isinstance(value, bool) or (is_result and type(value) is float and math.isfinite(value)):
        cell = WriteOnlyCell(sheet, value)
        cell.number_format = RESULT_FORMATS[type(value)]
        return cell
    is_number = (isinstance(value, int) and abs(value) < 10**15) or (isinstance(value, float) and math.isfinite(value))
    is_date = isinstance(value, datetime.date) and value.year >= 1900 and not getattr(value, "tzinfo", None)
    if is_number or is_date:
        return value
    text = as_text(value)
    return _text_cell(sheet, text) if text else None


def _text_cell(sheet: Any, text: str) -> Any:
    cell = WriteOnlyCell(sheet, escape(text))
    cell.data_type = "s"  # Never a formula or an error value, whatever it starts with.
    return cell
