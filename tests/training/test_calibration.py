import csv
import json
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit, softmax

import agrijev
from agrijev import InputError, cli
from agrijev.metrics import compute_calibration
from agrijev.training import thresholds

# The chance of a wrong answer, by sureness from 0 to 1.
ERRORS = {
    "falling": lambda sure: 0.4 * (1 - sure) ** 3,
    "just over the limit": lambda sure: np.full_like(sure, 0.051),
    "confidently wrong": lambda sure: np.where(sure > 0.9, 0.3, 0.15 * (1 - sure) ** 2),
}


def simulate(error, labels, trials=600):
    """For each trial, the true share accepted and the true error among those."""
    rng, grid = np.random.default_rng(0), np.linspace(0, 1, 4001)
    outcomes = []
    for _ in range(trials):
        sure = rng.random(labels)
        accepted = grid > thresholds.fit_threshold(sure, rng.random(labels) < error(sure), 0.05)
        outcomes.append((accepted.mean(), error(grid)[accepted].mean() if accepted.any() else 0))
    return np.array(outcomes).T


@pytest.mark.parametrize("labels", [59, 150, 500, 3000])
@pytest.mark.parametrize("shape", ERRORS)
def test_the_error_is_over_the_limit_in_at_most_one_trial_in_twenty(shape, labels):
    _, errors = simulate(ERRORS[shape], labels)
    assert (errors > 0.05).mean() <= 0.05 + 2 * (0.05 * 0.95 / len(errors)) ** 0.5


def test_500_labels_at_90_percent_accept_over_half():
    shares, _ = simulate(ERRORS["falling"], 500)
    assert (shares >= 0.5).mean() > 0.9


def test_59_right_answers_are_just_enough_and_ties_stay_together():
    assert thresholds.labels_needed(0.05) == 59
    assert thresholds.fit_threshold(np.arange(59.0), np.zeros(59), 0.05) == thresholds.ACCEPT_ALL
    assert thresholds.fit_threshold(np.arange(58.0), np.zeros(58), 0.05) == thresholds.ACCEPT_NONE
    assert thresholds.fit_threshold(np.ones(400), np.arange(400) >= 300, 0.05) == thresholds.ACCEPT_NONE


def test_the_temperature_is_recovered_and_a_few_hits_give_no_certainty():
    rng = np.random.default_rng(0)
    logits = 2 * rng.normal(size=(3000, 4))
    golds = [rng.choice(list("abcd"), p=shares) for shares in softmax(logits, axis=1)]
    scores = [dict(zip("abcd", 3 * row, strict=True)) for row in logits]
    assert thresholds.fit_temperature(list(zip(scores, golds, strict=True))) == pytest.approx(3, rel=0.06)
    assert expit(4 / thresholds.fit_temperature([({"a": 4, "b": 0}, "a")] * 10)) == pytest.approx(11 / 12, abs=1e-3)


def test_calibration_error_and_brier_score_by_hand():
    result = compute_calibration([{"a": 0.9, "b": 0.1}, {"a": 1.0, "b": 0.0}, {"a": 0.4, "b": 0.6}], ["a", "b", "b"])
    assert result["ece"] == pytest.approx((2 * abs(0.95 - 0.5) + abs(0.6 - 1)) / 3)
    assert result["brier"] == pytest.approx((0.02 + 2 + 0.32) / 3)


@pytest.fixture
def labelled(tiny_llama, tmp_path, monkeypatch):
    """200 rows on which the model is right, except for its 50 least sure."""
    monkeypatch.chdir(tmp_path)
    Path("task.yaml").write_text("question: What?\ncandidates: [pest, rust]\n")
    model = agrijev.load(tiny_llama, dtype="float32")
    decisions = {f"text {n}": model.score(f"text {n}", "What?", ["pest", "rust"]) for n in range(200)}
    ranked = sorted(decisions, key=lambda text: max(decisions[text].probabilities.values()))
    labels = {
        text: (min if rank < 50 else max)(decisions[text].scores, key=decisions[text].scores.get)
        for rank, text in enumerate(ranked)
    }
    Path("labels.csv").write_text("text,label\n" + "".join(f"{text},{label}\n" for text, label in labels.items()))
    return decisions


def calibrate(model, *options, output="out"):
    files = ["--data", "labels.csv", "--task", "task.yaml", "--output", output]
    return cli.main(["calibrate", "--model", str(model), "--dtype", "float32", *files, *options])


def test_a_calibrated_checkpoint_marks_the_unsure_and_keeps_raw_scores(tiny_llama, labelled, capsys):
    assert calibrate(tiny_llama) == 0
    assert "at most 5%, with 95% confidence" in capsys.readouterr().out
    assert (
        cli.main(
            ["score", "labels.csv", "--task", "task.yaml", "--model", "out", "--dtype", "float32", "-o", "out.csv"]
        )
        == 0
    )
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        flags = [row["needs_review"].lower() == "true" for row in csv.DictReader(file)]
    assert flags == sorted(flags, reverse=True) and 45 <= sum(flags) <= 50
    model, surest = (
        agrijev.load("out", dtype="float32"),
        max(labelled, key=lambda t: max(labelled[t].probabilities.values())),
    )
    decision = model.score(surest, "What?", ["pest", "rust"])
    assert decision.scores == pytest.approx(labelled[surest].scores, abs=1e-4) and not decision.needs_review
    gap = decision.scores["pest"] - decision.scores["rust"]
    assert decision.probabilities["pest"] == pytest.approx(expit(gap / model.calibration.temperature))
    other = model.system_one(
        surest, {"q": {"type": "choice", "instructions": "What?", "criteria": {"pest": "", "hail": ""}}}
    )
    assert "another question or other candidates" in other["q"]["x_review_reason"]
    with pytest.raises(InputError, match="Calibrate it again"):
        model.rotations = 2


def test_too_few_labels_say_how_many_are_needed(tiny_llama, labelled, capsys):
    assert calibrate(tiny_llama, "--max-error", "0.01") == 1
    assert "needs at least 299, so label 99 more" in capsys.readouterr().err
    assert not Path("out").exists()


def test_training_fits_only_a_temperature_and_its_rows_cannot_calibrate(tiny_llama, labelled, capsys):
    assert calibrate(tiny_llama, output="first") == 0
    files = ["--data", "labels.csv", "--task", "task.yaml"]
    assert cli.main(["train", *files, "--base", "first", "--output", "tuned", "--set", "max_updates=1"]) == 0
    assert "threshold for review does not hold after training" in capsys.readouterr().err
    calibration = json.loads(Path("tuned/config.json").read_text())["calibration"]
    assert (calibration["records"], calibration["threshold"]) == (40, None)
    assert calibrate("tuned") == 1
    assert "160 rows that the model was trained on" in capsys.readouterr().err
    assert cli.main(["evaluate", *files, "--model", "tuned", "--output", "run", "--timed", "0"]) == 0
    assert "160 WERE IN ITS TRAINING DATA" in capsys.readouterr().out
