"""Tables as people save them give the rows that a clean one gives."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agrijev import Candidate, InputError, Task
from agrijev.files.names import match_label
from agrijev.files.options import ReadOptions
from agrijev.files.rows import EXAM_QUESTION, read_rows

TASK = Task.parse({"question": "What?", "candidates": [{"id": "pest", "name": "Insect pest"}, "disease"]})


@pytest.fixture
def read(tmp_path):
    def read(content, task=TASK, labelled=False, **options):
        path = tmp_path / "rows.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_rows(path, task, ReadOptions(**options), labelled=labelled))

    return read


@pytest.mark.parametrize(
    "content",
    [
        'id,message\n007,"Rust, on wheat"\n0.50,NA\n',
        "id;message\r\n007;Rust, on wheat\r\n0.50;NA",
        "id\tmessage\r007\tRust, on wheat\r0.50\tNA\r",
        "id|message\n007|Rust, on wheat\n0.50|NA\n",
        'id, "message"\n007, "Rust, on wheat"\n0.50, NA\n',
        "sep=;\nid;message\n007;Rust, on wheat\n0.50;NA\n",
        "Messages;;\nMarch, 2024;;\n;;\nid;message;\n007;Rust, on wheat;\n;;\n\n0.50;NA;\n",
        'Exported by,Ann\n\nid,message\n007,"Rust, on wheat"\n0.50,NA\n',
    ],
)
def test_layouts_read_the_same(read, content):
    expected = [{"id": "007", "message": "Rust, on wheat"}, {"id": "0.50", "message": "NA"}]
    assert [row.fields for row in read(content)] == expected


@pytest.mark.parametrize(
    ("text", "legacy"),
    [
        ("小麦叶片上有橙色锈斑", "gbk"),
        ("小麥葉片上有橙色鏽斑", "big5"),
        ("Blattläuse am Weizen", "cp1252"),
        ("Les feuilles du blé sont jaunes", "cp1252"),
        ("The farmer’s wheat has rust", "cp1252"),
        ("Mszyce na pszenicy, liście żółkną", "cp1250"),
        ("Тля на пшенице", "cp1251"),
    ],
)
@pytest.mark.parametrize("plain_rows", [0, 3000])
def test_encodings_read_the_same(read, text, legacy, plain_rows):
    content = "id;message\r\n" + f"1;{'Aphids on the beans. ' * 4}\r\n" * plain_rows + f"2;{text}\r\n"
    for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16"):
        notes = []
        assert read(content.encode(encoding), note=notes.append)[-1].fields == {"id": "2", "message": text}
        assert any("--encoding" in note for note in notes) == (encoding == legacy)


def test_a_named_encoding_is_obeyed_and_never_patched(read):
    assert read("text\n麦\n".encode("gbk"), encoding="gbk")[0].record.state == "麦"
    assert read("text\né\n".encode("utf-8-sig"), encoding="utf-8")[0].fields == {"text": "é"}
    with pytest.raises(InputError, match=r"not utf-8 text near .*Blattl"):
        read("text\nBlattläuse\n".encode("cp1252"), encoding="utf-8")
    for name in ("excel", "hex"):
        with pytest.raises(InputError, match="is not an encoding"):
            read("text\na\n", encoding=name)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(
    texts=st.lists(st.text('ab ,;|\t"\n=é麦上🌾').filter(str.strip), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_text_survives(tmp_path_factory, texts, separator, encoding):
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(content.getvalue().encode(encoding))
    assert [row.record.state for row in read_rows(path, TASK)] == texts


def test_rows_are_numbered_as_in_a_spreadsheet_and_blank_texts_are_kept(read):
    rows = read('Title\n\nid,text\n1,"two\nlines"\n\n2, \n3\n')
    assert [(row.number, row.record and row.record.state) for row in rows] == [(4, "two\nlines"), (6, None), (7, None)]


def test_one_column_keeps_its_commas(read):
    assert [row.record.state for row in read('message\nRust, on wheat\n"a; b"\n')] == ["Rust, on wheat", "a; b"]


def test_unnamed_and_repeated_columns_are_kept(read):
    [row] = read(",text,note,note,\n0,Rust,a,b,c\n")
    assert row.fields == {"column 1": "0", "text": "Rust", "note": "a", "note (4)": "b", "column 5": "c"}


def test_labels_match_ids_and_names_loosely(read):
    rows = read("Span,Label\na, PEST \nb,insect  pest\nc,Disease\nd,\n", labelled=True)
    assert [row.record.gold for row in rows] == ["pest", "pest", "disease", None]


def test_an_exact_label_outranks_a_loose_one():
    genes = (Candidate("1", "Bt"), Candidate("2", "BT"))
    assert match_label("BT", genes) == "2"
    with pytest.raises(InputError, match="fits several"):
        match_label("bt", genes)


def test_exam(read):
    first, second = read("id,Question,a,B,Option C,Answer\n1,Which vitamin?,B,A,None,b\n2,Yes?,yes,no,,No\n", None)
    assert first.record.candidates == (Candidate("A", "B"), Candidate("B", "A"), Candidate("C", "None"))
    assert (first.record.state, first.record.question, first.record.ordered) == ("Which vitamin?", EXAM_QUESTION, True)
    assert (first.record.gold, second.record.gold, len(second.record.candidates)) == ("B", "B", 2)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "has no rows"),
        ("id,text\n", {}, "has no rows"),
        ("Rust on wheat\nAphids\n", {}, "add a header row"),
        ("id,area,label\n1,0.5,pest\n", {}, "--text-column"),
        ("id,kind,report\n1,text,Rust\n2,call,Aphids\n", {}, r"\['id', 'kind', 'report'\]"),
        ("state,message\nIowa,Rust\n", {}, "could be in any"),
        ("State,Question\nPunjab,When to sow?\n", {}, "could be in any"),
        ("text,text\na,b\n", {}, "could be in any"),
        ("id,message\n1,a\n", {"text_column": "mesage"}, "Did you mean 'message'"),
        ("id,text\n1,a\n", {"labelled": True}, "--label-column"),
        ("text,gold\na,pest\nb,desease\n", {}, "row 3: the label 'desease' .* Did you mean 'disease'"),
        ("id,text\n1,Rust, on wheat\n", {}, "row 2: ' on wheat' lies beyond"),
        ('id,text\n1,"Rust\n2,Aphids\n', {}, "row 2: a quote is not closed"),
        ("id,text\n1,a\n", {"task": None}, "--task"),
        ("question,A,B,D\nq,1,2,3\n", {"task": None}, "skip C"),
        ("question,A,B\nq,,\n", {"task": None}, "row 2: the question 'q' has no options"),
        pytest.param("id,text\n1," + "a" * 4_000_001, {}, "row 2: it is longer than", id="long"),
        (bytes(range(256)), {}, "does not look like text"),
    ],
)
def test_faults_are_named(read, content, options, message):
    with pytest.raises(InputError, match=message):
        read(content, **options)
