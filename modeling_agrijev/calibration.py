"""A checkpoint's calibration: a temperature for its probabilities, and a threshold for accepting a decision."""

import hashlib
import json
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .records import Decision, InputError, Record, Task, show
from .review import log_total


@dataclass(frozen=True)
class Calibration:
    """
    Args:
        temperature: What the scores are divided by before the softmax.
        records: How many labelled rows it was fitted on.
        threshold: A decision is accepted if its `log_odds` are above this.
        max_error: The error that the threshold allows among accepted rows.
        tasks: The `task_digest` of each task that the threshold holds for, or None if each row had its own.
        questions: For a task with several questions, each one's own calibration, by its digest.
    """

    temperature: float = 1.0
    records: int = 0
    threshold: float | None = None
    max_error: float | None = None
    tasks: list[str] | None = None
    questions: dict[str, dict[str, Any]] | None = None

    @classmethod
    def parse(cls, fields: Mapping[str, Any] | None) -> "Calibration":
        with suppress(TypeError, AttributeError):
            parsed = cls(**fields or {})
            for each in (parsed.questions or {}).values():
                cls.parse(each)
            if parsed.temperature > 0 and math.isfinite(parsed.temperature + (parsed.threshold or 0)):
                return parsed
        raise InputError(f"the calibration {show(fields)} cannot be used. Restore it, or set it to null.")

    def of(self, record: Record) -> "Calibration":
        """The calibration that applies to a record."""
        own = self.questions and self.questions.get(task_digest(record.task))
        return Calibration(**own) if own else self

    def probabilities(self, scores: Mapping[str, float], independent: bool = False) -> dict[str, float]:
        """The softmax of the scores or, if they are `independent` log-odds, the sigmoid of each."""
        if independent:
            return {id_: (1 + math.tanh(score / self.temperature / 2)) / 2 for id_, score in scores.items()}
        total = log_total([score / self.temperature for score in scores.values()])
        return {id_: math.exp(score / self.temperature - total) for id_, score in scores.items()}

    def doubt(self, record: Record, decision: Decision) -> str | None:
        """Why the threshold does not accept a decision, if it does not."""
        if self.threshold is None:
            return None
        if self.tasks is not None and task_digest(record.task) not in self.tasks:
            return "the model was calibrated for another question or other candidates"
        if log_odds(decision) > self.threshold:
            return None
        return f"not sure enough for an error of at most {100 * (self.max_error or 0):g}%"


def log_odds(decision: Decision) -> float:
    """The raw log-odds of the choice or, with several labels, of the least sure of them.

    They ignore the temperature, so that it and the threshold can be fitted on the same labels.
    """
    if decision.labels is not None:
        return min(map(abs, decision.scores.values()))
    rivals = [score for id_, score in decision.scores.items() if id_ != decision.choice]
    if decision.none_score is not None:
        rivals.append(decision.none_score)
    return decision.scores[decision.choice] - log_total(rivals) if rivals else math.inf


@lru_cache(maxsize=64)
def task_digest(task: Task) -> str:
    """A hash of what the model reads of one question."""
    meanings = [(candidate.name, candidate.definition) for candidate in task.candidates]
    read = [" ".join(task.question.split()), meanings if task.ordered else sorted(meanings)]
    return hashlib.sha256(json.dumps(read + ["multi_label"] * task.multi_label).encode()).hexdigest()[:16]
