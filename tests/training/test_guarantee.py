"""The promised error holds, counted by rows, for each kind of traffic. A simulated model stands in for a real one."""

from types import SimpleNamespace

import numpy as np
import pytest

from agrijev import Decision, InputError, Task
from agrijev.files.labelled import Example
from agrijev.modeling_agrijev.calibration import Calibration, log_odds
from agrijev.modeling_agrijev.decisions import calibrated
from agrijev.modeling_agrijev.review import Review, Screen
from agrijev.models.seen_texts import SeenTexts
from agrijev.training.calibrating import calibrate, calibration_rows

SINGLE = Task.parse({"question": "What?", "candidates": ["a", "b"]})
MULTI = Task.parse({"question": "Which?", "candidates": list("abcdefgh"), "multi_label": True})
SCREEN, LIMIT, TRIALS = Screen(Review(none_odds=1.0)), 0.1, 100


def row(rng, text, sure=None, wrong=None, group="", gold=None, none_score=-9.0):
    """By default, a less sure answer is more often wrong."""
    sure = rng.uniform(0, 5) if sure is None else sure
    wrong = rng.random() < 0.6 * (1 - sure / 5) ** 2 if wrong is None else wrong
    record = SINGLE.record(text, gold or "ab"[int(wrong)])
    return Example(text, record, group, "", number=text), Decision(
        "a", {}, {"a": sure, "b": 0.0}, None, None, none_score
    )


def single_labels(rng, n):
    return [row(rng, f"text {n}")]


def multi_label_rows(rng, n):
    """Nearly all of the yes/no decisions are right, and many rows are not."""
    sure = rng.uniform(0, 5)
    scores = dict.fromkeys("abcdefgh", -6.0) | {"a": 6.0, "b": -sure}
    gold = ("a", "b") if rng.random() < 0.7 * (1 - sure / 5) ** 2 else ("a",)
    return [(Example(str(n), MULTI.record(f"text {n}", gold), "", ""), Decision("a", {}, scores, None, ["a"]))]


def repeated_messages(rng, n):
    return [row(rng, "stock message", 2.5, True) if rng.random() < 0.15 else row(rng, f"text {n}")]


def grouped_rows(rng, n):
    """A farm's rows are all right or all wrong, and the farms that write most are wrong most."""
    size, sure = rng.choice([1, 1, 2, 5]), rng.uniform(0, 5)
    wrong = rng.random() < (0.5 if size == 5 else 0.25) * (1 - sure / 5) ** 2 + 0.01
    return [row(rng, f"text {n} {part}", sure, wrong, f"farm {n}") for part in range(size)]


def rows_that_fit_none(rng, n):
    """The model notices half of them."""
    if rng.random() < 0.25:
        return [row(rng, f"text {n}", rng.uniform(0, 3), gold="none", none_score=rng.choice([-9.0, 9.0]))]
    return single_labels(rng, n)


def fitted(sample, files=None):
    model = SimpleNamespace(files=files or {}, screen=SCREEN, calibration=Calibration())
    assert len(calibration_rows([example for example, _ in sample], model, LIMIT, print)) == len(sample)
    calibrate(model, [(example, {"": decision}) for example, decision in sample], LIMIT)
    return Calibration.parse(model.calibration)


@pytest.mark.parametrize("draw", [single_labels, multi_label_rows, repeated_messages, grouped_rows, rows_that_fit_none])
def test_the_error_among_accepted_rows_is_within_the_limit_in_95_calibrations_of_100(draw):
    rng = np.random.default_rng(0)
    units = [draw(rng, n) for n in range(20_000)]
    traffic = [(e, d) for unit in units for e, d in unit if not SCREEN.reason(e.record.state, d)]
    odds = np.array([log_odds(decision) for _, decision in traffic])
    odds += rng.uniform(-0.1, 0.1, len(odds))  # A later batch rounds differently.
    wrong = np.array([not decision.matches(example.record.gold) for example, decision in traffic])
    assert wrong.mean() > LIMIT
    errors, shares = [], []
    for _ in range(TRIALS):
        calibration = fitted([pair for index in rng.choice(len(units), 300, replace=False) for pair in units[index]])
        accepted = odds > calibration.threshold
        errors.append(wrong[accepted].mean() if accepted.any() else 0)
        shares.append(accepted.mean())
    assert np.mean(np.array(errors) <= LIMIT) >= 0.95
    assert np.mean(shares) > 0.1
    flags = [calibrated(e.record, d, calibration, SCREEN).needs_review for e, d in traffic[:300]]
    assert flags == [log_odds(decision) <= calibration.threshold for _, decision in traffic[:300]]


def test_a_stock_message_that_was_trained_on_and_is_still_wrong_counts():
    rng = np.random.default_rng(0)
    sample = [row(rng, f"text {n}", wrong=False) for n in range(100)] + [row(rng, "Stock!", 6, True)] * 20
    assert fitted(sample[:100]).threshold < 0 < 6 < fitted(sample, SeenTexts().file_with(["stock"])).threshold


def test_a_blank_label_is_refused():
    sample = [row(np.random.default_rng(n), f"text {n}") for n in range(100)]
    with pytest.raises(InputError, match="row 7 has no label"):
        fitted([*sample, (Example("row 7", SINGLE.record("football"), "", ""), None)])


def test_the_fewest_labels_are_counted_in_rows_and_groups():
    rng = np.random.default_rng(0)
    with pytest.raises(InputError, match="there are 8 usable labelled rows"):
        fitted([pair for n in range(8) for pair in multi_label_rows(rng, n)])
    with pytest.raises(InputError, match="worth 4 independent ones"):
        fitted([row(rng, f"text {n}", group=f"farm {n % 4}") for n in range(200)])


@pytest.mark.parametrize(("first", "second"), [("pH 5.5", "pH 55"), ("कल", "काल"), ("दिन", "दान"), ("👍", "👎")])
def test_texts_that_differ_are_not_taken_for_each_other(first, second):
    seen = SeenTexts(*SeenTexts().file_with([first]).values())
    assert f" {first.upper()}! " in seen and second not in seen
