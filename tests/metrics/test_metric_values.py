import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, f1_score

from agrijev.metrics import (
    BLOCKS,
    PAPER_VIEWS,
    compute_accuracy,
    compute_exact_match,
    compute_macro_f1,
    compute_view_mean_accuracy,
)
from agrijev.metrics.view_mean_accuracy.view_means import FULL_SIZES, PAPER_RECORDS

LABELS = list("abcde")
ROWS = st.lists(
    st.tuples(st.sampled_from([*"abcd", "junk", ""]), st.sampled_from("abc"), st.sampled_from("xyz")), min_size=1
)
EVERY_METRIC = [
    compute_accuracy,
    lambda predictions, references, **more: compute_macro_f1(predictions, references, LABELS, **more),
    lambda predictions, references, **more: compute_exact_match(
        predictions, references, list("uvwxyz")[: len(references)], **more
    ),
    lambda predictions, references, **more: compute_view_mean_accuracy(predictions, references, references, **more),
]


@given(ROWS)
def test_macro_f1_agrees_with_scikit_learn(rows):
    predictions, references, _ = zip(*rows, strict=True)
    expected = f1_score(references, predictions, labels=LABELS, average=None, zero_division=0)
    result = compute_macro_f1(predictions, references, LABELS)
    assert result["macro_f1"] == pytest.approx(expected.mean())
    assert [entry["f1"] for entry in result["classes"].values()] == pytest.approx(expected)
    assert result["invalid"] == sum(prediction not in LABELS for prediction in predictions)


@given(ROWS)
def test_accuracies_agree_with_scikit_learn(rows):
    predictions, references, views = map(np.array, zip(*rows, strict=True))
    each = [accuracy_score(references[views == view], predictions[views == view]) for view in set(views)]
    result = compute_view_mean_accuracy(predictions, references, views)
    assert result["view_mean_accuracy"] == pytest.approx(np.mean(each))
    assert compute_accuracy(predictions, references)["accuracy"] == accuracy_score(references, predictions)


@given(ROWS)
def test_exact_match_needs_every_decision(rows):
    failed = {question for prediction, reference, question in rows if prediction != reference}
    result = compute_exact_match(*zip(*rows, strict=True))
    assert result["exact_match"] == pytest.approx(1 - len(failed) / len({row[2] for row in rows}))


def test_invalid_predictions_stay_in_the_denominator():
    predictions, references = [None, float("nan"), "z", "a"], ["a"] * 4
    assert compute_accuracy(predictions, references)["accuracy"] == 0.25
    assert compute_macro_f1(predictions, references, ["a", "b"])["macro_f1"] == pytest.approx(0.2)  # (2/5 + 0) / 2


def suite(**changes):
    """The paper's suite at full size, with every answer right but those of `crop`."""
    sizes = dict.fromkeys(PAPER_VIEWS, 100) | FULL_SIZES
    sizes["agrieval"] += PAPER_RECORDS - sum(sizes.values())
    views = [view for view, size in (sizes | changes).items() for _ in range(size)]
    return ["b" if view == "crop" else "a" for view in views], ["a"] * len(views), views


def test_the_papers_mean_and_blocks():
    result = compute_view_mean_accuracy(*suite(crop_reordered=5043, typing=10))
    assert result["paper_mean"] == result["view_mean_accuracy"] == pytest.approx(16 / 17)
    assert [len(views) for views in BLOCKS.values()] == [4, 1, 3, 5, 1, 2, 1]
    assert [block["accuracy"] for block in result["blocks"].values()] == [0.75, 1, 1, 1, 1, 1, 1]
    assert result["seedbench_mean"] == 1
    assert result["views"]["crop_reordered"] == {"accuracy": 1, "records": 5043}


@pytest.mark.parametrize("changes", [{"agvaluate": 0}, {"ceval_plant_protection": 22}, {"agrieval": 1410}])
def test_an_incomplete_suite_has_no_paper_mean(changes):
    result = compute_view_mean_accuracy(*suite(**changes))
    assert result["paper_mean"] is None
    assert result["view_mean_accuracy"] > 0.9


def test_a_block_with_a_gap_has_no_mean():
    result = compute_view_mean_accuracy(*suite(seedbench_3_5=0, agriner=5), partial=["agvaluate"])
    assert (result["missing_views"], result["partial_views"]) == (["seedbench_3_5"], ["agriner", "agvaluate"])
    assert result["seedbench_mean"] is None
    unknown = [name for name, block in result["blocks"].items() if block["accuracy"] is None]
    assert unknown == ["seed_science", "entity_typing", "passage_relevance"]


def test_the_reordered_view_alone_has_an_accuracy_and_no_mean():
    result = compute_view_mean_accuracy(["a"], ["a"], ["crop_reordered"])
    assert (result["view_mean_accuracy"], result["views"]["crop_reordered"]["accuracy"]) == (None, 1)


@pytest.mark.parametrize("metric", EVERY_METRIC)
@pytest.mark.parametrize(
    ("predictions", "references", "more", "message"),
    [
        ([], [], {}, "no records"),
        (["a"], ["a", "b"], {}, "1 predictions, 2 references"),
        (["a"], ["a"], {"groups": ["g", "h"]}, "2 groups"),
        ("ab", ["a", "b"], {}, "list of strings"),
        (["a", 1], ["a", "b"], {}, r"predictions\[1\] is 1"),
        (["a", "a"], ["a", None], {}, r"references\[1\] is None"),
        (["a"], ["a"], {"confidence": 95}, "such as 0.95"),
        (["a"], ["a"], {"resamples": 0}, "such as 1000"),
    ],
)
def test_bad_input_is_named(metric, predictions, references, more, message):
    with pytest.raises(ValueError, match=message):
        metric(predictions, references, **more)


@pytest.mark.parametrize(
    ("labels", "message"), [([], "empty"), (["a", "a"], "'a' more than once"), (["b"], r"references\[0\] is 'a'")]
)
def test_a_bad_inventory_is_named(labels, message):
    with pytest.raises(ValueError, match=message):
        compute_macro_f1(["a"], ["a"], labels)


def test_a_question_cannot_span_groups():
    with pytest.raises(ValueError, match="'q' is in two groups"):
        compute_exact_match(["a", "a"], ["a", "a"], ["q", "q"], groups=["g", "h"])


def test_repeating_records_within_groups_does_not_narrow_the_interval():
    predictions, groups = ["a"] * 280 + ["b"] * 120, [str(n) for n in range(400)]
    margin = 1.96 * (0.7 * 0.3 / 400) ** 0.5
    for copies in (1, 10):
        result = compute_accuracy(predictions * copies, ["a"] * 400 * copies, groups=groups * copies)
        assert result["interval"] == pytest.approx([0.7 - margin, 0.7 + margin], abs=0.007)


def test_the_interval_matches_a_plain_bootstrap():
    rng = random.Random(0)
    groups = [[(rng.choice("aab"), rng.choice("abc")) for _ in range(rng.randint(1, 4))] for _ in range(60)]
    resamples = ([row for group in rng.choices(groups, k=60) for row in group] for _ in range(1500))
    plain = [compute_macro_f1(*zip(*rows, strict=True), LABELS)["macro_f1"] for rows in resamples]
    predictions, references, names = zip(
        *((*row, str(n)) for n, rows in enumerate(groups) for row in rows), strict=True
    )
    result = compute_macro_f1(predictions, references, LABELS, groups=names, resamples=1500)
    assert result["interval"] == pytest.approx(np.quantile(plain, [0.025, 0.975]), abs=0.006)


def test_bundling_many_kinds_of_group_keeps_the_interval(monkeypatch):
    rng = random.Random(0)
    columns = rng.choices(LABELS, k=20_000), rng.choices(LABELS, k=20_000), LABELS
    groups = [str(n // 5) for n in range(20_000)]
    bundled = compute_macro_f1(*columns, groups=groups)["interval"]
    monkeypatch.setattr("agrijev.metrics.bootstrap.MOST_KINDS", len(groups))
    exact = compute_macro_f1(*columns, groups=groups)["interval"]
    assert bundled != exact
    assert bundled == pytest.approx(exact, abs=0.001)


def test_views_are_resampled_independently():
    predictions, groups = ["a", "b"] * 200, [str(n) for n in range(400)]
    views = [view for view in "wxyz" for _ in range(400)]
    low, high = compute_view_mean_accuracy(predictions * 4, ["a"] * 1600, views, groups=groups * 4)["interval"]
    assert high - low == pytest.approx(2 * 1.96 * (0.25 / 1600) ** 0.5, abs=0.006)


def test_pairing_finds_a_difference_that_overlapping_intervals_hide():
    ours, theirs, groups = ["a"] * 210 + ["b"] * 190, ["a"] * 200 + ["b"] * 200, [str(n) for n in range(400)]
    result = compute_accuracy(ours, ["a"] * 400, groups=groups, baseline=theirs)
    comparison = result["comparison"]
    assert result["interval"][0] < comparison["baseline"] == 0.5
    assert 0 < comparison["interval"][0] < comparison["difference"] == 0.025
    assert comparison["p_value"] < 0.01


@pytest.mark.parametrize("metric", EVERY_METRIC)
def test_a_system_does_not_differ_from_itself(metric):
    predictions, references, groups = list("abbbca"), list("aabbcc"), list("ghijkl")
    comparison = metric(predictions, references, groups=groups, baseline=predictions, resamples=50)["comparison"]
    assert (comparison["difference"], comparison["interval"], comparison["p_value"]) == (0, [0, 0], 1)


@given(ROWS, st.randoms(use_true_random=False))
def test_row_order_changes_nothing(rows, rng):
    def score(rows):
        predictions, references, groups = zip(*rows, strict=True)
        return compute_macro_f1(predictions, references, LABELS, groups=groups, resamples=20)

    assert score(rows) == score(rng.sample(rows, len(rows)))


def test_one_group_gives_no_interval():
    assert compute_accuracy(["a", "b"], ["a", "a"], groups=["g", "g"])["interval"] is None
