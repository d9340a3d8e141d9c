"""Records in JSON and Parquet, and task files."""

import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agrijev import Candidate, InputError, Record, Task
from agrijev.files import json_values
from agrijev.files.rows import read_rows
from agrijev.files.tasks import read_task

RECORD = {"state": "Rust", "question": "What?", "candidates": ["pest", "disease"]}
LINE = json.dumps(RECORD)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text('a"\\\n]},麦🌾'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab"), inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(VALUES, min_size=1, max_size=3), st.booleans(), st.sampled_from([None, 1]), st.integers(0, 90))
def test_json_reads_the_same_wherever_the_window_ends(tmp_path_factory, values, listed, indent, spare):
    records = [RECORD | {"extra": value} for value in values]
    path = tmp_path_factory.getbasetemp() / "any.json"
    path.write_text("\n".join(json.dumps(part, indent=indent) for part in ([records] if listed else records)))
    with pytest.MonkeyPatch.context() as patch:
        longest = max(len(json.dumps([record], indent=indent)) for record in records)
        patch.setattr(json_values, "MAX_ROW_CHARACTERS", longest + spare)
        assert [row.fields for row in read_rows(path)] == records


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{LINE}\n\n{LINE[:-1]}\n{LINE}", "line 3: this is not valid JSON"),
        (f"[{LINE},\n{LINE}", "ends before its list is closed"),
        (f"[{LINE}]\n[{LINE}]", "line 2: more follows"),
        (f'[{LINE},\n"Rust"]', r"record 2 \(line 2\): 'Rust' is not a record"),
        (f'{LINE}\n{{"question": "q"}}', "line 2: there is no column 'state'"),
        ('{"state": "a", "candidates": {"x": "1", "x": "2"}}', "'x' appears twice"),
        (json.dumps(RECORD | {"candidates": []}), "line 1: there are no candidates"),
        (json.dumps(RECORD | {"state": ["a"]}), "is not text"),
        (json.dumps(RECORD | {"note": "\ud83c"}), "half of a character"),
        pytest.param('{"a":' * 40 + "1" + "}" * 40, "nested more than 32", id="deep"),
        pytest.param("[" * 100_000, "nested more than 32", id="deeper"),
        pytest.param('{"state": "' + "a" * 5_000_000, "longer than", id="long"),
        pytest.param('{"n": ' + "1" * 5000 + "}", "thousands of digits", id="digits"),
    ],
)
def test_json_faults_are_named(tmp_path, content, message):
    (path := tmp_path / "a.jsonl").write_text(content)
    with pytest.raises(InputError, match=message):
        list(read_rows(path))


def test_a_record_takes_from_the_task_only_what_it_lacks(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"state": "a"}\n{"state": "b", "instructions": "Why?", "gold": 1}')
    task = Task.parse({"question": "What?", "candidates": [0, 1]})
    assert [row.record for row in read_rows(path, task)] == [
        task.record("a"),
        Record("b", "Why?", task.candidates, gold="1"),
    ]


def test_parquet(tmp_path):
    path = tmp_path / "a.parquet"
    record = RECORD | {"candidates": [{"id": "p", "name": "pest", "definition": None}], "gold": "p", "ordered": True}
    pq.write_table(pa.Table.from_pylist([record]), path)
    assert [row.record for row in read_rows(path)] == [Record("Rust", "What?", (Candidate("p", "pest"),), True, "p")]
    pq.write_table(pa.Table.from_pylist([RECORD | {"candidates": {name: "defined"}} for name in "ab"]), path)
    with pytest.raises(InputError, match=r"row 1: .* include a null"):
        list(read_rows(path))
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match="cannot be read as Parquet"):
        list(read_rows(path))


@pytest.mark.parametrize(
    "candidates",
    [
        "  no: off\n  on:\n  1.10: 007",
        "\xa0 -\xa0no:\xa0off\n  - on\n  - 1.10: 007",
        "  - no: off\n  - on\n  - 1.10: 007",
        "  - {Name: no, definition: off}\n  - name: on\n  - {id: 1.10, definition: 007}",
    ],
)
def test_task_values_are_text(tmp_path, candidates):
    (path := tmp_path / "task.yaml").write_text(f"Question: null\nordered: True\ncandidates:\n{candidates}\n")
    expected = (Candidate("no", "no", "off"), Candidate("on", "on"), Candidate("1.10", "1.10", "007"))
    assert read_task(path) == Task("null", expected, True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "not a task"),
        ("question: q\ncandidates:\n", "no candidates"),
        ("question: q\ncandidate: [a]", "Did you mean 'candidates'"),
        ("question: q\ncandidates:\n  a: x\n  a: y", "'a' appears twice"),
        ("question: q\ncandidates:\n  a: Pests: insects", "line 3: 'a: Pests: insects' is not valid YAML"),
        ("question: q\ncandidates: [a]\nordered: maybe", "'ordered' is 'maybe'"),
        pytest.param("question: q\x07" + " " * 200, "line 1: remove the control character", id="bell"),
        ("question: q\ncandidates: &a [*a]", "not valid YAML"),
        ("[a]: b", "not valid YAML"),
        ("question: Field #3 or #4?\ncandidates: [a]", "line 1, .*'#' starts a comment"),
        ("question: q\ncandidates:\n  a: grade # 1 maize", "line 3, .*'#' starts a comment"),
        ("question: q\ncandidates:\n  a: #pest tag\n  b: x", "line 3, .*'#' starts a comment"),
        ("question: q\ncandidates:\n  a: x\n  #1 grade: y", "line 4, .*'#' starts a comment"),
        ("question: q\ncandidates:\n  a: !urgent cases", "line 3, .*drops a word"),
        ("question: q\ncandidates:\n  a: &c. and so on", "line 3"),
        ("question: q\ncandidates:\n  - a\n   - b\n  - c", "line 4, .*Indent every"),
        ("question: q\ncandidates: {a: Insects, mites, b: Rust}", "the comma before 'mites'"),
        pytest.param("candidates: " + "[" * 600, "nested too deeply", id="deep"),
    ],
)
def test_task_faults_are_named(tmp_path, content, message):
    (path := tmp_path / "task.yaml").write_text(content)
    with pytest.raises(InputError, match=f"task.yaml.*{message}"):
        read_task(path)


def test_comments_quoted_hashes_and_aliases_are_read(tmp_path):
    (path := tmp_path / "task.yaml").write_text(
        "#1 task\nquestion: 'Field #3?' #note\nordered: no #note\ncandidates: #note\n"
        "  a: &same C#1  # note\n  #old: gone\n  b: *same\n  c: |-\n    grade #1\n"
    )
    expected = (Candidate("a", "a", "C#1"), Candidate("b", "b", "C#1"), Candidate("c", "c", "grade #1"))
    assert read_task(path) == Task("Field #3?", expected)


def test_a_question_mark_in_braces_is_text(tmp_path):
    (path := tmp_path / "task.yaml").write_text(
        "text: [crop, query]   # the model reads both, each under its column's name\nquestions:\n"
        "  urgent: {question: Today? Or later ?, candidates: [yes, no, maybe?]}\n"
    )
    task = read_task(path)
    urgent = task.questions["urgent"]
    assert (list(task.text), urgent.question) == (["crop", "query"], "Today? Or later ?")
    assert [each.id for each in urgent.candidates] == ["yes", "no", "maybe?"]


def test_the_manuals_tasks_are_read_as_typed(tmp_path):
    root = Path(__file__).parents[2]
    pages = "".join(page.read_text(encoding="utf-8") for page in [root / "README.md", *root.glob("docs/*.md")])
    blocks = [block for block in re.findall(r"(?s)```yaml\n(.*?)```", pages) if re.search("(?m)^questions?:", block)]
    assert len(blocks) > 1
    for block in blocks:
        (path := tmp_path / "task.yaml").write_text(block, encoding="utf-8")
        asked = [task.question for task in read_task(path).questions.values()]
        assert asked == re.findall(r"question: (.*?\?)", block)


def test_aliases_that_multiply_are_refused_in_few_words(tmp_path):
    value = "x" * 80
    for level in range(7):
        value = f"[&a{level} {value}{f', *a{level}' * 11}]"
    (path := tmp_path / "task.yaml").write_text(f"question: {value}\ncandidates: [a]")
    with pytest.raises(InputError, match="too large with its aliases") as error:
        read_task(path)
    assert len(str(error.value)) < 400
