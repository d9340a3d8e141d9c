"""From scores to a decision: its probabilities, its labels, and whether a person should check it."""

from collections.abc import Collection, Sequence

from .ballots import Plan, Scores
from .calibration import Calibration
from .records import Decision
from .review import unfamiliar_script


def conclude(
    plan: Plan, scores: Sequence[Scores], calibration: Calibration, scripts: Collection[str] | None
) -> Decision:
    """`scores` has an entry for each of the plan's rounds. A tie goes to the earlier code."""
    record = plan.record
    ids = [candidate.id for candidate in record.candidates]
    reason = unfamiliar_script(record.state, scripts) if scripts else None
    for (single, _), counted in zip(plan.rounds, scores, strict=True):
        reason = reason or calibration.doubt(single, counted)
    if not record.multi_label:
        logits, shares, labels = scores[0], calibration.probabilities(scores[0]), None
    else:
        logits = {id_: sides["yes"] - sides["no"] for id_, sides in zip(ids, scores, strict=True)}
        shares = {id_: calibration.probabilities(sides)["yes"] for id_, sides in zip(ids, scores, strict=True)}
        labels = [id_ for id_ in ids if logits[id_] > 0]
    choice = max(logits, key=logits.__getitem__)
    return Decision(choice, {id_: shares[id_] for id_ in ids}, {id_: logits[id_] for id_ in ids}, reason, labels)
