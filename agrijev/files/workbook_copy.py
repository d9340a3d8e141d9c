"""Copying a workbook with columns added to one sheet.

The sheet's XML is edited as text, and the rest of the archive is copied. Loading and saving with openpyxl would lose
the saved results of formulas, shapes, threaded comments and whatever else it has no class for.
"""

import posixpath
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape as xml_escape
from pathlib import Path
from typing import Any

from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries
from openpyxl.xml.constants import XLSM, XLSX
from rich.cells import cell_len

from agrijev.files.formats import Sheet, as_text
from agrijev.files.workbook import RESULT_FORMATS, escape
from agrijev.modeling_agrijev.records import InputError

Results = Iterable[tuple[int, Sequence[Any]]]  # A row's number and its new values, in the order of the rows.

_MAX_COLUMNS = 16_384
_MACROS = r"<[^<>]*vbaProject[^<>]*/>"  # An .xlsx file may not hold them.


def copy_with_columns(
    source: Path, output: Path, sheet: Sheet, names: Mapping[str, str], added: Sequence[str], results: Results
) -> None:
    """Copy `source` to `output`, with the columns of `sheet` renamed by `names` and the `added` ones on their right."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new:
        xml = old.read(sheet.part).decode()
        last = max(column for _, _, cells in _rows(xml) for column, cell in cells.items() if _has_value(cell))
        merged = (range_boundaries(_attribute(each[0], "ref")) for each in _elements("mergeCell", xml))
        last = max([last, *(right for _, _, right, bottom in merged if bottom >= sheet.header_row)])  # It hides cells.
        if last + len(added) > _MAX_COLUMNS:
            raise InputError(f"{source} has no room for {len(added)} more columns. Write to .csv, .jsonl or .parquet.")
        header = {column: names[name] for column, name in enumerate(sheet.names, 1) if names.get(name, name) != name}
        header |= dict(enumerate(added, last + 1))
        edited: dict[str, str] = {}
        styles: dict[type, str] = {}
        for part in old.namelist():
            if part == "xl/styles.xml":
                edited[part], styles = _with_formats(old.read(part).decode())
            elif part == "[Content_Types].xml" or part.endswith("workbook.xml.rels"):
                edited[part] = re.sub(_MACROS, "", old.read(part).decode()).replace(XLSM, XLSX)
            elif part in _tables(old, sheet.part):
                edited[part] = _wider_table(old.read(part).decode(), sheet.header_row, last, header)
        edited[sheet.part] = _wider_sheet(
            "".join(_filled(xml, sheet, last, header, results, styles)), sheet, last, added
        )
        for part in old.namelist():
            if part in edited:
                new.writestr(part, edited[part])
            elif "vbaProject" not in part:
                with old.open(part) as original, new.open(part, "w") as copy:
                    shutil.copyfileobj(original, copy)


def _filled(
    xml: str, sheet: Sheet, last: int, header: Mapping[int, str], results: Results, styles: Mapping[type, str]
) -> Iterator[str]:
    """Yield the sheet's XML in pieces, with the new cells in their rows."""
    prefix, done, results = _prefix(xml), 0, iter(results)
    wanted, values = sheet.header_row, header
    for number, row, cells in _rows(xml):
        if number != wanted:
            continue
        for column, value in values.items():
            style = styles.get(type(value), "")
            if values is header:  # In the style of the last name before it.
                style = _attribute(cells[max(c for c in cells if c <= column and _has_value(cells[c]))], "s")
            cells[column] = _cell(prefix, f"{get_column_letter(column)}{number}", value, style)
        yield xml[done : row.start()] + re.sub(r'\sspans="[^"]*"', "", row["tag"]) + ">"
        yield "".join(cells[column] for column in sorted(cells)) + f"</{prefix}row>"
        done = row.end()
        wanted, given = next(results, (0, ()))
        values = dict(enumerate(given, last + 1))
    if wanted:
        raise InputError(f"row {wanted} of the workbook is out of order. Save it again, or write to .csv.")
    yield xml[done:]


def _wider_sheet(xml: str, sheet: Sheet, last: int, added: Sequence[str]) -> str:
    """Make the sheet's size, filter and column widths cover the new columns, so that sorting moves them too."""
    p, end = _prefix(xml), last + len(added)
    bottom = max(number for number, _ in _row_tags(xml))
    xml = re.sub(rf'(<{p}dimension ref=")[^"]*', rf"\g<1>A1:{get_column_letter(end)}{bottom}", xml, count=1)
    xml = _wider_ranges(xml, sheet.header_row, end)
    if not re.search(rf"<{p}(autoFilter|tablePart|sheetCalcPr|sheetProtection|protectedRanges|scenarios)\b", xml):
        area = f"A{sheet.header_row}:{get_column_letter(end)}{bottom}"
        xml = xml.replace(f"</{p}sheetData>", f'</{p}sheetData><{p}autoFilter ref="{area}"/>')
    sized = max((int(_attribute(each[0], "max")) for each in _elements("col", xml)), default=0)
    widths = "".join(
        f'<{p}col min="{column}" max="{column}" width="{max(cell_len(name) + 5, 14)}" customWidth="1"/>'
        for column, name in enumerate(added, last + 1)
        if column > sized
    )
    if sized:
        return xml.replace(f"</{p}cols>", f"{widths}</{p}cols>", 1)
    return re.sub(rf"(<{p}cols\s*/>\s*)?<{p}sheetData>", f"<{p}cols>{widths}</{p}cols><{p}sheetData>", xml, count=1)


def _wider_table(xml: str, header_row: int, last: int, header: Mapping[int, str]) -> str:
    """Give an Excel table its header's new names, and the new columns if they adjoin it."""
    left, top, right, _ = range_boundaries(_attribute(xml, "ref"))
    if top != header_row or _attribute(xml, "headerRowCount") == "0":
        return xml
    p, columns = _prefix(xml), [each[0] for each in _elements("tableColumn", xml)]
    for column, old in enumerate(columns, left):
        if column in header:
            xml = xml.replace(old, old.replace(f' name="{_attribute(old, "name")}"', f' name="{_xml(header[column])}"'))
    if right != last:
        return xml
    ids = enumerate(range(last + 1, max(header) + 1), max(int(_attribute(each, "id")) for each in columns) + 1)
    more = "".join(f'<{p}tableColumn id="{id_}" name="{_xml(header[column])}"/>' for id_, column in ids)
    return _wider_ranges(_append(xml, "tableColumns", more, max(header) - left + 1), header_row, max(header))


def _wider_ranges(xml: str, header_row: int, end: int) -> str:
    start = rf'(<{_prefix(xml)}(?:table|autoFilter)\s[^>]*?\bref="[A-Z]+{header_row}:)[A-Z]+'
    return re.sub(start, rf"\g<1>{get_column_letter(end)}", xml)


def _tables(archive: zipfile.ZipFile, part: str) -> list[str]:
    folder, name = posixpath.split(part)
    if (relations := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return []
    links = (each[0] for each in _elements("Relationship", archive.read(relations).decode()))
    targets = (_attribute(link, "Target") for link in links if _attribute(link, "Type").endswith("/table"))
    return [posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for target in targets]


def _with_formats(xml: str) -> tuple[str, dict[type, str]]:
    """Add the results' number formats to the workbook's styles. Return those, and each type's style number."""
    p, styles = _prefix(xml), {}
    if not (cell_styles := next(_elements("cellXfs", xml), None)) or not cell_styles["body"]:
        return xml, {}
    if f"</{p}numFmts>" not in xml:
        xml = re.sub(rf"<{p}numFmts\b[^>]*/>", "", xml)
        xml = re.sub(rf"<{p}styleSheet\b[^>]*>", rf"\g<0><{p}numFmts></{p}numFmts>", xml, count=1)
    free = max([163, *map(int, re.findall(r'numFmtId="(\d+)"', xml))]) + 1  # Lower ids are Excel's own.
    formats = len(list(_elements("numFmt", next(_elements("numFmts", xml))["body"])))
    count = len(list(_elements("xf", cell_styles["body"])))
    for index, (kind, code) in enumerate(RESULT_FORMATS.items()):
        number_format = f'<{p}numFmt numFmtId="{free + index}" formatCode="{xml_escape(code)}"/>'
        style = f'<{p}xf numFmtId="{free + index}" fontId="0" fillId="0" borderId="0" applyNumberFormat="1"/>'
        xml = _append(_append(xml, "numFmts", number_format, formats + index + 1), "cellXfs", style, count + index + 1)
        styles[kind] = str(count + index)
    return xml, styles


def _cell(p: str, place: str, value: Any, style: str) -> str:
    start = f'<{p}c r="{place}" s="{style or 0}"'
    if value is None:
        return f"{start}/>"
    if isinstance(value, bool):
        return f'{start} t="b"><{p}v>{value:d}</{p}v></{p}c>'
    if isinstance(value, float):
        return f"{start}><{p}v>{value}</{p}v></{p}c>"
    return f'{start} t="inlineStr"><{p}is><{p}t xml:space="preserve">{_xml(as_text(value))}</{p}t></{p}is></{p}c>'


def _row_tags(xml: str) -> Iterator[tuple[int, re.Match[str]]]:
    number = 0
    for row in _elements("row", xml):
        number = int(float(_attribute(row["tag"], "r") or number + 1))  # A row or a cell may leave out its place.
        yield number, row


def _rows(xml: str) -> Iterator[tuple[int, re.Match[str], dict[int, str]]]:
    """Yield each row's number, its place in `xml`, and its cells by column."""
    for number, row in _row_tags(xml):
        cells, column = {}, 0
        for cell in _elements("c", row["body"] or ""):
            letters = _attribute(cell["tag"], "r").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            cells[column] = cell[0]
        yield number, row, cells


def _has_value(cell: str) -> bool:
    return bool(re.search(r"<(\w+:)?(v|f|is)\b", cell))


def _elements(name: str, xml: str) -> Iterator[re.Match[str]]:
    return re.finditer(rf"(?s)(?P<tag><((?:\w+:)?{name})(?:\s[^>]*?)?)(?:/>|>(?P<body>.*?)</\2>)", xml)


def _attribute(xml: str, name: str) -> str:
    return match[2] if (match := re.search(rf"""<[^>]*?\s{name}=(["'])(.*?)\1""", xml)) else ""


def _append(xml: str, parent: str, children: str, count: int) -> str:
    parent = _prefix(xml) + parent
    xml = re.sub(rf"<{parent}\b[^>]*>", f'<{parent} count="{count}">', xml, count=1)
    return xml.replace(f"</{parent}>", f"{children}</{parent}>", 1)


def _prefix(xml: str) -> str:
    """Return the namespace prefix of the root element, such as "x:". Most programs write none."""
    return match[1] or "" if (match := re.search(r"<(\w+:)?\w", xml)) else ""


def _xml(text: str) -> str:
    return xml_escape(escape(text))
