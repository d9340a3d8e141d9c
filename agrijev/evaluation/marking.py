"""What counts as the right answer to a row of predictions, and what a trivial system would score."""

import json
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from agrijev.modeling_agrijev.records import NONE

Result = dict[str, Any]  # A line of a run's predictions: a labelled record, with what the system said.


def fits_none(row: Result) -> bool:
    return row["gold"] == NONE and all(candidate["id"] != NONE for candidate in row["candidates"])


def has_one_answer(row: Result) -> bool:
    """Whether exactly one candidate is right, so that the probabilities can be judged against it."""
    return not row.get("multi_label") and not fits_none(row)


def gold_of(row: Result) -> str:
    """The right answer. A set of labels is one answer."""
    return json.dumps(sorted(row["gold"])) if row.get("multi_label") else row["gold"]


def answer_of(row: Result) -> str | None:
    """The system's answer, or None if it is invalid. A text that fits no candidate is answered by flagging it."""
    if row.get("multi_label"):
        return None if row["labels"] is None else json.dumps(sorted(row["labels"]))
    return NONE if fits_none(row) and row.get("review_reason") else row["choice"]


def is_right(row: Result) -> bool:
    return answer_of(row) == gold_of(row)


def baselines(rows: Sequence[Result]) -> dict[str, float]:
    """The accuracy of a random guess, of the commonest right answer, and of the longest name (the first, in a tie)."""

    def chance(row: Result) -> float:
        count = len(row["candidates"])
        return 0.5**count if row.get("multi_label") else has_one_answer(row) / count

    def longest_is_right(row: Result) -> bool:
        longest = max(row["candidates"], key=lambda candidate: len(candidate["name"]))["id"]
        return row["gold"] in (longest, [longest])

    return {
        "chance": fmean(map(chance, rows)),
        "majority": max(Counter(map(gold_of, rows)).values()) / len(rows),
        "longest_option": fmean(map(longest_is_right, rows)),
    }


def content(row: Result) -> list[Any]:
    """What a row asks and its right answer, whatever the order of its candidates."""
    candidates = sorted((c["id"], c["name"], c["definition"] or c["name"]) for c in row["candidates"])
    return [row["state"], row["question"], candidates, gold_of(row)]
