"""Each converter on invented rows in its source's format."""

import io
import json
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
from hypothesis import given
from hypothesis import strategies as st

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.choices import exam_question
from agrijev.hub_datasets.mentions import assertions, locate, tagged_rows, word_gap
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.sources import (
    agrichn,
    agrieval,
    agriner,
    agvaluate,
    bhashabench,
    ceval,
    cmmlu,
    crop,
    crop_extraction,
    dew_logiq,
    fairagro,
    seedbench,
    tmmluplus,
)


def as_json(items):
    return json.dumps(items).encode()


def as_parquet(columns, *rows):
    sink = io.BytesIO()
    pq.write_table(pa.Table.from_pylist([dict(zip(columns, row, strict=True)) for row in rows]), sink)
    return sink.getvalue()


def outcomes(rows):
    """Each row's reason for being dropped, or the names of its gold answers."""
    return [
        row.dropped or [next(c.name for c in record.candidates if c.id == record.gold) for record in row.records]
        for row in rows
    ]


def states(rows):
    return [record.state for row in rows for record in row.records]


def test_crop_quarantines_duplicate_options_and_reorders_the_rest():
    book, sink = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["id", "Question", "A", "B", "C", "D", "Answer", "level"])
    book.active.append(["1", "Rate?", "6.4 ppm", "64 ppm", "1", "2", "A", 1])
    for number in range(2, 100):
        book.active.append([str(number), "Crop? ", "oat", "rye ", "pea", "yam", "B", 1])
    book.save(sink)
    rows = list(crop.convert({crop.PATH: sink.getvalue()}))
    assert outcomes(rows) == ["duplicate options"] * 2 + [["rye"]] * 196
    for native, reordered in zip(rows[2::2], rows[3::2], strict=True):
        assert native.records[0].candidates != reordered.records[0].candidates
        assert set(native.records[0].candidates) == set(reordered.records[0].candidates)


def test_dew_logiq_hides_which_option_upstream_calls_true():
    fields = dict(zip(dew_logiq.FIELDS, ["drip", "none of the above", "furrow", "basin"], strict=True))
    items = [fields | {"problem_id": str(n), "question": "Best?", "knowledge_context": "SECRET"} for n in range(30)]
    rows = list(dew_logiq.convert({dew_logiq.PATH: as_json(items)}))
    assert outcomes(rows) == [["drip"]] * 30
    assert {row.records[0].gold for row in rows} == {"option_a", "option_b", "option_c"}
    assert {row.records[0].candidates[3].name for row in rows} == {"none of the above"}
    assert "SECRET" not in repr(rows)


def test_seedbench():
    options = "\nA. 0.7\nB. -0.7\nC. 1\nD. 2\n"
    topic = {"instruction": "Which field?\n\n- genes\n- soil\n", "question": "Loam.", "answer": "soil"}
    files = {
        "x/3-1.json": as_json(
            [
                {"question": f"A passage.\nValue?{options}", "answer": "B"},
                {"question": f"The Correct Answer is B.{options}", "answer": "B"},
                {"question": "No options", "answer": "B"},
            ]
        ),
        "x/1-2.json": as_json([{"question": f"Which?{options}", "answer": "D, B"}]),
        "x/3-5.json": as_json([topic | {"split": {"level1": "SECRET"}}]),
    }
    rows = list(seedbench.convert(files))
    assert outcomes(rows) == [
        ["-0.7"],
        "the question may state its answer",
        "the last four lines are not options A to D",
        ["no", "yes", "no", "yes"],
        ["soil"],
    ]
    assert states(rows)[0] == "A passage.\nValue?"
    assert "SECRET" not in repr(rows)


def test_agrieval():
    items = [
        ("判断", {"A": "错", "B": "对"}, "A"),
        ("多选", {"B": "乙", "A": "甲", "C": "丙"}, "AC"),
        ("单选", {"A": "甲", "B": "甲"}, "A"),
        ("单选", {"A": "甲", "B": "乙"}, "AB"),
        ("单选", {"A": "甲", "C": "乙", "D": "丙"}, "C"),
    ]
    items = [
        {"id": n, "question_type": kind, "question": "问", "options": options, "answer": answer}
        for n, (kind, options, answer) in enumerate(items)
    ]
    assert outcomes(agrieval.convert({"a.json": as_json(items), "LICENSE.txt": b""})) == [
        ["错"],
        ["yes", "no", "yes"],
        "duplicate options",
        "no usable key",
        "options are not lettered from A without a gap",
    ]


def test_exam_tables():
    columns = ["id", "question", *"ABCD", "answer"]
    table = as_parquet(columns, (7, "稻?", 1, 2, 3, 4, "C"), (8, "麦?", 1, 2, 3, 4, ""))
    for source in (tmmluplus.SOURCE, ceval.SOURCE):
        rows = list(source.convert(dict.fromkeys(source.origin.paths, table)))
        assert outcomes(rows) == [["3"], "no usable key"] * len(source.views)
        assert [row.view for row in rows[::2]] == [view.name for view in source.views]
    sink = io.BytesIO()
    with zipfile.ZipFile(sink, "w") as archive:
        for subject in ceval.SUBJECTS:
            archive.writestr(f"val/{subject}_val.csv", "id,question,A,B,C,D,answer\n0,稻?,NA,null,x,y,A\n")
    assert outcomes(ceval.convert_2023({ceval.ARCHIVE: sink.getvalue()})) == [["NA"]] * 2
    assert outcomes(cmmlu.convert({cmmlu.PATH: b",Question,A,B,C,D,Answer\n0,Q,a,b,c,d,D\n"})) == [["d"]]


def test_bhashabench_quarantine():
    table = as_parquet(
        bhashabench.COLUMNS,
        ("Kharif crop?", "rice", "oat", "rye", "pea", "A"),
        ("kharif crop", "oat", "Rice", "rye", "pea", "B"),
        ("Kharif crop?", "oat", "jute", "rye", "pea", "B"),
        ("Rabi crop?", "oat", "Oat.", "rye", "pea", "A"),
        ("Zaid crop?", "melon", None, "rye", "pea", "A"),
    )
    rows = list(bhashabench.convert({"English/test.parquet": table}))
    assert outcomes(rows) == [["rice"], "duplicate question", ["jute"], "duplicate options", "empty option"]
    assert {(row.view, row.split) for row in rows} == {("training", "train")}


def test_agriner_keeps_test_titles_out_of_training():
    def iob(*titles):
        return "\n\n".join(title.replace(" ", "\tO\n") + "\tB-R" for title in titles).encode()

    files = {
        f"{agriner.ORIGINALS}1.txt": b"Wild oat: the Kenyan case in Kenya\n\nloc: Kenya\nsol: Wild oat\nf: case\n",
        agriner.IOB.format("test"): iob("Wild Kenya"),
        agriner.IOB.format("train"): iob("Wild Kenya", "oat the case in Kenya", "Kenya in the case oat"),
        agriner.IOB.format("dev"): iob("Rust on rye"),
    }
    rows = list(agriner.convert(files))
    leak = "a test title, but for lost words"
    assert outcomes(rows[:5]) == [["location"], ["solution"], "type outside the inventory", leak, leak]
    assert states(rows)[0] == "Wild oat: the Kenyan case in [[Kenya]]"
    assert [(row.split, *states([row])) for row in rows[5:]] == [
        ("train", "Kenya in the case [[oat]]"),
        ("validation", "Rust on [[rye]]"),
    ]
    assert len({(record.question, record.candidates) for row in rows for record in row.records}) == 1


def test_fairagro():
    tokens, tags = ["Oat", "(", "Peru", ")", ",", "soil", "x"], ["B-cropSpecies", "O", "B-country", "O", "O"]
    line = f'd.txt,d-1,ro,"{tokens}","{[*tags, "B-Soil", "I-city"]}"'
    rows = list(fairagro.convert({fairagro.PATH: f"file_name,sentence_id,Language,Tokens,Labels\n{line}".encode()}))
    assert outcomes(rows) == [["crop species"], ["country"], "type outside the inventory", "span has no B- tag"]
    assert states(rows) == ["[[Oat]] (Peru), soil x", "Oat ([[Peru]]), soil x"]
    assert {(row.document, row.language) for row in rows} == {("d.txt", "en")}


def test_agrichn_keeps_spaces_and_adjacent_mentions():
    text = " \tO\n桃\tB-水果类\n桃\tB-水果类\n树\tI-水果类\n\n好\tO\n\n"
    rows = list(agrichn.convert({"dataset/dev.txt": text.encode()}))
    assert states(rows) == [" [[桃]]桃树", " 桃[[桃树]]"]
    assert [(row.id, row.dropped) for row in rows] == [("dev:0:1", ""), ("dev:0:2", ""), ("dev:1", "no mention")]


def extractions(*pairs):
    return {"x/rice_x_en.json": as_json([{"input": f"({text}) ", "output": output} for text, output in pairs])}


def test_crop_entities():
    files = extractions(
        ("Rice blast hit Rice in Mali", "{'Disease': ['Rice blast'], 'Crop Variety': ['Rice', 'Rice', 'Teff']}"),
        ("Rice blast hit Rice in Mali", "{'Disease': ['Rice blast']}"),
        ("Smut", "{'Disease': ['Smut'], 'Pest': ['Smut']}"),
        ("Rain", "{'Pest': []}"),
        ("Ed's", "{'Pest': ['Ed's']}"),
    )
    rows = list(crop_extraction.convert_entities(files))
    assert states(rows) == ["[[Rice blast]] hit Rice in Mali", "Rice blast hit [[Rice]] in Mali"]
    assert outcomes(rows[2:]) == [
        "mention not in its text",
        "repeat of an earlier row",
        *["conflicting labels"] * 2,
        "no mention",
        "labels do not parse",
    ]


def test_crop_events():
    files = extractions(
        ("Hail.", "{'Climate or Weather Event': ['SECRET']}"),
        ("Hello.", "{'No Event': ['SECRET']}"),
        ("Prices.", "{'Economics': ['x']}"),
    )
    rows = list(crop_extraction.convert_events(files))
    assert sorted(outcomes(rows)[0]) == ["no", "yes"]
    assert all(("Weather" in record.question) == (record.gold == "yes") for record in rows[0].records)
    assert outcomes(rows[1:]) == [["no"], "type outside the inventory"]
    assert "SECRET" not in repr(rows)


def test_agvaluate_takes_its_grades_from_the_qrels():
    passages = [{"pid": pid, "passage": [0, 1, 2]} for pid in ("p", "q", "r")]
    files = {
        "vocab.txt": b"sow\n##ing\n.\n",
        agvaluate.FEATURES: as_json({"pos": passages, "neg": []}),
        "data/queries/a.csv": b't,"When, to sow? "\n',
        "data/qrels/a.tsv": b"t s p 0\nt s p 0\nt s q 1\nt s q 2\nt s r -1\nt s gone 2\n",
    }
    rows = list(agvaluate.convert(files))
    assert outcomes(rows) == [
        ["not relevant"],
        "repeat of an earlier row",
        *["conflicting labels"] * 2,
        "not graded",
        "the passage's text is not released",
    ]
    assert states(rows) == ["sowing."]
    assert rows[0].records[0].question.endswith("When, to sow?")


def test_inventories_have_the_sources_sizes_and_distinct_ids():
    tables = [inventories.AGRINER, inventories.FAIRAGRO, inventories.AGRICHN, inventories.AGVALUATE]
    tables += [*inventories.CROP_ENTITIES.values(), *inventories.CROP_EVENTS.values()]
    assert [len({candidate.id for candidate in table.values()}) for table in tables] == [7, 17, 27, 3, 4, 3, 7, 7]


@given(st.sets(st.sampled_from("ABCD"), min_size=1))
def test_a_multi_select_prompt_does_not_depend_on_its_key(answers):
    ours, other = (exam_question("v", "1", "Q", list("wxyz"), key, multi_select=True) for key in (answers, {"A"}))
    assert [(r.state, r.question, r.candidates) for r in ours.records] == [
        (r.state, r.question, r.candidates) for r in other.records
    ]
    assert {letter for letter, record in zip("ABCD", ours.records, strict=True) if record.gold == "yes"} == answers


@given(st.lists(st.tuples(st.text("ab(,", min_size=1), st.sampled_from(["O", "B-R", "I-R", "B-P", "I-P"])), min_size=1))
def test_every_b_tag_gives_one_marked_record_and_two_assertions(pairs):
    tokens, tags = zip(*pairs, strict=True)
    kept = [row for row in tagged_rows(Row("v", "s"), tokens, tags, inventories.AGRINER, word_gap) if row.records]
    openings = [token for token, tag in pairs if tag[0] == "B"]
    for row, token in zip(kept, openings, strict=True):
        (record,) = row.records
        assert f"[[{token}" in record.state
        assert record.state.replace("[[", "").replace("]]", "") == row.context
        claims = {claim.gold: claim.question for claim in assertions(row).records}
        assert f"? {record.gold}:" in claims["yes"]
        assert f"? {record.gold}:" not in claims["no"]


@given(st.text("ab .", min_size=1, max_size=3), st.text("ab ."))
def test_locate_finds_any_mention_that_is_there(mention, text):
    span = locate(mention, text)
    assert text[slice(*span)] == mention if mention in text else span is None
