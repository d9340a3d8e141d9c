"""Macro-F1 over a fixed inventory (paper, section 4.2 and appendix C)."""

from collections import Counter
from typing import Any

import numpy as np

from agrijev.metrics.bootstrap import Bootstrap
from agrijev.metrics.columns import Column, answers, as_list, encode, group_numbers, read_columns


def compute_macro_f1(
    predictions: Column,
    references: Column,
    labels: Column,
    *,
    groups: Column | None = None,
    baseline: Column | None = None,
    **resampling: Any,
) -> dict[str, Any]:
    """The mean F1 of every class in `labels`. A class that is never gold and never predicted counts as zero.

    >>> compute_macro_f1(["a", "b"], ["a", "b"], labels=["a", "b", "c", "d"])["macro_f1"]
    0.5
    """
    bootstrap = Bootstrap(**resampling)
    columns = read_columns(predictions=predictions, references=references, groups=groups, baseline=baseline)
    inventory = _inventory(as_list("labels", labels))
    codes, names = encode("references", columns["references"])
    if stray := [name for name in names if name not in inventory]:
        row = columns["references"].index(stray[0])
        raise ValueError(f"references[{row}] is {stray[0]!r}, which is not in 'labels'. List every class there.")
    gold, predicted = np.array([inventory[name] for name in names])[codes], answers(columns, list(inventory))

    size = len(inventory) + 1  # The last class holds the invalid predictions.
    shape = (size,) * (1 + len(predicted))
    outcomes, cells = np.unique(np.ravel_multi_index((gold, *predicted), shape), return_inverse=True)
    cell_gold, *cell_answers = np.unravel_index(outcomes, shape)

    def f1(counts: np.ndarray) -> np.ndarray:
        """[systems, classes]"""
        right = np.array([np.bincount(cell_gold, counts * (said == cell_gold), size) for said in cell_answers])
        total = np.bincount(cell_gold, counts, size) + [np.bincount(said, counts, size) for said in cell_answers]
        return (2 * right / np.maximum(total, 1))[:, :-1]

    estimate = bootstrap.estimate(cells, group_numbers(columns), lambda counts: f1(counts).mean(axis=1))
    scores, support = f1(np.bincount(cells))[0], np.bincount(gold, minlength=size)
    return bootstrap.summary("macro_f1", estimate) | {
        "records": len(gold),
        "invalid": int((predicted[0] == len(inventory)).sum()),
        "classes": {label: {"f1": float(scores[n]), "support": int(support[n])} for label, n in inventory.items()},
    }


def _inventory(labels: list[Any]) -> dict[str, int]:
    if not labels:
        raise ValueError("'labels' is empty. List every class of the inventory.")
    _, distinct = encode("labels", labels)
    if len(distinct) < len(labels):
        raise ValueError(f"'labels' has {Counter(labels).most_common(1)[0][0]!r} more than once. List each class once.")
    return {label: position for position, label in enumerate(labels)}
