"""From rows of predictions to the figures of one view, and of several."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from agrijev.evaluation.intervals import mean_interval
from agrijev.evaluation.marking import Result, answer_of, fits_none, gold_of, has_one_answer, is_right
from agrijev.metrics import (
    BLOCKS,
    compute_calibration,
    compute_exact_match,
    compute_macro_f1,
    compute_view_mean_accuracy,
)
from agrijev.modeling_agrijev.records import NONE

PAIRED_VIEWS = ("crop", "crop_reordered")
FEWEST_GROUPS = 10  # For the interval of a difference or of a macro-F1.


def column(rows: Sequence[Result], name: str) -> list[Any]:
    return [row[name] for row in rows]


def accuracy(*views: list[Result]) -> dict[str, Any]:
    """The share of right rows, with a 95% interval. Several views weigh the same."""
    outcomes = [[(row["group"], is_right(row)) for row in rows] for rows in views]
    return {"accuracy": fmean(fmean(hit for _, hit in view) for view in outcomes), "interval": mean_interval(outcomes)}


def difference(*views: tuple[list[Result], list[Result]]) -> dict[str, Any] | None:
    """One system's accuracy minus another's, on the rows that both cover. Each view has the same rows for both."""
    outcomes = [
        [(a["group"], is_right(a) - is_right(b)) for a, b in zip(*view, strict=True) if a["covered"] and b["covered"]]
        for view in views
    ]
    if not all(outcomes):
        return None
    groups = sum(len(dict(view)) for view in outcomes)
    return {
        "difference": fmean(fmean(gain for _, gain in view) for view in outcomes),
        "interval": mean_interval(outcomes, lowest=-1) if groups >= FEWEST_GROUPS else None,
    }


def inventory(rows: list[Result]) -> dict[str, str] | None:
    """Each class's name by id, if every row has the same candidates. The label "none" is a class too."""
    if len({(row.get("multi_label"), frozenset((c["id"], c["name"]) for c in row["candidates"])) for row in rows}) > 1:
        return None
    return {c["id"]: c["name"] for c in rows[0]["candidates"]} | ({NONE: NONE} if any(map(fits_none, rows)) else {})


def measure_view(rows: list[Result]) -> dict[str, Any]:
    """A view's figures. Invalid answers are wrong. Rows that are not covered are only counted."""
    covered = [row for row in rows if row["covered"]]
    figures: dict[str, Any] = {"records": len(rows), "groups": len(set(column(rows, "group"))), "covered": len(covered)}
    if not covered:
        return figures | {"accuracy": None, "interval": None}
    figures |= accuracy(covered) | {"invalid": sum(answer_of(row) is None for row in covered)}
    if covered[0]["strict"] is not None:
        figures["strict_accuracy"] = fmean(row["strict"] and is_right(row) for row in covered)
        figures["repair_bound"] = figures["accuracy"] + figures["invalid"] / len(covered)
    if labels := inventory(rows):
        figures["macro_f1"] = (_label_f1 if rows[0].get("multi_label") else _class_f1)(covered, list(labels))
    unanswered = {row["question_id"] for row in rows if not row["covered"]}
    if parts := [row for row in covered if row["question_id"] and row["question_id"] not in unanswered]:
        figures["exact_match"] = _exact_match(parts)
    if scored := [row for row in covered if row["probabilities"] and has_one_answer(row)]:
        figures["calibration"] = compute_calibration(column(scored, "probabilities"), column(scored, "gold"))
    if any(row.get("review_reason") for row in covered):
        accepted = [row for row in covered if not row.get("review_reason")]
        error = fmean(not is_right(row) for row in accepted) if accepted else None
        figures["accepted"] = {"records": len(accepted), "share": len(accepted) / len(covered), "error": error}
    return figures


def _class_f1(rows: list[Result], labels: list[str]) -> dict[str, Any]:
    # Resampling gives far too narrow an interval unless both outcomes are common.
    fewest = min(len({row["group"] for row in rows if is_right(row) == outcome}) for outcome in (True, False))
    groups = column(rows, "group") if fewest >= FEWEST_GROUPS else None
    return compute_macro_f1(list(map(answer_of, rows)), column(rows, "gold"), labels, groups=groups)


def _label_f1(rows: list[Result], labels: list[str]) -> dict[str, Any]:
    """The macro-F1 of multi-label rows."""
    golds = Counter(label for row in rows for label in row["gold"])
    given = Counter(label for row in rows for label in row["labels"] or ())
    right = Counter(label for row in rows for label in row["labels"] or () if label in row["gold"])
    classes = {id_: {"f1": 2 * right[id_] / max(golds[id_] + given[id_], 1), "support": golds[id_]} for id_ in labels}
    return {"macro_f1": fmean(each["f1"] for each in classes.values()), "records": len(rows), "classes": classes}


def _exact_match(parts: list[Result]) -> dict[str, Any]:
    failed = {row["question_id"] for row in parts if not is_right(row)}
    outcomes = {row["question_id"]: (row["group"], row["question_id"] not in failed) for row in parts}
    figures = compute_exact_match(list(map(answer_of, parts)), list(map(gold_of, parts)), column(parts, "question_id"))
    return figures | {"interval": mean_interval([list(outcomes.values())])}


def summarise(entries: Mapping[str, Any], views: Mapping[str, list[Result]]) -> dict[str, Any]:
    """The figures across views. As in the paper, a view that is not fully covered enters no mean."""
    whole = {name: rows for name, rows in views.items() if all(column(rows, "covered"))}
    summary: dict[str, Any] = {
        "sampled_views": [name for name in views if entries[name]["sample"]],
        "uncovered_views": [name for name in views if name not in whole],
        "reordering": reordering_agreement(views),
    }
    if not whole:
        return summary
    partial = [name for name in whole if entries[name]["sample"] or entries[name]["status"] in ("partial", "own")]
    marked = [(answer_of(row), gold_of(row), name) for name, rows in whole.items() for row in rows]
    summary |= compute_view_mean_accuracy(*zip(*marked, strict=True), partial=partial)
    del summary["views"]
    means = [(summary["blocks"][block], names) for block, names in BLOCKS.items()]
    for figures, names in [(summary, summary["averaged_views"]), *means]:
        if figures.get("accuracy", figures.get("view_mean_accuracy")) is not None:
            figures["interval"] = accuracy(*(whole[name] for name in names))["interval"]
    averaged = [entries[name]["metrics"] for name in summary["averaged_views"]]
    if averaged and "repair_bound" in averaged[0]:
        summary["generation"] = generation_summary(averaged)
    return summary


def generation_summary(views: Sequence[Mapping[str, Any]]) -> dict[str, float]:
    """The paper's table 17, from each view's figures."""
    return {
        "strict_accuracy": fmean(view["strict_accuracy"] for view in views),
        "invalid_record_rate": sum(view["invalid"] for view in views) / sum(view["records"] for view in views),
        "invalid_view_mean_rate": fmean(view["invalid"] / view["records"] for view in views),
        "repair_bound": fmean(view["repair_bound"] for view in views),
    }


def reordering_agreement(views: Mapping[str, list[Result]]) -> dict[str, Any] | None:
    """The share of CROP's questions that get the same valid answer when their options are reordered."""
    first, second = (
        {row["id"].partition("/")[2]: row for row in views.get(n, ()) if row["covered"]} for n in PAIRED_VIEWS
    )
    same = [
        (row["group"], row["choice"] is not None and row["choice"] == second[question]["choice"])
        for question, row in first.items()
        if question in second
    ]
    if not same:
        return None
    return {"agreement": fmean(hit for _, hit in same), "interval": mean_interval([same]), "questions": len(same)}
