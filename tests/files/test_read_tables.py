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
        ("a.csv", 'state,question,candidates,crop\nRust,What?,"[1, 2]",rye\n', ["Rust"]),
        ("a.jsonl", '{"state": "Rust", "instructions": "What?", "seen": true, "farm": "F1"}', ["Rust"]),
        ("a.csv", "problem,label\n?,pest\nDry,water\n", ["?", "Dry"]),
        ("a.csv", "farmer,message\nRavi,12\nAsha,Dry\n", ["12", "Dry"]),
        ("a.csv", "text,village\n,Kitale\n", [None]),
        ("a.csv", "text\nAphids \x1b[0m \x0c x\n", ["Aphids \x1b[0m \x0c x"]),
        # Titles, and rows that only look like headers.
        ("a.csv", "Farm log,March 2024\ntext,label\nAphids,pest\n", ["Aphids"]),
        ("a.csv", "Farm log,March 2024\nfarmer,message\nRavi,Aphids\n", ["Aphids"]),
        ("a.csv", "Hotline log\nExported,2024-03-01\nid,message\n1,Aphids\n", ["Aphids"]),
        ("a.csv", "Farm log\ntext\nAphids\n", ["Aphids"]),
        ("a.csv", "text\nAphids\nQuestion\nDry\n", ["Aphids", "Question", "Dry"]),
        ("a.csv", "message,label\n\nAphids,complaint\nDry,question\n", ["Aphids", "Dry"]),
        ("a.csv", "message,village\n\nAphids,Kitale\n\nDry,Eldoret\n", ["Aphids", "Dry"]),
        ("a.csv", "Time,Message,Which village?\n2024-03-01,Aphids,Kitale\n2024-03-02,Dry,Kitale\n", ["Aphids", "Dry"]),
        # A list of texts loses none.
        ("a.txt", "Leaf symptoms\nDry canal\n", ["Leaf symptoms", "Dry canal"]),
        ("a.txt", "aphids\nDry canal\n", ["aphids", "Dry canal"]),
        ("a.txt", "Urgent question\nDry canal\n", ["Urgent question", "Dry canal"]),
        ("a.txt", "Aphids\nDry\n\nQuestion\nWhen?\n", ["Aphids", "Dry", "Question", "When?"]),
        ("a.txt", "Message\nAphids, many\ntext\n", ["Aphids, many", "text"]),
        (
            "a.txt",
            "1/3/24, 10:15 - Ann: Rust\n1/3/24, 10:16 - Bo: Dry\n",
            ["1/3/24, 10:15 - Ann: Rust", "1/3/24, 10:16 - Bo: Dry"],
        ),
        ("a.txt", "Hello, aphids\nSir, dry\n", ["Hello, aphids", "Sir, dry"]),
        ("a.txt", "Rust\nQuestion, when to sell?\nSir, dry\n", ["Rust", "Question, when to sell?", "Sir, dry"]),
        # Quoted lines that only look like rows.
        ("a.csv", 'id,text\n1,"Prices today:\n2,500 per bag"\n', ["Prices today:\n2,500 per bag"]),
        ("a.csv", 'id,text,label\n1,"Prices\n2,500 per bag",pest\n', ["Prices\n2,500 per bag"]),
        ("a.csv", 'id,village,text\n1,Kitale,"My crops\nmaize,beans,peas"\n', ["My crops\nmaize,beans,peas"]),
        ("a.csv", 'name,village,text\nAnn,Kitale,"My crops:\nmaize,beans,peas"\n', ["My crops:\nmaize,beans,peas"]),
        ("a.csv", 'text,label\n"Hello,\nRust",pest\n"\nDry\n",pest\n', ["Hello,\nRust", "\nDry\n"]),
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
        ("crop,state\nrye,Orange pustules cover the leaves\n", "state", ["Orange pustules cover the leaves"]),
        ("State,Query\nPunjab,-\nBihar,Aphids\n", "Query", ["-", "Aphids"]),
        ("State,Problem\nNational Capital Territory of Delhi,Aphids\n", "Problem", ["Aphids"]),
        ("Message,Date,Body\n1,2024-01-01,Aphids\n", "Body", ["Aphids"]),
        ("Message,Body\nMSG-1,Aphids\n", "Body", ["Aphids"]),
        ("farmer,messages,last complaint\nRavi,12,Aphids\n", "last complaint", ["Aphids"]),
        ("Messages,,March 2024\nid,farmer,comment\n1,F1,Aphids\n", "comment", ["Aphids"]),
        ("Messages,March 2024\nfarmer,problem\nF1,Aphids\n", "problem", ["Aphids"]),
        ("Messages,March 2024\nid,farmer,comment,2024\n1,F1,Aphids,3\n", "comment", ["Aphids"]),
        ("Messages,Kitale office\nfarmer,comment\nF1,Aphids\n", "comment", ["Aphids"]),
        ("Messages,Kitale office\n\nfarmer,problem\nF1,Aphids\n", "problem", ["Aphids"]),
        ("Question,What is wrong on your farm?\n\nfarmer,reply\nF1,Aphids\n", "reply", ["Aphids"]),
        ("kind,body\nvoice,Aphids\n\ntext,Dry canal\nvoice,Hens\n", "body", ["Aphids", "Dry canal", "Hens"]),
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
        '2,", The canal is dry\n3,", Calves are ill\n',
    ],
)
def test_stray_quotes_never_join_rows(read, rows):
    with pytest.raises(InputError, match="row 3: a stray quote"):
        read(f"farm,village,message\n1,Kitale,Aphids\n{rows}")


@pytest.mark.parametrize(
    ("content", "row"),
    [
        ('farm,village,message,note\n1,Kitale,Aphids\n2,",Dry\n3,",Ill\n', 3),
        ('farm,village,message,note\n1,Kitale,"Dry\n2,Kitale,Sell now"\n', 2),
        ('date\tmessage\n2024-01-01\t"Red rot\n2024-01-02\tDry\n2024-01-03\tsell now"\n', 2),
        ('farmer,message\nRavi,"Red rot\nAsha,sell now"\n', 2),
        ('text,label\n"Red rot,disease\nDry,water\nSell now",market\n', 2),
        ('text\nAphids\n"\n"\nHens\n', 3),
    ],
)
def test_stray_quotes_in_other_layouts(read, content, row):
    with pytest.raises(InputError, match=f"row {row}: a stray quote"):
        read(content)


def test_a_list_of_texts_has_a_header_that_is_named(read):
    assert [row.fields for row in read("Queja\nRoya\n", name="a.txt", text_column="queja")] == [{"Queja": "Roya"}]


@pytest.mark.parametrize(
    "content",
    [
        '{"state": "Punjab", "district": "Ludhiana", "question": "How do I stop aphids?"}',
        '{"state": "Punjab"}\n{"state": "Bihar", "question": "How do I stop aphids?"}',
    ],
)
def test_a_state_without_candidates_may_be_a_place_in_json_too(read, content):
    [row] = read('{"state": "We sprayed.", "question": "Was it done?"}', name="a.jsonl")
    assert (row.record.state, row.record.question) == ("We sprayed.", "Was it done?")
    with pytest.raises(InputError, match=r"'state'.*'question'.*--text-column"):
        read(content, name="a.jsonl")


@pytest.mark.parametrize("options", [{"labelled": True}, {"label_column": "label"}])
def test_any_json_record_may_lack_its_label(read, options):
    rows = read('{"text": "Aphids"}\n' * 40 + '{"text": "Rust", "label": "disease"}', name="a.jsonl", **options)
    assert [row.record.gold for row in rows] == [None] * 40 + ["disease"]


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
        ("Report\ncomplaint\nAphids\n", {}, "could be row 1, .* or row 2"),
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
