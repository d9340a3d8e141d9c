"""Confidence intervals and paired comparisons, by resampling whole groups."""

from collections.abc import Callable
from typing import Any

import numpy as np

RESAMPLES = 1000
CONFIDENCE = 0.95
MOST_KINDS = 2000


class Bootstrap:
    """Estimates are arrays shaped [1 + resamples, systems]: the observed value, then one for each resample.

    Without groups there are no resamples. Both systems see the same resamples, which makes a comparison paired.
    """

    def __init__(self, resamples: int = RESAMPLES, confidence: float = CONFIDENCE, seed: int = 0) -> None:
        if not isinstance(resamples, int) or resamples < 1:
            raise ValueError(f"'resamples' is {resamples!r}. Give a whole number, such as {RESAMPLES}.")
        if not 0 < confidence < 1:
            raise ValueError(f"'confidence' is {confidence!r}. Give a fraction, such as {CONFIDENCE}.")
        self.resamples, self.confidence, self.seed = resamples, confidence, seed

    def estimate(
        self,
        cells: np.ndarray,
        groups: np.ndarray | None,
        statistic: Callable[[np.ndarray], np.ndarray],
        name: str = "",
    ) -> np.ndarray:
        """Apply `statistic` to the count of each cell. `cells` numbers the kind of outcome that each row has.

        Estimates with different names are resampled independently.
        """
        observed = statistic(np.bincount(cells))
        if groups is None:
            return observed[None]
        random = np.random.default_rng([self.seed, *name.encode()])
        table, sizes = _kinds_of_group(cells, groups, random)
        if sizes.sum() < 2:
            return np.vstack([observed, np.full((self.resamples, len(observed)), np.nan)])
        draws = random.multinomial(sizes.sum(), sizes / sizes.sum(), self.resamples)
        return np.array([observed, *map(statistic, draws @ table)])

    def proportion(self, hits: np.ndarray, groups: np.ndarray | None, name: str = "") -> np.ndarray:
        """Estimate the share of true values in `hits`, which is shaped [systems, rows]."""
        bits = np.arange(len(hits))[:, None]
        cells = (hits << bits).sum(axis=0)
        right = np.arange(cells.max() + 1) >> bits & 1
        return self.estimate(cells, groups, lambda counts: right @ counts / counts.sum(), name)

    def summary(self, key: str, estimate: np.ndarray) -> dict[str, Any]:
        """The value under `key`, its `interval` if it was resampled, and the `comparison` with a baseline."""
        result = {key: float(estimate[0, 0])} | self._interval(estimate[1:, 0])
        if estimate.shape[1] == 1:
            return result
        differences = np.round(estimate[:, 0] - estimate[:, 1], 12)  # So that a tie is exactly zero.
        draws = differences[1:]
        comparison = {"baseline": float(estimate[0, 1]), "difference": float(differences[0])} | self._interval(draws)
        if comparison.get("interval"):
            crossings = int(min((draws <= 0).sum(), (draws >= 0).sum()))
            comparison["p_value"] = min(1.0, 2 * (crossings + 1) / (len(draws) + 1))
        return result | {"comparison": comparison}

    def _interval(self, draws: np.ndarray) -> dict[str, Any]:
        if not len(draws):
            return {}
        tail = (1 - self.confidence) / 2
        return {"interval": None if np.isnan(draws).any() else np.quantile(draws, [tail, 1 - tail]).tolist()}


def _kinds_of_group(
    cells: np.ndarray, groups: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The count of each cell in each kind of group, shaped [kinds, cells], and how many groups each kind has.

    Groups with the same outcomes are interchangeable, so drawing how many of each kind is an exact bootstrap at a
    cost that does not grow with the number of groups. Beyond `MOST_KINDS`, the groups are dealt at random into that
    many bundles, whose totals have the same variance.
    """
    groups, width = np.unique(groups, return_inverse=True)[1], cells.max() + 1
    signatures = np.zeros(groups.max() + 1, dtype=np.uint64)
    np.add.at(signatures, groups, random.integers(2**64, size=width, dtype=np.uint64)[cells])
    _, kinds, sizes = np.unique(signatures, return_inverse=True, return_counts=True)
    if len(sizes) > MOST_KINDS:
        kinds[np.argsort(signatures)] = random.permutation(len(signatures)) % MOST_KINDS
        sizes = np.ones(MOST_KINDS, dtype=int)
    totals = np.bincount(kinds[groups] * width + cells, minlength=len(sizes) * width).reshape(-1, width)
    return totals / sizes[:, None], sizes
