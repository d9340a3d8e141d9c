"""Today's code opens what earlier versions stored, and gives their answers."""

import json
import shutil
from pathlib import Path

import pytest

import agrijev
from agrijev import InputError, Record, cli
from agrijev.evaluation.run_folder import Run
from agrijev.evaluation.views import read_views
from agrijev.systems import open_system
from agrijev.systems.choosing import choose_settings

EVALUATE = ["evaluate", "--dtype=float32", "--device=cpu", "--timed=0"]


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("stored"), tmp_path / "stored"))


def replay(name, answer):
    pairs = [json.loads(line) for line in Path(f"{name}.answers.jsonl").read_bytes().splitlines()]
    for pair, given in zip(pairs, answer([pair["record"] for pair in pairs]), strict=True):
        expected = pair["answer"]
        assert given.choice == expected["choice"]
        assert given.scores == pytest.approx(expected["scores"], abs=1e-4)
        assert given.probabilities == pytest.approx(expected["probabilities"], abs=1e-4)
        assert getattr(given, "labels", None) == expected.get("labels")
        assert bool(given.review_reason) == bool(expected.get("review_reason"))


@pytest.mark.parametrize("name", ["light", "merged", "calibrated", "format-1"])
def test_a_checkpoint_gives_its_answers_and_keeps_them_when_saved_again(name):
    if name == "merged":
        shutil.rmtree("base")
    model = agrijev.load(name, dtype="float32", device="cpu")
    replay(name, model.score_records)
    model.save_pretrained("again")
    replay(name, agrijev.load("again", dtype="float32", device="cpu").score_records)


def test_a_calibrated_checkpoint_keeps_its_inventory_and_knows_the_texts_that_it_saw():
    with pytest.raises(InputError, match="inventory"):
        agrijev.load("calibrated").score("rust", "What is the problem?", ["pest", "hail"])
    assert cli.main([*EVALUATE, "--model=calibrated", "--data=train.csv", "--data=test.csv", "-o", "new"]) == 0
    assert [view["trained_on"] for view in Run.read("new").info["views"].values()] == [64, 0]


def test_an_encoder_gives_its_answers():
    system = open_system(choose_settings(None, model="encoder", device="cpu"))
    replay("encoder", lambda records: system.predict([Record.parse(record) for record in records]))


def test_views_keep_their_records_and_hashes():
    run, views = Run.read("run"), read_views(Path("views"), [])
    assert [view.name for view in views] == ["crop", "crop_reordered"]
    for view in views:
        assert view.about["sha256"] == run.info["data_sha256"][view.name]
        assert view.about["baselines"] == run.info["views"][view.name]["baselines"]
        assert [item.record for item in view.items] == [Record.parse(row) for row in run.predictions(view.name)]


@pytest.mark.parametrize(
    ("old", "arguments"),
    [
        ("run", ["--model=light", "--views=views", "--data=several.csv", "--task=several.yaml"]),
        ("calibrated-run", ["--model=calibrated", "--data=test.csv"]),
    ],
)
def test_a_run_is_repeated_and_compared_with_its_repeat(old, arguments):
    assert cli.main([*EVALUATE, *arguments, "-o", "new"]) == 0
    for view in Run.read(old).info["views"]:
        for before, now in zip(Run.read(old).predictions(view), Run.read("new").predictions(view), strict=True):
            assert (now["id"], now["gold"], now["choice"]) == (before["id"], before["gold"], before["choice"])
            assert now["probabilities"] == pytest.approx(before["probabilities"], abs=1e-4)
    assert cli.main(["report", old, "new", "-o", "report.html"]) == 0
    assert "Paired differences" in Path("report.html").read_text(encoding="utf-8")
