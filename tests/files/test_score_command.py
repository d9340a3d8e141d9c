"""`agrijev score` from file to file, mostly with a keyword model that records what it is asked."""

import csv
import datetime
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from agrijev import Decision, InputError, cli
from agrijev.files.options import ReadOptions
from agrijev.files.rows import read_rows
from agrijev.files.tasks import read_task
from agrijev.runner import runner
from agrijev.runner.journal import open_journal

FORMATS = ["csv", "tsv", "xlsx", "jsonl", "json", "parquet"]


class KeywordModel:
    def __init__(self):
        self.fingerprint, self.may_flag = "one", False
        self.loads, self.calls, self.interrupt_at = 0, [], None

    @property
    def seen(self):
        return [state for call in self.calls for state in call]

    def plan(self, record):
        if record.state == "too long":
            raise InputError("it is over the token limit.")
        return SimpleNamespace(record=record, prompts=[record])

    def decide(self, plans):
        records = [plan.record for plan in plans]
        if any(record.state == self.interrupt_at for record in records):
            raise KeyboardInterrupt
        self.calls.append([record.state for record in records])
        return [self.by_keyword(record) for record in records]

    def by_keyword(self, record):
        ids = [candidate.id for candidate in record.candidates]
        choice = next((id_ for id_ in ids if id_ in record.state), ids[0])
        probabilities = {id_: 0.75 if id_ == choice else 0.25 for id_ in ids}
        reason = "another script" if self.may_flag and not record.state.isascii() else None
        return Decision(choice, probabilities, probabilities, reason)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("task.yaml").write_text("question: What?\ncandidates: [pest, rust]\n")


@pytest.fixture
def model(monkeypatch):
    model = KeywordModel()

    def load(name, **options):
        model.loads += 1
        return model

    monkeypatch.setattr("agrijev.models.loading.load", load)
    return model


def score(source="in.csv", *options, output=None, task="task.yaml"):
    return cli.main(["score", source, *options, *["--task", task] * bool(task), *["-o", output] * bool(output)])


def write_csv(*rows):
    with Path("in.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def write_texts(texts):
    write_csv(["text"], *([text] for text in texts))


def fields(name):
    return [row.fields for row in read_rows(Path(name), read_task(Path("task.yaml")))]


def names():
    return sorted(path.name for path in Path().iterdir())


def test_outputs_and_counts(model, capsys):
    write_csv(["id", "text", "gold"], ["007", "rust", "Rust"], ["0.50", "", "pest"], ["NA", "麦", "rust"])
    assert score(output="out.csv") == 0
    assert Path("out.csv").read_text(encoding="utf-8").splitlines() == [
        "\ufeffid,text,gold,choice,probability,p(pest),p(rust)",
        "007,rust,Rust,rust,0.75,0.25,0.75",
        "0.50,,pest,,,,",
        "NA,麦,rust,pest,0.75,0.75,0.25",
    ]
    assert (
        "Scored 2 rows.\nKept 1 row with a blank text, unscored.\nMarked 0 rows for review (0%).\n"
        "Accuracy: 0.500 (1 of 2" in capsys.readouterr().out
    )
    assert model.seen == ["rust", "麦"]
    model.may_flag = True
    assert score(output="out.jsonl") == 0
    assert [list(row.values())[3:] for row in fields("out.jsonl")] == [
        ["rust", False, None, {"pest": 0.25, "rust": 0.75}],
        [None, True, "the text is blank", None],
        ["pest", True, "another script", {"pest": 0.75, "rust": 0.25}],
    ]
    assert names() == ["in.csv", "out.csv", "out.jsonl", "task.yaml"]


@pytest.mark.parametrize("suffix", FORMATS)
def test_text_survives_every_format(model, suffix):
    texts = ["[masked]", "NA", "007", "-0.50", "#N/A", " two\nlines\t", '"a", b', "\x1b[31m麦🌾", "_x000D_", "<r>a</r>"]
    texts += ["-ve", "'-ve", "''=1", "'+254 7", "'tis", "_x00E9_"]
    Path("in.json").write_text(json.dumps([{"text": text} for text in texts]))
    assert score("in.json", output=f"out.{suffix}") == 0
    assert [row["text"] for row in fields(f"out.{suffix}")] == texts


@pytest.mark.parametrize("suffix", FORMATS)
def test_records_can_be_scored_again_from_every_format(model, suffix):
    records = [
        {"state": "b", "question": "Q?", "candidates": {"a": "first", "b": "second"}, "n": 2**70},
        {"state": "x", "question": "R?", "candidates": ["x", "b"], "ordered": True, "n": float("nan"), "gold": "x"},
    ]
    Path("in.json").write_text(json.dumps(records))
    assert score("in.json", output=f"out.{suffix}", task=None) == 0
    first, again = (list(read_rows(Path(name))) for name in ("in.json", f"out.{suffix}"))
    assert [row.record for row in again] == [row.record for row in first]
    assert [str(row.fields["n"] or "") for row in again] == [str(2**70), ""]
    if "json" not in suffix:
        assert [bool(row.fields["p(a)"]) for row in again] == [True, False]


def test_many_inventories_share_one_column(model):
    lines = (json.dumps({"state": "s", "question": "q", "candidates": [f"a{i}", f"b{i}"]}) for i in range(51))
    Path("in.jsonl").write_text("\n".join(lines))
    assert score("in.jsonl", output="out.csv", task=None) == 0
    assert json.loads(fields("out.csv")[50]["probabilities"]) == {"a50": 0.75, "b50": 0.25}


def test_text_is_never_a_formula(model):
    write_csv(["text", "=name"], ["=SUM(1)", "@a"], ["-2+3", "+86 138"])
    assert score(output="out.csv") == score(output="out.xlsx") == 0
    assert [row[:2] for row in csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())] == [
        ["text", "'=name"],
        ["'=SUM(1)", "'@a"],
        ["'-2+3", "+86 138"],
    ]
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("B1", "A2")] == [("=name", "s"), ("=SUM(1)", "s")]


def test_types_survive_within_a_format(model):
    book, day = openpyxl.Workbook(), datetime.datetime(2024, 3, 1)
    book.active.append(["text", "area", "day"])
    book.active.append(["rust", 0.504, day])
    book.active["B2"].number_format = "0.00"
    book.save("in.xlsx")
    assert score("in.xlsx", output="out.xlsx") == 0
    _, area, date, *_ = openpyxl.load_workbook("out.xlsx").active[2]
    assert (area.value, area.number_format, date.value) == (0.504, "0.00", day)
    table = pa.table({"text": ["rust"], "n": pa.array([1], pa.int8()), "day": [day], "tags": [[{"a": 1}]]})
    pq.write_table(table, "in.parquet")
    assert score("in.parquet", output="out.parquet") == 0
    assert pq.read_table("out.parquet").select(table.column_names).to_pylist() == table.to_pylist()
    assert pq.read_schema("out.parquet").field("n").type == pa.int8()


def test_earlier_results_are_kept_beside_new_ones(model):
    write_csv(["text", "Choice", "previous_choice", "p(old)"], ["rust", "corrected", "older", "1"])
    assert score(output="out.csv") == 0
    assert list(fields("out.csv")[0].items())[1:5] == [
        ("previous_Choice", "corrected"),
        ("previous_previous_choice", "older"),
        ("previous_p(old)", "1"),
        ("choice", "rust"),
    ]


@pytest.mark.parametrize("suffix", FORMATS)
def test_each_scoring_moves_the_earlier_ones_back(model, suffix):
    write_texts(["a"])
    source = "in.csv"
    for name in ("first", "second", "third"):
        Path("task.yaml").write_text(f"question: What?\ncandidates: [{name}, other]\n")
        assert score(source, output=f"{name}.{suffix}") == 0
        source = f"{name}.{suffix}"
    [row] = fields(source)
    assert [row[f"{'previous_' * age}choice"] for age in range(3)] == ["third", "second", "first"]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("column", ["choice", "labels"])
def test_a_models_answers_are_labels_only_when_named(model, suffix, column):
    several = column == "labels"
    Path("task.yaml").write_text(f"question: What?\ncandidates: [-ve, +ve]\nmulti_label: {several}\n")
    model.by_keyword = lambda record: Decision("-ve", {"-ve": 0.9, "+ve": 0.1}, {}, labels=["-ve"] if several else None)
    write_csv(["complaint"], ["- a line"])
    assert score(output=f"out.{suffix}") == 0
    path, task = Path(f"out.{suffix}"), read_task(Path("task.yaml"))
    with pytest.raises(InputError, match=f"a model's answers.*--label-column {column}"):
        list(read_rows(path, task, labelled=True))
    [row] = read_rows(path, task, ReadOptions(label_column=column), labelled=True)
    assert (row.record.state, row.record.gold) == ("- a line", ("-ve",) if several else "-ve")


def test_the_printed_table_is_plain_text(model, capsys):
    write_texts(["[bold]rust[/x] :smile:", "\x1b[2J\x9b\u202e a\nb"])
    assert score() == 0
    assert capsys.readouterr().out.splitlines() == [
        "row  choice  probability  text",
        "  2  rust          0.750  [bold]rust[/x] :smile:",
        r"  3  pest          0.750  \x1b[2J\x9b\u202e a b",
        "",
        "category  rows  share  to review",
        "pest         1    50%          0",
        "rust         1    50%          0",
        "",
        "Scored 2 rows.",
        "Marked 0 rows for review (0%).",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "there is no file"),
        (["task.yaml"], "not in a known format"),
        (["in.csv", "-o", "out.pdf"], "not in a known format"),
        (["in.csv", "-o", "./in.csv", "--overwrite"], "is also the input"),
        (["in.csv", "-o", "old.csv"], "--overwrite"),
        (["in.csv", "-o", "old.csv/out.csv"], "cannot write in"),
        (["in.csv", "-o", "out.xlsx"], "row 3: 'text' is longer than the 32,767"),
        (["in.csv", "-o", "out.csv", "--label-column", "kind"], "row 3: the label 'weed'"),
    ],
)
def test_faults_come_before_the_model_and_change_nothing(model, capsys, arguments, message):
    write_csv(["text", "kind"], ["a", "pest"], ["a" * 40_000, "weed"])
    Path("old.csv").write_text("old")
    assert score(*arguments) == 1
    assert message in capsys.readouterr().err
    assert (model.loads, names(), Path("old.csv").read_text()) == (0, ["in.csv", "old.csv", "task.yaml"], "old")


def test_a_tuned_model_brings_its_task(model, capsys, monkeypatch):
    write_texts(["rust"])
    assert score(task=None) == 1
    assert "--task" in capsys.readouterr().err
    monkeypatch.setattr("agrijev.models.loading.stored_task", lambda name: read_task(Path("task.yaml")))
    assert score(task=None, output="out.csv") == 0
    assert fields("out.csv")[0]["choice"] == "rust"


def test_resume_after_mending_a_row(model, capsys):
    write_texts(["a", "b", "c", "too long", "z"])
    assert score(output="out.csv") == 1
    assert "in.csv, row 5: it is over the token limit.\nFinished rows are kept" in capsys.readouterr().err
    assert (model.seen, names()) == (["a", "b", "c"], ["in.csv", "out.csv.resume", "task.yaml"])
    write_texts(["new", "a", "b rust", "c", "short", "z", "z"])
    assert score(output="out.csv") == 0
    assert model.seen[3:] == ["b rust", "new", "short", "z"]
    assert [row["choice"] for row in fields("out.csv")] == ["pest", "pest", "rust", *["pest"] * 4]
    assert names() == ["in.csv", "out.csv", "task.yaml"]


@pytest.mark.parametrize("change", [None, "model", "question: Why?", "question: What?\nordered: true"])
def test_resume_never_gives_a_stale_answer(model, change):
    write_texts("abcdef")
    model.interrupt_at = "f"
    assert score(output="out.csv") == 130
    model.interrupt_at, finished, model.calls = None, model.seen, []
    if change == "model":
        model.fingerprint = "two"
    elif change:
        Path("task.yaml").write_text(f"{change}\ncandidates: [pest, rust]\n")
    assert score(output="out.csv") == 0
    assert finished
    assert model.seen == [text for text in "abcdef" if change or text not in finished]


def test_a_journal_in_use_or_damaged_is_left_alone(model, capsys):
    write_texts("a")
    with open_journal(Path("out.csv")):
        assert score(output="out.csv") == 1
        assert "another run is writing" in capsys.readouterr().err
        assert "out.csv.resume" in names()
    Path("out.csv.resume").write_text("not a journal" * 20)
    assert score(output="out.csv") == 1
    assert "is damaged" in capsys.readouterr().err


def test_an_input_edited_during_the_run_is_noticed(model, capsys):
    write_texts("abc")
    model.plan = lambda record: write_texts("abcd") or KeywordModel().plan(record)
    assert score(output="out.csv") == 1
    assert "changed while it was being scored" in capsys.readouterr().err


@pytest.mark.parametrize(("seconds", "rows", "most_calls"), [(5.0, 9, 9), (0.0003, 6000, 9)])
def test_chunks_follow_the_speed_of_the_model(model, monkeypatch, seconds, rows, most_calls):
    monkeypatch.setattr(runner, "time", SimpleNamespace(perf_counter=lambda: len(model.seen) * seconds))
    write_texts(range(rows))
    assert score(output="out.jsonl") == 0
    assert len(model.calls) <= most_calls
    assert max(map(len, model.calls[1:])) * seconds <= 1.5 * runner.CHUNK_SECONDS


def test_texts_that_begin_alike_are_scored_together_and_written_in_order(model, monkeypatch):
    monkeypatch.setattr("agrijev.jobs.MAX_CHUNK_ROWS", 4)
    texts = ["my rust", "a pest", "my pest", "a rust", "the rust", "a bug"]
    write_texts(texts)
    assert score(output="out.csv") == 0
    assert model.seen == ["a pest", "a rust", "my pest", "my rust", "a bug", "the rust"]
    written = [(row["text"], row["choice"]) for row in fields("out.csv")]
    assert written == [(text, "rust" if "rust" in text else "pest") for text in texts]


def test_a_closed_pipe_ends_quietly():
    write_texts(["some text"] * 20_000)
    program = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parent)!r}); import test_score_command as t\n"
        "sys.modules['agrijev.models.loading'] = t.SimpleNamespace(load=lambda name, **options: t.KeywordModel())\n"
        "sys.exit(t.score('in.csv', '--text-column', 'text'))"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_real_model_gives_what_it_gives_in_python(tiny_base):
    import agrijev

    texts = ["Aphids on beans", "小麦锈病", "Orange pustules on the leaves"]
    write_texts(texts)
    assert score("in.csv", "--model", str(tiny_base), "--dtype", "float32", output="out.jsonl") == 0
    task = read_task(Path("task.yaml"))
    expected = agrijev.load(str(tiny_base), dtype="float32").score_records([task.record(text) for text in texts])
    for row, decision in zip(fields("out.jsonl"), expected, strict=True):
        assert row["probabilities"] == pytest.approx(decision.probabilities, abs=1e-4)
