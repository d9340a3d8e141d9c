"""How well probabilities match outcomes: calibration error, the Brier score and the bins of a reliability diagram."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

BINS = 10


def compute_calibration(probabilities: Sequence[Mapping[str, float]], references: Sequence[str]) -> dict[str, Any]:
    """`ece` is the mean gap between the top probability and its accuracy, over ten bins of equal width.

    `brier` is the squared error summed over a record's candidates, so it runs from 0 to 2.

    >>> compute_calibration([{"a": 0.75, "b": 0.25}], ["a"])["brier"]
    0.125
    """
    if not references or len(probabilities) != len(references):
        raise ValueError(
            f"there are {len(probabilities)} predictions and {len(references)} references. Give one of each."
        )
    pairs = list(zip(probabilities, references, strict=True))
    top = np.array([max(shares.values()) for shares in probabilities])
    right = np.array([max(shares, key=shares.__getitem__) == gold for shares, gold in pairs])
    brier = np.mean([sum((share - (id_ == gold)) ** 2 for id_, share in shares.items()) for shares, gold in pairs])
    place = np.minimum((top * BINS).astype(int), BINS - 1)
    bins = [
        {"confidence": float(top[rows].mean()), "accuracy": float(right[rows].mean()), "records": int(rows.sum())}
        for rows in (place == number for number in np.unique(place))
    ]
    ece = sum(abs(each["confidence"] - each["accuracy"]) * each["records"] for each in bins) / len(pairs)
    return {"ece": ece, "brier": float(brier), "bins": bins}
