"""Accuracy for each view, and means in which views weigh equally (paper, section 4.2 and appendices F and H)."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from agrijev.metrics.bootstrap import Bootstrap
from agrijev.metrics.columns import Column, as_list, encode, group_numbers, hits, read_columns

BLOCKS = {
    "general_agriculture": ("agrieval", "crop", "cmmlu_agronomy", "tmmluplus_agriculture"),
    "plant_protection": ("ceval_plant_protection",),
    "veterinary_science": (
        "ceval_veterinary_medicine",
        "tmmluplus_veterinary_pathology",
        "tmmluplus_veterinary_pharmacology",
    ),
    "seed_science": ("seedbench_1_1", "seedbench_1_2", "seedbench_3_1", "seedbench_3_2", "seedbench_3_5"),
    "water_management": ("dew_logiq",),
    "entity_typing": ("agriner", "fairagro"),
    "passage_relevance": ("agvaluate",),
}
PAPER_VIEWS = tuple(view for views in BLOCKS.values() for view in views)
PAPER_RECORDS = 31_873
OUTSIDE_THE_MEAN = ("crop_reordered", "typing", "assertion", "event", "bio")
# The sizes that the paper states or upstream's files show. The other views are checked through PAPER_RECORDS.
FULL_SIZES = {
    "crop": 5_043,
    "cmmlu_agronomy": 169,
    "ceval_plant_protection": 199,
    "ceval_veterinary_medicine": 210,
    "seedbench_1_1": 354,
    "seedbench_1_2": 1_164,
    "seedbench_3_1": 264,
    "seedbench_3_2": 808,
    "seedbench_3_5": 279,
    "dew_logiq": 356,
    "agriner": 862,
    "fairagro": 314,
}


def compute_accuracy(
    predictions: Column,
    references: Column,
    *,
    groups: Column | None = None,
    baseline: Column | None = None,
    **resampling: Any,
) -> dict[str, Any]:
    """The share of predictions that equal their reference.

    >>> compute_accuracy(["a", None], ["a", "b"])
    {'accuracy': 0.5, 'records': 2}
    """
    bootstrap = Bootstrap(**resampling)
    columns = read_columns(predictions=predictions, references=references, groups=groups, baseline=baseline)
    estimate = bootstrap.proportion(hits(columns), group_numbers(columns))
    return bootstrap.summary("accuracy", estimate) | {"records": len(columns["references"])}


def compute_view_mean_accuracy(
    predictions: Column,
    references: Column,
    views: Column,
    *,
    groups: Column | None = None,
    baseline: Column | None = None,
    partial: Column = (),
    **resampling: Any,
) -> dict[str, Any]:
    """The mean of the given views' accuracies. It is also `paper_mean` only over the paper's 17 complete views.

    `partial` names views that are known to be incomplete, such as those that a build's manifest marks so.

    >>> compute_view_mean_accuracy(["a", "a", "b"], ["a", "a", "a"], views=["x", "x", "y"])["view_mean_accuracy"]
    0.5
    """
    bootstrap = Bootstrap(**resampling)
    columns = read_columns(
        predictions=predictions, references=references, views=views, groups=groups, baseline=baseline
    )
    right, group, (view, names) = hits(columns), group_numbers(columns), encode("views", columns["views"])
    members = dict(zip(names, np.split(np.argsort(view), np.cumsum(np.bincount(view))[:-1]), strict=True))
    sizes = {name: len(rows) for name, rows in members.items()}
    estimates = {
        name: bootstrap.proportion(right[:, rows], None if group is None else group[rows], name)
        for name, rows in members.items()
    }
    incomplete = {*as_list("partial", partial), *(n for n, size in sizes.items() if FULL_SIZES.get(n, size) != size)}

    def mean(key: str, wanted: Sequence[str]) -> dict[str, Any]:
        present = sorted(name for name in wanted if name in estimates)
        return bootstrap.summary(key, np.mean([estimates[n] for n in present], axis=0)) if present else {key: None}

    def gaps(wanted: Sequence[str]) -> dict[str, list[str]]:
        return {
            "missing_views": [name for name in wanted if name not in sizes],
            "partial_views": [name for name in wanted if name in sizes and name in incomplete],
        }

    averaged = [name for name in names if name not in OUTSIDE_THE_MEAN]
    complete = not any(gaps(PAPER_VIEWS).values()) and sum(sizes[name] for name in PAPER_VIEWS) == PAPER_RECORDS
    # Appendix H: a block's missing views are not imputed, nor replaced by partial results.
    blocks = {
        block: mean("accuracy", () if any(gaps(wanted).values()) else wanted) | gaps(wanted)
        for block, wanted in BLOCKS.items()
    }
    return mean("view_mean_accuracy", averaged) | {
        "averaged_views": averaged,
        "paper_mean": mean("accuracy", PAPER_VIEWS if complete else ())["accuracy"],
        **gaps(PAPER_VIEWS),
        "seedbench_mean": blocks["seed_science"]["accuracy"],
        "blocks": blocks,
        "views": {name: bootstrap.summary("accuracy", estimates[name]) | {"records": sizes[name]} for name in names},
    }
