"""Workbooks are read as a person sees them."""

import datetime
import zipfile

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from agrijev import InputError, Task
from agrijev.files.cells import display
from agrijev.files.options import ReadOptions
from agrijev.files.rows import read_rows

TASK = Task.parse({"question": "What?", "candidates": ["pest", "disease"]})


def save(path, replace=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).replace(b" />", b"/>") for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            for old, new in (replace or {}).items():
                part = part.replace(b"<v></v>", b"<v/>").replace(old, new)
            archive.writestr(name, part)
    return path


def texts(path, **options):
    return [row.record and row.record.state for row in read_rows(path, TASK, ReadOptions(**options))]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (7, "000", "007"),
        (0.5, "0.00", "0.50"),
        (2.675, "0.00", "2.68"),
        (0.1 + 0.2, "General", "0.3"),
        (13812345678, "General", "13812345678"),
        (0.255, "0.0%", "25.5%"),
        (1.5, "0.0#", "1.5"),
        (12, '0"%"', "12%"),
        (-1234.5, r"#,##0.00\ [$€-407]", "-1,234.50 €"),
        (3, '0.0" ha"', "3.0 ha"),
        (1234567, "#,##0,", "1234567"),
        (1234.5, "0.00E+00", "1234.5"),
        (True, "General", "TRUE"),
        (datetime.datetime(2024, 3, 1), "mm-dd-yy", "2024-03-01"),
        (datetime.datetime(2024, 3, 1, 8, 30), "m/d/yy h:mm", "2024-03-01 08:30:00"),
        (datetime.timedelta(hours=30), "[h]:mm", "30:00:00"),
    ],
)
def test_cells_as_shown(value, number_format, text):
    assert display(value, number_format) == text


def test_title_side_note_and_wrong_stated_size(tmp_path):
    rows = [["March"], [], ["id", "Text"], [1, "a_x000D_\nb"], [], [2, "Aphids", None, "check"]]
    path = save(tmp_path / "a.xlsx", {b'ref="A1:D6"': b'ref="A1:A1"'}, Sheet=rows)
    assert [(row.number, row.fields) for row in read_rows(path, TASK)] == [
        (4, {"id": "1", "Text": "a\r\nb"}),
        (6, {"id": "2", "Text": "Aphids", "column 4": "check"}),
    ]


@pytest.mark.parametrize("title", [["Messages"], ["Messages", None, "March 2024"]])
def test_a_title_is_never_the_header(tmp_path, title):
    rows = [title, ["id", "farmer", "comment"], [1, "F1", "Aphids"], [2, "F2", "Rust"]]
    path = save(tmp_path / "a.xlsx", Sheet=rows)
    with pytest.raises(InputError, match=r"could be row 1, .* or row 2"):
        texts(path)
    assert texts(path, text_column="comment") == ["Aphids", "Rust"]
    assert texts(save(path, Sheet=[["Messages"], ["id", "farmer", "message"], *rows[2:]])) == ["Aphids", "Rust"]


@pytest.mark.parametrize("shared", [False, True])
def test_escaped_characters(tmp_path, shared):
    stored = "caf_x00E9_ _xD83D__xdc1b_ _x005F_x0041_"
    path = save(tmp_path / "a.xlsx", Sheet=[["text"], [stored]])
    if shared:
        kind = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
        to_shared = {b'"inlineStr"><is><t>x</t></is>': b'"s"><v>0</v>', b"</Types>": kind.encode()}
        with zipfile.ZipFile(save(path, to_shared, Sheet=[["text"], ["x"]]), "a") as archive:
            archive.writestr("xl/strings.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si><t>{stored}</t></si></sst>')
    assert texts(path) == ["café 🐛 _x0041_"]
    with pytest.raises(InputError, match=r"cell A2: .* half of a character"):
        texts(save(path, Sheet=[["text"], ["_xD83D_"]]))


def test_sheets(tmp_path):
    path = save(tmp_path / "a.xlsx", Notes=[["Read me"]], Empty=[], May=[["text"], ["a"]])
    assert texts(path) == ["a"]
    save(path, May=[["text"], ["a"]], June=[["text"], ["b"]])
    assert texts(path, sheet="june") == ["b"]
    with pytest.raises(InputError, match=r"\['May', 'June'\]. Choose one with --sheet"):
        texts(path)
    with pytest.raises(InputError, match="no sheet 'July'"):
        texts(path, sheet="July")


def test_formulas_give_their_saved_results(tmp_path):
    rows = [["id", "text"], [1, "a"], [2, "=1+1"], [3, "b"], [4, '=""']]
    saved = {b"<f>1+1</f><v/>": b"<f>1+1</f><v>2</v>", b'<c r="B5">': b'<c r="B5" t="str">'}
    assert texts(save(tmp_path / "a.xlsx", saved, Sheet=rows)) == ["a", "2", "b", None]
    with pytest.raises(InputError, match=r"cell B3: the formula '=1\+1' has no saved result"):
        texts(save(tmp_path / "a.xlsx", Sheet=rows))


def test_damaged(tmp_path):
    path = save(tmp_path / "a.xlsx", {b"</sheetData>": b""}, Sheet=[["text"], ["a"]])
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        texts(path)
    path.write_text("text\na\n")
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        texts(path)
