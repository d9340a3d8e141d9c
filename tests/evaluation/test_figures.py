"""Intervals against exact tests and simulations, and the marking of each kind of row."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binom, binomtest

from agrijev import Task
from agrijev.evaluation import intervals
from agrijev.evaluation.intervals import mean_interval
from agrijev.evaluation.marking import baselines
from agrijev.evaluation.measures import accuracy, difference, measure_view
from agrijev.evaluation.views import stored_fields
from agrijev.files.labelled import Example
from agrijev.systems.system import Prediction

TASK = Task.parse({"question": "Q?", "candidates": ["a", "b", "c"]})


def rows_of(*pairs, task=TASK):
    return [
        stored_fields(Example("", task.record("", gold), str(n), "", str(n))) | vars(said)
        for n, (gold, said) in enumerate(pairs)
    ]


def paired(wins, losses, ties=0):
    """Two systems' rows, of which the first has `wins` right that the second has wrong."""
    answers = "a" * wins + "b" * losses + "a" * ties, "b" * wins + "a" * losses + "a" * ties
    return tuple(rows_of(*(("a", Prediction(choice)) for choice in each)) for each in answers)


@pytest.mark.parametrize(("wins", "losses"), [(6, 1), (5, 0), (6, 0), (9, 2), (10, 2), (19, 8), (21, 8), (0, 0)])
def test_a_difference_excludes_zero_when_the_exact_test_does_in_either_order(wins, losses):
    first, second = paired(wins, losses, ties=10)
    low, high = difference((first, second))["interval"]
    assert (low > 0) == (wins > 0 and binomtest(wins, wins + losses).pvalue < 0.05) and high > 0
    assert difference((second, first))["interval"] == [-high, -low]


def test_two_views_of_three_records_prove_little():
    first, second = paired(3, 0)
    assert difference((first, second), (first, second)) == {"difference": 1, "interval": None}
    assert accuracy(first, first)["interval"] == pytest.approx([0.025 ** (1 / 6), 1], abs=0.02)


def test_a_small_view_widens_the_mean_and_the_views_order_does_not_matter():
    small, large = paired(3, 0), paired(20, 20, 60)
    assert difference(small, large) == difference(large, small) and difference(small, large)["interval"][0] < 0


@pytest.mark.parametrize("size", [3, 12, 30])
def test_an_accuracys_interval_holds_for_every_true_value(size):
    bounds = np.array([mean_interval([[(str(n), n < right) for n in range(size)]]) for right in range(size + 1)])
    for truth in np.linspace(0.01, 0.99, 99):
        holds = (bounds[:, 0] <= truth) & (truth <= bounds[:, 1])
        assert binom.pmf(np.flatnonzero(holds), size, truth).sum() >= 0.95


@pytest.mark.parametrize("shares", [(0.05, 0.15, 0.8), (0.02, 0.96, 0.02), (0.3, 0.3, 0.4)])
def test_a_mean_difference_holds_for_small_views_of_groups_that_are_all_alike(shares, monkeypatch):
    monkeypatch.setattr(intervals, "_DRAWS", 1000)
    random, held = np.random.default_rng(0), 0
    for _ in range(300):
        views = [
            [
                (str(n), gain)
                for n, gain in enumerate(random.choice([-1, 0, 1], groups, p=shares))
                for _ in range(1 + n % 3)
            ]
            for groups in (4, 12)
        ]
        low, high = mean_interval(views, lowest=-1)
        held += low <= shares[2] - shares[0] <= high
    assert held >= 0.95 * 300


def test_a_perfect_small_sample_gets_no_certain_interval():
    rows = [row | {"question_id": row["id"]} for row in paired(12, 0)[0]]
    figures = measure_view(rows)
    assert figures["exact_match"]["interval"][0] < 0.75 and "interval" not in figures["macro_f1"]


def test_a_multi_label_row_is_right_only_as_a_whole():
    said = Prediction(labels=["b", "a"]), Prediction(labels=[]), Prediction(labels=[], review_reason="unsure")
    rows = rows_of(
        (("a", "b"), said[0]),
        (("a",), said[1]),
        ((), said[2]),
        ((), Prediction()),
        task=replace(TASK, multi_label=True),
    )
    figures = measure_view(rows)
    assert (figures["records"], figures["accuracy"], figures["invalid"]) == (4, 0.5, 1)
    assert figures["accepted"] == {"records": 3, "share": 0.75, "error": 2 / 3}
    assert figures["macro_f1"]["macro_f1"] == pytest.approx((2 / 3 + 1 + 0) / 3)


def test_a_row_labelled_none_is_right_only_if_flagged():
    accepted = Prediction("a", {"a": 0.5, "b": 0.25, "c": 0.25})
    flagged = replace(accepted, review_reason="the text fits no candidate")
    rows = rows_of(("none", flagged), ("none", accepted), ("a", accepted), ("b", flagged))
    figures = measure_view(rows)
    assert (figures["accuracy"], figures["accepted"]["error"]) == (0.5, 0.5)
    assert figures["macro_f1"]["classes"]["none"] == {"f1": 2 / 3, "support": 2}
    assert baselines(rows)["chance"] == pytest.approx(1 / 6) and "calibration" not in measure_view(rows[:2])
    named = Task.parse({"question": "Q?", "candidates": ["a", "none"]})
    assert measure_view(rows_of(("none", flagged), task=named))["accuracy"] == 0
