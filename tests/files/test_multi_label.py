import csv
import json
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from agrijev import Candidate, InputError, cli
from agrijev.files.names import match_labels

CANDIDATES = (Candidate("pest", "pest"), Candidate("wet", "rain, floods"), Candidate("病", "病害"))


@pytest.mark.parametrize(
    ("cell", "ids"),
    [
        ("Pest; 病害", ("pest", "病")),
        ("pest, wet,", ("pest", "wet")),
        ("rain, floods", ("wet",)),
        ("rain, floods;pest", ("wet", "pest")),
        ("病、pest", ("病", "pest")),
        (["wet"], ("wet",)),
        ("pest wet", ("pest", "wet")),
        ("pest/wet", ("pest", "wet")),
        ("病害 / pest", ("病", "pest")),
        ("['pest', 'rain, floods']", ("pest", "wet")),
        ("['pest' 'wet']", ("pest", "wet")),
        ('["pest","\\u75c5"]', ("pest", "病")),
        ('c("pest", "wet")', ("pest", "wet")),
        ("('pest',)", ("pest",)),
        ("{pest,wet}", ("pest", "wet")),
        ("[]", ()),
        ("set()", ()),
        (["none"], ()),
        ("None", ()),
        (" ", None),
    ],
)
def test_a_cell_of_labels(cell, ids):
    assert match_labels(cell, CANDIDATES) == ids


def test_an_unknown_label_is_named():
    with pytest.raises(InputError, match="'pets' in 'wet; pets' is not a candidate"):
        match_labels("wet; pets", CANDIDATES)
    with pytest.raises(InputError, match=r"'pest\+wet' is not a candidate. Put ';' between labels"):
        match_labels("pest+wet", CANDIDATES)


def test_several_labels_through_score_train_and_evaluate(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("task.yaml").write_text("question: What?\nMulti-label: yes\ncandidates: [pest, rust]\n")
    Path("in.csv").write_text(
        "text,label\n" + "".join(f"t{n},{['pest; rust', 'none', 'rust'][n % 3]}\n" for n in range(12))
    )
    task = ["--task", "task.yaml"]
    assert (
        cli.main(["train", "--data", "in.csv", *task, "--base", str(tiny_llama), "-o", "m", "--set", "epochs=1"]) == 0
    )
    for output in ("out.csv", "out.jsonl", "out.parquet"):
        assert cli.main(["score", "in.csv", *task, "--model", "m", "-o", output]) == 0
    lines = [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]
    assert all(row["labels"] == [id_ for id_, share in row["probabilities"].items() if share > 0.5] for row in lines)
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        cells = [row["labels"] for row in csv.DictReader(file)]
    assert (
        cells
        == ["; ".join(row["labels"]) or "none" for row in lines]
        == pq.read_table("out.parquet")["labels"].to_pylist()
    )
    assert cli.main(["evaluate", "--data", "in.csv", *task, "--model", "m", "-o", "run"]) == 0
    figures = json.loads(Path("run/run.json").read_text())["views"]["in"]["metrics"]
    assert figures["records"] == 12
