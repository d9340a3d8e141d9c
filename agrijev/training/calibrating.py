"""Calibrating a model on labelled rows: which rows count, what is fitted, and what may be claimed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np

from agrijev.files.labelled import Example, by_question, select
from agrijev.files.terminal import count_rows
from agrijev.metrics import compute_calibration
from agrijev.modeling_agrijev.calibration import Calibration, log_odds, task_digest
from agrijev.modeling_agrijev.checkpoint import SEEN_FILE
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import MAX_CANDIDATES, Decision, InputError
from agrijev.modeling_agrijev.review import Screen
from agrijev.models.seen_texts import SeenTexts
from agrijev.training import thresholds

Decided = Sequence[tuple[Example, Decision]]


def calibration_rows(
    examples: Sequence[Example], model: AgriJevForCandidateScoring, max_error: float | None, note: Callable[[str], None]
) -> list[Example]:
    """The rows to calibrate on, repeats included. Raises `InputError` if a question has too few of them."""
    if max_error is not None and not 0 < max_error < 1:
        raise InputError(f"the largest error is {max_error:g}. Give a fraction, such as 0.05 for 5%.")
    examples = select(examples, "guarantee" if max_error else "calibration", note)
    seen = SeenTexts(model.files.get(SEEN_FILE))
    if max_error is None and model.calibration.threshold is not None:
        note("The model's threshold for review is left out, since only a temperature is fitted.")
    if trained_on := {example.number for example in examples if example.record.state in seen}:
        note(f"The {count_rows(len(trained_on))} that the model was trained on count only where it is wrong.")
    needed = max(thresholds.FEWEST_FOR_A_TEMPERATURE, thresholds.labels_needed(max_error) if max_error else 0)
    for name, part in (by_question(examples) or {"": []}).items():
        fresh = [example for example in part if example.number not in trained_on]
        worth = int(thresholds.effective_sizes(_groups(fresh))[-1]) if fresh else 0
        if worth < needed:
            goal = f"An error of at most {100 * max_error:g}% with 95% confidence" if max_error else "A temperature"
            grouped = f", which in their groups are worth {worth:,} independent ones" if worth < len(fresh) else ""
            raise InputError(
                f"there are {len(fresh):,} usable labelled rows{name and f' for {name!r}'}{grouped}. {goal} needs at "
                f"least {needed:,}, so label {needed - worth:,} more. Several hundred let many more rows be accepted."
            )
    return examples


def calibrate(
    model: AgriJevForCandidateScoring,
    rows: Iterable[tuple[Example, dict[str, Decision]]],
    max_error: float | None,
    least: float = 1.0,
) -> str:
    """Set the model's temperature and, given `max_error`, its threshold. Returns what was found.

    A row whose text was trained on may be a training row, or a stock message that keeps coming. Counting it only when
    it is wrong is safe in both cases. A question with under ten rows keeps at `least` that temperature.
    """
    seen, screen = SeenTexts(model.files.get(SEEN_FILE)), model.screen
    decided = [(example, decisions[example.question]) for example, decisions in rows]
    fitted, lines = {}, []
    for name in by_question([example for example, _ in decided]):
        own = [(example, decision) for example, decision in decided if example.question == name]
        fresh = [(example, decision) for example, decision in own if example.record.state not in seen]
        counted = [(e, d) for e, d in own if e.record.state not in seen or not d.matches(e.record.gold)]
        # So few rows may show that the model is too sure, but not that it may be surer than it was.
        floor = least if len(fresh) < thresholds.FEWEST_FOR_A_TEMPERATURE else 0
        calibration = Calibration(max(floor, _temperature(fresh)), len(fresh))
        if max_error is not None:
            calibration = _with_threshold(calibration, _acceptable(counted, screen), counted, max_error)
        fitted[task_digest(own[0][0].record.task)] = calibration
        lines += [f"{name}: {line}" if name else line for line in _outcome(calibration, fresh, counted, screen)]
    first = next(iter(fitted.values()))
    questions = {digest: asdict(each) for digest, each in fitted.items()} if len(fitted) > 1 else None
    model.calibration = asdict(replace(first, questions=questions))
    return "\n".join(lines)


def _temperature(decided: Decided) -> float:
    choices = thresholds.scored_choices([e.record for e, _ in decided], [decision for _, decision in decided])
    return thresholds.fit_temperature(choices) if choices else 1.0


def _groups(examples: Sequence[Example]) -> list[str | int]:
    return [example.group or index for index, example in enumerate(examples)]


def _acceptable(decided: Decided, screen: Screen) -> Decided:
    """The rows that nothing but the threshold would flag."""
    return [(example, decision) for example, decision in decided if not screen.reason(example.record.state, decision)]


def _with_threshold(calibration: Calibration, acceptable: Decided, counted: Decided, max_error: float) -> Calibration:
    odds = np.array([log_odds(decision) for _, decision in acceptable])
    wrong = np.array([not decision.matches(example.record.gold) for example, decision in acceptable])
    threshold = thresholds.fit_threshold(odds, wrong, max_error, _groups([example for example, _ in acceptable]))
    tasks = sorted({task_digest(example.record.task) for example, _ in counted})
    recurring = len(tasks) <= min(MAX_CANDIDATES, len(counted) / 2)
    return replace(calibration, threshold=threshold, max_error=max_error, tasks=tasks if recurring else None)


def _outcome(calibration: Calibration, fresh: Decided, counted: Decided, screen: Screen) -> Iterator[str]:
    right = sum(d.matches(e.record.gold) or (e.record.fits_none and screen.fits_none(d)) for e, d in fresh)
    yield f"Accuracy {right / len(fresh):.3f} on {count_rows(len(fresh))}."
    if choices := thresholds.scored_choices([e.record for e, _ in fresh], [decision for _, decision in fresh]):
        before, after = (
            compute_calibration([each.probabilities(scores) for scores, _ in choices], [gold for _, gold in choices])
            for each in (Calibration(), calibration)
        )
        errors = f"{before['ece']:.3f} raw, now {after['ece']:.3f}"
        yield f"Temperature {calibration.temperature:.2f}. Calibration error on them: {errors}."
    if calibration.max_error is None:
        return
    limit = f"{100 * calibration.max_error:g}%"
    hits = [d.matches(e.record.gold) for e, d in _acceptable(counted, screen) if not calibration.doubt(e.record, d)]
    if hits:
        yield (
            f"Accepted {count_rows(len(hits))} ({len(hits) / len(counted):.0%}), with {hits.count(False):,} wrong. On "
            f"texts like the labelled ones, the error among accepted rows is at most {limit}, with 95% confidence."
        )
    else:
        yield (
            f"These labels cannot show an error of at most {limit}, so EVERY row will be marked for review. "
            "Train the model, label more rows, or allow a larger error."
        )
