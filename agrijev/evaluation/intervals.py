"""Confidence intervals that hold for small samples, and for records that come in groups."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

_DRAWS = 20_000
_TAIL = 0.022  # 2.5%, less three standard errors of the simulation.

Outcomes = Sequence[tuple[str, int]]


def mean_interval(views: Sequence[Outcomes], lowest: int = 0) -> list[float]:
    """A 95% interval for the mean of the views' means. Each view lists its records' groups and outcomes.

    An outcome runs from `lowest` to 1: from 0 for an accuracy, and from -1 for a paired difference.

    Groups are resampled with Dirichlet weights, together with one more group that has the worst outcome. Plain
    resampling would turn 3 wins of 3 into certainty. For independent records of one view, this gives Clopper and
    Pearson's interval, and a difference excludes zero when the exact sign test says so.
    """
    groups: list[tuple[float, float]] = []
    for outcomes in views:
        members, weight = defaultdict(list), 1 / len(outcomes)
        for group, outcome in outcomes:
            members[group].append(outcome)
        groups += [(sum(each) * weight, len(each) * weight) for each in members.values()]
    # The upper bound mirrors the lower, so swapping two systems negates their interval exactly.
    return [_lower_bound(groups, lowest), 0.0 - _lower_bound([(-total, size) for total, size in groups], -1)]


def _lower_bound(groups: list[tuple[float, float]], worst: int) -> float:
    random, largest = np.random.default_rng(0), max(size for _, size in groups)
    totals, sizes = np.zeros((2, _DRAWS))
    for (total, size), count in sorted(Counter([*groups, (worst * largest, largest)]).items()):
        weights = random.standard_gamma(count, _DRAWS)
        totals += total * weights
        sizes += size * weights
    return float(np.quantile(totals / sizes, _TAIL))
