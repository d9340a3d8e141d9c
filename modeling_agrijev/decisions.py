"""From scores to a decision: its probabilities, its labels, and whether a person should check it."""

from collections.abc import Sequence
from dataclasses import replace

from .ballots import NONE_KEY, Plan, Scores
from .calibration import Calibration
from .records import Decision, Record
from .review import UNSURE, Screen


def conclude(plan: Plan, scores: Sequence[Scores], calibration: Calibration, screen: Screen) -> Decision:
    """Make a record's decision. `scores` has an entry for each of the plan's rounds. A tie goes to the earlier code."""
    ids = [candidate.id for candidate in plan.record.candidates]
    if plan.record.multi_label:
        logits = {id_: sides["yes"] - sides["no"] for id_, sides in zip(ids, scores, strict=True)}
        labels, none_score = [id_ for id_ in ids if logits[id_] > 0], None
    else:
        logits, labels = dict(scores[0]), None
        none_score = logits.pop(NONE_KEY, None)
    choice = max(logits, key=logits.__getitem__)
    raw = Decision(choice, {}, {id_: logits[id_] for id_ in ids}, None, labels, none_score)
    return calibrated(plan.record, raw, calibration, screen)


def calibrated(record: Record, decision: Decision, calibration: Calibration, screen: Screen) -> Decision:
    """The decision with the probabilities and the review reason that its scores get under `calibration`."""
    calibration = calibration.of(record)
    shares = calibration.probabilities(decision.scores, independent=record.multi_label)
    reason = screen.reason(record.state, decision) or calibration.doubt(record, decision)
    confidence = min(max(p, 1 - p) for p in shares.values()) if record.multi_label else shares[decision.choice]
    if calibration.threshold is None and confidence < screen.rules.min_probability:
        reason = reason or UNSURE
    return replace(decision, probabilities=shares, review_reason=reason)
