"""From workbook to workbook, the user's file comes back whole, with columns added."""

import re
import zipfile

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table
from openpyxl.xml.constants import XLSM, XLSX

from agrijev import Decision, Task
from agrijev.files.results import write_results
from agrijev.files.rows import read_rows
from agrijev.files.survey import survey

TASK = Task.parse({"question": "What?", "candidates": ["pest", "<rust>"]})
DECISION = Decision("<rust>", {"pest": 0.25, "<rust>": 0.75}, {})
ADDED = ["choice", "probability", "needs_review", "review_reason", "p(pest)", "p(<rust>)"]
SHEET = "xl/worksheets/sheet2.xml"


def score(source, output):
    rows = list(read_rows(source, TASK))
    decided = [(row, dict.fromkeys(row.records, DECISION)) for row in rows]
    write_results(output, source, survey(rows, output), decided, may_flag=True, note=print)
    return openpyxl.load_workbook(output)["May"]


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def save(book, path, edit=lambda xml: xml, more=None):
    book.save(path)
    saved = parts(path)
    saved[SHEET] = edit(re.sub("<v ?/>|<v></v>", "<v>2</v>", saved[SHEET].decode()))  # The formula's saved result.
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in (saved | (more or {})).items():
            archive.writestr(name, part)
    return path


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    book.active["A1"] = "Read me"
    sheet = book.create_sheet("May")
    for row in [["Farm log"], ["text", "photo", "bags"], ["Spots", "view", "=1+1"], [], [None, "none", 0.5]]:
        sheet.append(row)
    sheet["B3"].hyperlink, sheet["A3"].comment = "photos/1.jpg", Comment("Call back", "Ann")
    sheet["C2"].font = sheet["E3"].font = Font(bold=True)
    sheet["C5"].number_format = "0.0000"
    sheet.column_dimensions["A"].width = 40
    return book


def test_everything_else_is_kept(book, tmp_path):
    source = save(book, tmp_path / "in.xlsx", more={"customXml/item1.xml": b"<mine/>"})
    sheet = score(source, output := tmp_path / "out.xlsx")
    assert list(sheet.values)[1:] == [
        ("text", "photo", "bags", *ADDED),
        ("Spots", "view", "=1+1", "<rust>", 0.75, False, None, 0.25, 0.75),
        (None,) * 9,
        (None, "none", 0.5, None, None, True, "the text is blank", None, None),
    ]
    assert (sheet["B3"].hyperlink.target, sheet["A3"].comment.text) == ("photos/1.jpg", "Call back")
    assert (sheet["I2"].font.b, sheet["E3"].number_format, sheet["C5"].number_format) == (True, "0.000", "0.0000")
    assert (sheet.auto_filter.ref, sheet.column_dimensions["A"].width) == ("A2:I5", 40)
    before, after = parts(source), parts(output)
    assert {name for name in before | after if before.get(name) != after.get(name)} == {SHEET, "xl/styles.xml"}
    assert next(read_rows(output, TASK)).fields["bags"] == "2"


def test_results_go_beside_merged_cells(book, tmp_path):
    book["May"].merge_cells("A1:K1")
    book["May"].merge_cells("C3:F3")
    sheet = score(save(book, tmp_path / "in.xlsx"), tmp_path / "out.xlsx")
    assert (sheet["G2"].value, sheet["G3"].value, sheet["H3"].value) == ("choice", "<rust>", 0.75)


def test_a_table_takes_in_the_new_columns_and_names(book, tmp_path):
    book["May"].add_table(Table(displayName="Log", ref="A2:C5"))
    score(save(book, tmp_path / "in.xlsx"), tmp_path / "once.xlsx")
    sheet = score(tmp_path / "once.xlsx", tmp_path / "twice.xlsx")
    table, names = sheet.tables["Log"], ["text", "photo", "bags", *(f"previous_{name}" for name in ADDED), *ADDED]
    assert table.column_names == [cell.value for cell in sheet[2]] == names
    assert (table.ref, table.autoFilter.ref, sheet.auto_filter.ref) == ("A2:O5", "A2:O5", None)
    assert len({column.id for column in table.tableColumns}) == 15


@pytest.mark.parametrize(
    "edit",
    [
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: re.sub(r' r="([A-C]?[1-3])"', "", xml),
    ],
    ids=["prefixes", "no places"],
)
def test_xml_as_other_programs_write_it(book, tmp_path, edit):
    sheet = score(save(book, tmp_path / "in.xlsx", edit), tmp_path / "out.xlsx")
    assert [cell.value for cell in sheet[3]][:5] == ["Spots", "view", "=1+1", "<rust>", 0.75]


def test_macros_are_left_out_of_an_xlsx(book, tmp_path):
    kinds = parts(save(book, tmp_path / "plain.xlsx"))["[Content_Types].xml"].decode().replace(XLSX, XLSM)
    kinds = kinds.replace("</Types>", '<Override PartName="/xl/vbaProject.bin" ContentType="a/b"/></Types>')
    source = save(book, tmp_path / "in.xlsm", more={"[Content_Types].xml": kinds, "xl/vbaProject.bin": b"macro"})
    assert score(source, tmp_path / "out.xlsx")["D3"].value == "<rust>"
    after = parts(tmp_path / "out.xlsx")
    assert "xl/vbaProject.bin" not in after
    assert not re.search(b"vba|macro", after["[Content_Types].xml"])
