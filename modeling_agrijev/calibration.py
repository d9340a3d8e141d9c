"""A checkpoint's calibration: a temperature for its probabilities, and a threshold for accepting a decision."""

import hashlib
import json
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .records import InputError, Record, show


@dataclass(frozen=True)
class Calibration:
    """`threshold` is on `sureness`. It holds for `tasks`, which is None if each calibration record had its own."""

    temperature: float = 1.0
    records: int = 0
    threshold: float | None = None
    max_error: float | None = None
    tasks: list[str] | None = None

    @classmethod
    def parse(cls, fields: Mapping[str, Any] | None) -> "Calibration":
        with suppress(TypeError):
            parsed = cls(**fields or {})
            if parsed.temperature > 0 and math.isfinite(parsed.temperature + (parsed.threshold or 0)):
                return parsed
        raise InputError(f"the calibration {show(fields)} cannot be used. Restore it, or set it to null.")

    def probabilities(self, scores: Mapping[str, float]) -> dict[str, float]:
        top = max(scores.values())
        weights = {id_: math.exp((score - top) / self.temperature) for id_, score in scores.items()}
        total = sum(weights.values())
        return {id_: weight / total for id_, weight in weights.items()}

    def doubt(self, record: Record, scores: Mapping[str, float]) -> str | None:
        """Why a decision with these scores is not accepted, if it is not."""
        if self.threshold is None:
            return None
        if self.tasks is not None and task_digest(record) not in self.tasks:
            return "the model was calibrated for another question or other candidates"
        if sureness(scores) > self.threshold:
            return None
        return f"not sure enough for an error of at most {100 * (self.max_error or 0):g}%"


def sureness(scores: Mapping[str, float]) -> float:
    """The log-odds of the likeliest candidate. It ignores the temperature, so both can be fitted on the same labels."""
    best, *others = sorted(scores.values(), reverse=True)
    return best - others[0] - math.log(sum(math.exp(score - others[0]) for score in others)) if others else math.inf


def task_digest(record: Record) -> str:
    meanings = [(candidate.name, candidate.definition) for candidate in record.candidates]
    task = [" ".join(record.question.split()), meanings if record.ordered else sorted(meanings)]
    return hashlib.sha256(json.dumps(task).encode()).hexdigest()[:16]
