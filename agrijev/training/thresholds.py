"""Fitting a temperature, and a threshold that bounds the error among accepted rows."""

import math
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import betainc, logsumexp

from agrijev.modeling_agrijev.records import Decision, Record

RISK = 0.05  # One minus the confidence.
FEWEST_FOR_A_TEMPERATURE = 10
ACCEPT_ALL, ACCEPT_NONE = -1e9, 1e9

_ROUNDING = 0.25  # Of log-odds, in BF16.
_TEMPERATURES = (0.1, 100.0)
# Where each sequence of tests starts, as a share of the rows, and its part of the risk.
_STARTS = ((1 / 2, 0.7), (1 / 6, 0.3))


def labels_needed(max_error: float, risk: float = RISK) -> int:
    """The fewest independent rows that can show an error under `max_error`: this many, with none wrong."""
    return math.ceil(math.log(risk) / math.log1p(-max_error))


def scored_choices(records: Sequence[Record], decisions: Sequence[Decision]) -> list[tuple[dict[str, float], str]]:
    """The scores and the right id of each choice made: one for each label of a multi-label row, and none for `none`."""
    choices = []
    for record, decision in zip(records, decisions, strict=True):
        if record.multi_label:
            labels = decision.scores.items()
            choices += [({"yes": score, "no": 0.0}, "yes" if id_ in record.gold else "no") for id_, score in labels]
        elif not record.fits_none:
            choices.append((decision.scores, record.gold))
    return choices


def fit_temperature(choices: Sequence[tuple[Mapping[str, float], str]]) -> float:
    """The temperature with the least log loss on pairs of scores and right id.

    Targets are smoothed as by Platt (1999), so that a few right answers do not give certainty.
    """
    slack = 1 / (len(choices) + 2)
    logits = np.full((len(choices), max(len(scores) for scores, _ in choices)), -np.inf)
    expected = np.zeros(len(choices))
    for row, (scores, gold) in enumerate(choices):
        logits[row, : len(scores)] = list(scores.values())
        rival = max((score for id_, score in scores.items() if id_ != gold), default=scores[gold])
        expected[row] = (1 - slack) * scores[gold] + slack * rival

    def loss(log_temperature: float) -> float:
        scale = math.exp(-log_temperature)
        return float(np.mean(logsumexp(logits * scale, axis=1) - expected * scale))

    return round(math.exp(minimize_scalar(loss, bounds=np.log(_TEMPERATURES), method="bounded").x), 4)


def effective_sizes(groups: Sequence[Hashable]) -> np.ndarray:
    """For each n, how many independent rows the first n are worth: n over the size of their largest group.

    A group's rows may all fail together, and the largest groups may be the ones that do.
    """
    sizes: Counter[Hashable] = Counter()
    reached = []
    for group in groups:
        sizes[group] += 1
        reached.append(sizes[group])
    return np.arange(1, len(groups) + 1) / np.maximum.accumulate(reached)


def fit_threshold(
    log_odds: np.ndarray, wrong: np.ndarray, max_error: float, groups: Sequence[Hashable] | None = None
) -> float:
    """The lowest threshold for which binomial tests show an error of at most `max_error` among the rows above it.

    Thresholds are tested from high to low, stopping at the first failure, which spends the risk only once
    (Angelopoulos et al., "Learn then Test", 2021). A few rows can prove nothing, so testing starts further down.
    Rows that share a group count at their effective size. Without groups the tests are exact.
    """
    if not len(log_odds):
        return ACCEPT_NONE
    order = np.argsort(-log_odds, kind="stable")
    log_odds = np.minimum(log_odds[order], ACCEPT_NONE)
    counts = _cuts(log_odds)
    sizes = counts if groups is None else effective_sizes([groups[index] for index in order])[counts - 1]
    errors = np.cumsum(wrong[order])[counts - 1] / counts * sizes
    p_values = betainc(np.maximum(sizes - errors, 1e-9), errors + 1, 1 - max_error)

    def start(share: float, risk: float) -> int:
        """The first test that has this share of the rows, and enough of them to pass."""
        enough = (counts >= share * len(order)) & (sizes >= labels_needed(max_error, risk))
        return int(enough.argmax()) if enough.any() else len(counts)

    starts = [(start(share, RISK * part), RISK * part) for share, part in _STARTS]
    if starts[1][0] >= starts[0][0]:
        starts = [(start(_STARTS[0][0], RISK), RISK)]
    passed = [counts[first:][np.logical_and.accumulate(p_values[first:] <= risk)] for first, risk in starts]
    accepted = int(np.concatenate(passed).max(initial=0))
    if accepted in (0, len(order)):
        return ACCEPT_ALL if accepted else ACCEPT_NONE
    return float(log_odds[accepted - 1] + log_odds[accepted]) / 2


def _cuts(falling: np.ndarray) -> np.ndarray:
    """How many rows each possible threshold accepts. A threshold lies midway between two rows.

    None lies near a message that keeps coming, which rounding could move to the other side in a later batch.
    """
    values, repeats = np.unique(falling, return_counts=True)
    frequent = values[repeats >= max(3, len(falling) / 100)]
    middles = (falling[:-1] + falling[1:]) / 2
    clear = (falling[:-1] > falling[1:]) & (np.abs(middles[:, None] - frequent) > _ROUNDING).all(axis=1)
    return np.flatnonzero(np.append(clear, True)) + 1
