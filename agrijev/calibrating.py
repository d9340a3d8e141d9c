"""Fitting a temperature, and a threshold that bounds the error among accepted decisions."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp
from scipy.stats import binom

from agrijev.modeling_agrijev.calibration import Calibration, log_odds, task_digest
from agrijev.modeling_agrijev.records import MAX_CANDIDATES, Decision, Record

RISK = 0.05  # One minus the confidence.
FEWEST_FOR_A_TEMPERATURE = 10
ACCEPT_ALL, ACCEPT_NONE = -1e9, 1e9

_TEMPERATURES = (0.1, 100.0)
# Where each sequence of tests starts, as a share of the decisions, and its part of the risk.
_STARTS = ((1 / 2, 0.7), (1 / 6, 0.3))


def labels_needed(max_error: float, risk: float = RISK) -> int:
    """The fewest decisions that can show an error under `max_error`: this many, with none wrong."""
    return math.ceil(math.log(risk) / math.log1p(-max_error))


def fit_temperature(scores: Sequence[Mapping[str, float]], golds: Sequence[str]) -> float:
    """Minimises the log loss. Targets are smoothed as by Platt (1999), so a few right answers do not give certainty."""
    slack = 1 / (len(golds) + 2)
    logits = np.full((len(golds), max(map(len, scores))), -np.inf)
    expected = np.zeros(len(golds))
    for row, (each, gold) in enumerate(zip(scores, golds, strict=True)):
        logits[row, : len(each)] = list(each.values())
        rival = max((score for id_, score in each.items() if id_ != gold), default=each[gold])
        expected[row] = (1 - slack) * each[gold] + slack * rival

    def loss(log_temperature: float) -> float:
        scale = math.exp(-log_temperature)
        return float(np.mean(logsumexp(logits * scale, axis=1) - expected * scale))

    return math.exp(minimize_scalar(loss, bounds=np.log(_TEMPERATURES), method="bounded").x)


def fit_threshold(sure: np.ndarray, wrong: np.ndarray, max_error: float) -> float:
    """The lowest threshold for which exact binomial tests show an error of at most `max_error` above it.

    Thresholds are tested from high to low, stopping at the first failure, which spends the risk only once
    (Angelopoulos et al., "Learn then Test", 2021). A few decisions can prove nothing, so testing starts further down.
    """
    order = np.argsort(-sure, kind="stable")
    sure, errors = sure[order], np.cumsum(wrong[order])
    counts = np.flatnonzero(np.append(sure[:-1] > sure[1:], True)) + 1  # No threshold can split a tie.
    p_values = binom.cdf(errors[counts - 1], counts, max_error)
    starts = [(max(share * len(sure), labels_needed(max_error, RISK * part)), RISK * part) for share, part in _STARTS]
    if starts[1][0] >= starts[0][0]:
        starts = [(max(len(sure) / 2, labels_needed(max_error)), RISK)]
    accepted = 0
    for start, risk in starts:
        tested = counts >= start
        passed = counts[tested][np.logical_and.accumulate(p_values[tested] <= risk)]
        accepted = max(accepted, int(passed.max(initial=0)))
    return ACCEPT_NONE if not accepted else ACCEPT_ALL if accepted == len(sure) else float(sure[accepted])


def fit(records: Sequence[Record], decisions: Sequence[Decision], max_error: float | None = None) -> dict[str, object]:
    """The `calibration` of a config: a temperature and, given `max_error`, a threshold."""
    scores = [decision.scores for decision in decisions]
    fitting = [index for index, record in enumerate(records) if not record.fits_none]
    temperature = fit_temperature([scores[index] for index in fitting], [records[index].gold for index in fitting])
    calibration = Calibration(round(temperature, 4), len(records))
    if max_error is not None:
        wrong = np.array([decision.choice != record.gold for record, decision in zip(records, decisions, strict=True)])
        threshold = fit_threshold(np.minimum(list(map(log_odds, decisions)), ACCEPT_NONE), wrong, max_error)
        tasks = sorted({task_digest(record.task) for record in records})
        recurring = len(tasks) <= min(MAX_CANDIDATES, len(records) / 2)
        calibration = replace(calibration, threshold=threshold, max_error=max_error, tasks=tasks if recurring else None)
    return asdict(calibration)
