"""Today's code opens what earlier versions stored, and gives their answers."""

import json
import shutil
from pathlib import Path

import pytest

import agrijev
from agrijev import InputError, Record, cli
from agrijev.evaluation.run_folder import Run
from agrijev.evaluation.views import read_views
from agrijev.report.comparison import Comparison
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


@pytest.mark.parametrize("newer", [{"version": 99}, {"format": 99}])
@pytest.mark.parametrize("kind", [None, "cross-encoder", "embeddings"])
def test_an_encoder_in_a_newer_format_is_refused(newer, kind):
    note = Path("encoder/training.json")
    note.write_text(json.dumps(json.loads(note.read_text()) | newer))
    with pytest.raises(InputError, match=r"newer.*Upgrade"):
        open_system(choose_settings(None, model="encoder", system=kind))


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
def test_a_run_is_repeated_and_compared_with_its_repeat(old, arguments, capsys):
    assert cli.main([*EVALUATE, *arguments, "-o", "new"]) == 0
    for view in Run.read(old).info["views"]:
        for before, now in zip(Run.read(old).predictions(view), Run.read("new").predictions(view), strict=True):
            assert (now["id"], now["gold"], now["choice"]) == (before["id"], before["gold"], before["choice"])
            assert now.get("labels") == before.get("labels")
            assert now["probabilities"] == pytest.approx(before["probabilities"], abs=1e-4)
    assert cli.main(["report", old, "new", "-o", "report.html"]) == 0
    assert "Paired differences" in Path("report.html").read_text(encoding="utf-8")
    before = Path(old, "run.json").read_bytes()
    assert cli.main([*EVALUATE, *arguments, "-o", old]) == 1
    assert "earlier AgriJev" in capsys.readouterr().err and Path(old, "run.json").read_bytes() == before


def test_a_runs_multi_label_rows_are_reported_as_rows():
    comparison = Comparison([Run.read("run")])
    assert [row["gold"] for row in comparison.records("several")] == [["disease", "water"], ["pest"], [], ["disease"]]
    assert not comparison.is_sample("several") and comparison.about["several"]["baselines"]["majority"] == 1 / 4


def test_runs_of_one_file_compare_with_and_without_its_task_file(capsys):
    assert cli.main([*EVALUATE, "--model=light", "--data=test.csv", "--task=task.yaml", "-o", "new"]) == 0
    assert Run.read("new").info["data_sha256"] != Run.read("calibrated-run").info["data_sha256"]
    assert len(Comparison([Run.read("new"), Run.read("calibrated-run")]).records("test")) == 12
    Path("test.csv").write_text(Path("test.csv").read_text().replace("400 wheat", "400 maize"))
    assert cli.main([*EVALUATE, "--model=light", "--data=test.csv", "--task=task.yaml", "-o", "edited"]) == 0
    assert cli.main(["report", "edited", "calibrated-run", "-o", "report.html"]) == 1
    assert "different versions of test" in capsys.readouterr().err


def test_an_unfinished_training_run_goes_on(capsys):
    settings = "--dtype float32 --device cpu --set max_updates=3 --set lora_rank=1"
    command = f"train --data train.csv --task task.yaml --base base {settings} -o unfinished".split()
    assert cli.main([*command, "--set", "seed=1"]) == 1
    assert cli.main(command) == 0
    assert "Resuming after update 2" in capsys.readouterr().out
