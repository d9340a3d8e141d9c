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
    def read(content, task=TASK, labelled=False, name="rows.csv", **options):
        path = tmp_path / name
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
        'Messages\nid,message\n007,"Rust, on wheat"\n0.50,NA\n',
        "Messages, March 2024\nid;message\n007;Rust, on wheat\n0.50;NA\n",
        "id;\u200emessage\n007;Rust, on wheat\nid;\u200emessage\n0.50;NA\n",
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
def test_encodings_read_the_same(read, text, legacy):
    content = f"id;message\r\n2;{text}\r\n"
    for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16"):
        notes = []
        assert read(content.encode(encoding), note=notes.append)[-1].fields == {"id": "2", "message": text}
        assert any("--encoding" in note for note in notes) == (encoding == legacy)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_late_accent_is_read(read, encoding):
    content = "text\n" + f"{'Aphids on the beans. ' * 40}\n" * 300 + "Blattläuse\n"
    assert read(content.encode(encoding))[-1].record.state == "Blattläuse"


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


@pytest.mark.parametrize(
    ("name", "content", "texts"),
    [
        ("a.csv", "complaint\nAphids\nDry canal\n", ["Aphids", "Dry canal"]),
        ("a.csv", "Farmer Query\nAphids, many\nDry canal\n", ["Aphids, many", "Dry canal"]),
        ("a.csv", "queja\nPulgones\n", ["Pulgones"]),
        ("a.txt", "Aphids on beans\nDry canal\n", ["Aphids on beans", "Dry canal"]),
        ("a.txt", 'Aphids, many\n\n"Red rot\n"Dry"\n', ["Aphids, many", '"Red rot', '"Dry"']),
        ("a.txt", "id\ttext\n1\tAphids\n", ["Aphids"]),
        ("a.tsv", 'farm\tmessage\n1\t"Red rot" is on my cane\n2\tok\n', ['"Red rot" is on my cane', "ok"]),
        ("a.csv", '"farm","message"\n"1","Red" or "black"\n', ['"Red" or "black"']),
        ("a.csv", 'id,crop,text\n1,rye,"Hello\nRust, rot, mould"\n', ["Hello\nRust, rot, mould"]),
        ("a.csv", "id,text\n1,\u200e\n2, \u200b\u3164\n3,🌾\n", [None, None, "🌾"]),
        ("a.csv", "id,area,state,label\n1,0.5,Rust,pest\n", ["Rust"]),
        ("a.csv", "crop,state\nrye,Orange pustules cover the leaves\n", ["Orange pustules cover the leaves"]),
        ("a.csv", 'state,question,candidates,crop\nRust,What?,"[1, 2]",rye\n', ["Rust"]),
        ("a.jsonl", '{"state": "Rust", "question": "What?", "crop": "rye"}', ["Rust"]),
    ],
)
def test_ordinary_files_give_their_texts(read, name, content, texts):
    assert [row.record and row.record.state for row in read(content, name=name)] == texts


@pytest.mark.parametrize(
    ("content", "column", "texts"),
    [
        ("query,state,crop\nStem borer?,Bihar,rice\n", "query", ["Stem borer?"]),
        ("farmer,State,District,Query\nRavi,Punjab,Ludhiana,Aphids\n", "Query", ["Aphids"]),
        ("state,question\nPunjab,When to sow?\n", "question", ["When to sow?"]),
        ("state,query\nAndaman and Nicobar Islands (UT),Rust\n", "query", ["Rust"]),
        ("state,details\nBihar,\nOdisha,Rust\n", "details", [None, "Rust"]),
        ("farmer,answer\nRavi,Rust\n", "answer", ["Rust"]),
        ("Messages\nid,farmer,comment\n1,F1,Aphids\n2,F2,Rust\n", "comment", ["Aphids", "Rust"]),
        ("Messages;;\n\nid;farmer;comment\n1;F1;Aphids\n", "comment", ["Aphids"]),
        ("Messages,\ncomment,label\nAphids,\nRust,\n", "comment", ["Aphids", "Rust"]),
        ("Question,What ails it?\nid,farmer,comment\n1,F1,Aphids\n", "comment", ["Aphids"]),
        ("Question,What ails it?\n\nid,message\n1,Aphids\n", "message", ["Aphids"]),
        ("message\nRust, on wheat\nAphids, on beans\n", "message", ["Rust, on wheat", "Aphids, on beans"]),
        ("Beschwerde\nRost\n", "Beschwerde", ["Rost"]),
    ],
)
def test_a_doubtful_column_or_header_is_asked_for(read, content, column, texts):
    with pytest.raises(InputError, match=f"{column}.*--text-column"):
        read(content)
    assert [row.record and row.record.state for row in read(content, text_column=column)] == texts


@pytest.mark.parametrize(
    "rows",
    [
        '2,",The canal is dry\n3,",Calves are ill\n',
        '2,",Dry\n3,",Ill\n4,",Wet\n',
        '2,Kitale,"\n3,Kitale,"\n',
        '2,Kitale,"Dry\n3,Kitale,ok\n4,Kitale,The pipe is 5"\n',
        '",",Dry\n',
    ],
)
def test_stray_quotes_never_join_rows(read, rows):
    with pytest.raises(InputError, match="row 3: a stray quote"):
        read(f"farm,village,message\n1,Kitale,Aphids\n{rows}")


def test_labels_as_tools_write_them():
    candidates = (Candidate("1", "water stress"), Candidate("-ve", "-ve"))
    assert [match_label(each, candidates) for each in ("1.0", "water_stress", "['1']", "'-ve")] == [*"111", "-ve"]
    with pytest.raises(InputError, match=r"2 labels, .*multi_label"):
        match_label("1 -ve", candidates)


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
        ("1,Rust on wheat\n2,Aphids\n", {}, "add a header row"),
        ("id,farmer,comment\n1,F1,Aphids\n", {"name": "a.txt"}, "--text-column"),
        ('id,text\n1,"\n2,"\n', {}, "row 2: a stray quote"),
        ("Report\ncomplaint\nAphids\n", {}, "could be a header or the first text"),
        ("id,area,label\n1,0.5,pest\n", {}, "--text-column"),
        ("id,kind,report\n1,text,Rust\n2,call,Aphids\n", {}, r"\['id', 'kind', 'report'\]"),
        ("state,message\nIowa,Rust\n", {}, "could be in any"),
        ("State,Question\nPunjab,When to sow?\n", {}, "could be in any"),
        ("text,text\na,b\n", {}, "could be in any"),
        ("id,message\n1,a\n", {"text_column": "mesage"}, "Did you mean 'message'"),
        ("id,text\n1,a\n", {"labelled": True}, "--label-column"),
        ("text,gold\na,pest\nb,desease\n", {}, "row 3: the label 'desease' .* Did you mean 'disease'"),
        ("id,text\n1,Rust, on wheat\n", {}, "row 2: ' on wheat' takes the row beyond"),
        ("id,text,note\n1,Rust, on wheat,\n", {}, "row 2: ' on wheat' takes the row beyond"),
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


@pytest.mark.parametrize(("text", "encoding"), [("水稻叶片上有斑点", "gbk"), ("Ржавчина на пшенице", "cp1251")])
def test_a_few_rows_in_a_code_page_are_never_garbled(read, text, encoding):
    content = ("text\n" + "Aphids on the beans\n" * 300 + text).encode(encoding)
    with pytest.raises(InputError, match="name its encoding with --encoding"):
        read(content)
    assert read(content, encoding=encoding)[-1].record.state == text
