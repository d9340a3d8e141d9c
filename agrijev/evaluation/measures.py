"""From rows of predictions to the figures of one view, and of several."""

import math
from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean
from typing import Any

from agrijev.evaluation.run_folder import Rows
from agrijev.metrics import (
    compute_accuracy,
    compute_calibration,
    compute_exact_match,
    compute_macro_f1,
    compute_view_mean_accuracy,
)

PAIRED_VIEWS = ("crop", "crop_reordered")
FEWEST_GROUPS = 10  # Resampling fewer gives intervals that are far too narrow.


def column(rows: Rows, name: str) -> list[Any]:
    return [row[name] for row in rows]


def resampled(groups: list[str]) -> list[str] | None:
    """The groups, if there are enough of them for an interval."""
    return groups if len(set(groups)) >= FEWEST_GROUPS else None


def accuracy(rows: Rows, predictions: Sequence[str | None] | None = None) -> dict[str, Any]:
    """With a 95% interval over whole groups that is never narrower than Wilson's, as 8 of 8 resamples to 8 every time.

    With too few groups to show how alike a group's records are, each group counts as one trial.
    """
    choices, groups = column(rows, "choice") if predictions is None else predictions, column(rows, "group")
    result = compute_accuracy(choices, column(rows, "gold"), groups=resampled(groups))
    share, trials = result["accuracy"], len(rows if resampled(groups) else set(groups))
    weight = NormalDist().inv_cdf(0.975) ** 2 / trials
    middle, spread = share + weight / 2, math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    bounds = [(middle - spread) / (1 + weight), (middle + spread) / (1 + weight), share, *result.get("interval", ())]
    return result | {"interval": [max(0.0, min(bounds)), min(1.0, max(bounds))]}


def inventory(rows: Rows) -> dict[str, str] | None:
    """Each candidate's name by id, if every record has the same candidates."""
    inventories = {frozenset((c["id"], c["name"]) for c in row["candidates"]) for row in rows}
    return {c["id"]: c["name"] for c in rows[0]["candidates"]} if len(inventories) == 1 else None


def measure_view(rows: Rows) -> dict[str, Any]:
    """Invalid answers are wrong. Records that are not covered are counted, and take no part in the figures."""
    covered = [row for row in rows if row["covered"]]
    figures: dict[str, Any] = {
        "records": len(rows),
        "groups": len(set(column(rows, "group"))),
        "covered": len(covered),
        "accuracy": None,
        "interval": None,
    }
    if not covered:
        return figures
    choices, golds, groups = (column(covered, name) for name in ("choice", "gold", "group"))
    figures |= accuracy(covered) | {"records": len(rows), "invalid": choices.count(None)}
    if covered[0]["strict"] is not None:
        figures["strict_accuracy"] = fmean(row["strict"] and row["choice"] == row["gold"] for row in covered)
        figures["repair_bound"] = figures["accuracy"] + figures["invalid"] / len(covered)
    if labels := inventory(rows):
        figures["macro_f1"] = compute_macro_f1(choices, golds, list(labels), groups=resampled(groups))
    unanswered = {row["question_id"] for row in rows if not row["covered"]}
    if parts := [row for row in covered if row["question_id"] and row["question_id"] not in unanswered]:
        questions = column(parts, "question_id")
        figures["exact_match"] = compute_exact_match(
            column(parts, "choice"), column(parts, "gold"), questions, groups=resampled(questions)
        )
    if scored := [row for row in covered if row["probabilities"]]:
        figures["calibration"] = compute_calibration(column(scored, "probabilities"), column(scored, "gold"))
    if any(row.get("review_reason") for row in covered):
        accepted = [row for row in covered if not row.get("review_reason")]
        error = fmean(row["choice"] != row["gold"] for row in accepted) if accepted else None
        figures["accepted"] = {"records": len(accepted), "share": len(accepted) / len(covered), "error": error}
    return figures


def view_mean(views: Mapping[str, Rows], baseline: Mapping[str, Rows] | None = None, **options: Any) -> dict[str, Any]:
    """The view-mean metric. A `baseline` has the same records in the same order."""
    rows = [row for view in views.values() for row in view]
    return compute_view_mean_accuracy(
        column(rows, "choice"),
        column(rows, "gold"),
        [name for name, view in views.items() for _ in view],
        groups=column(rows, "group"),
        baseline=[row["choice"] for name in views for row in baseline[name]] if baseline else None,
        **options,
    )


def summarise(entries: Mapping[str, Any], views: Mapping[str, Rows]) -> dict[str, Any]:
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
    summary |= view_mean(whole, partial=partial)
    del summary["views"]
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


def reordering_agreement(views: Mapping[str, Rows]) -> dict[str, Any] | None:
    """The share of CROP's questions that get the same valid answer when their options are reordered."""
    first, second = (
        {row["id"].partition("/")[2]: row for row in views.get(n, ()) if row["covered"]} for n in PAIRED_VIEWS
    )
    shared = [question for question in first if question in second]
    if not shared:
        return None
    pairs = [first[question] | {"gold": "same"} for question in shared]
    same = ["same" if first[q]["choice"] and first[q]["choice"] == second[q]["choice"] else None for q in shared]
    result = accuracy(pairs, same)
    return {"agreement": result["accuracy"], "interval": result["interval"], "questions": len(shared)}
