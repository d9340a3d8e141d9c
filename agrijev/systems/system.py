"""The interface of a system under evaluation."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agrijev.files.labelled import file_sha256
from agrijev.modeling_agrijev.records import InputError, Record

IDENTITY_VERSION = 1  # Raise it when a system's wording or arithmetic changes, so that no run mixes the two.
_MODEL_FILES = (".bin", ".codes", ".jinja", ".json", ".model", ".safetensors", ".txt")


@dataclass(frozen=True)
class Settings:
    """Which system to open. `system` is its kind."""

    system: str
    model: str
    revision: str | None = None
    adapter: str | None = None
    adapter_revision: str | None = None
    layout: str | None = None
    endpoint: str | None = None
    rotations: int | None = None
    device: Any = None
    dtype: str | None = None


@dataclass(frozen=True)
class Prediction:
    """`choice` is None for an invalid answer, which is wrong, and for a record that is not `covered`.

    `scores` are logits or similarities. A generator has its `output`, and `strict` if that is the bare code.
    A multi-label record has `labels` in place of `choice`.
    """

    choice: str | None = None
    probabilities: dict[str, float] | None = None
    scores: dict[str, float] | None = None
    output: str | None = None
    strict: bool | None = None
    covered: bool = True
    reason: str | None = None
    review_reason: str | None = None
    labels: list[str] | None = None


def join_decisions(parts: Mapping[str, Prediction]) -> Prediction:
    """A multi-label prediction, from each candidate's yes or no. It is invalid or not covered if any of them is."""
    said = parts.values()
    return Prediction(
        labels=[id_ for id_, part in parts.items() if part.choice == "yes"] if all(p.choice for p in said) else None,
        probabilities={id_: part.probabilities["yes"] for id_, part in parts.items() if part.probabilities} or None,
        scores={id_: part.scores["yes"] - part.scores["no"] for id_, part in parts.items() if part.scores} or None,
        output="\n".join(part.output for part in said if part.output) or None,
        strict=None if any(part.strict is None for part in said) else all(part.strict for part in said),
        covered=all(part.covered for part in said),
        reason=next((part.reason for part in said if part.reason), None),
        review_reason=next((part.review_reason for part in said if part.review_reason), None),
    )


@dataclass(frozen=True)
class _Plan:
    """What `prepare` made of a record, or of its yes/no question about each of `labels`. Or why it was refused."""

    parts: Sequence[Any] = ()
    labels: Sequence[str] = ()
    refusal: str | None = None


class System(ABC):
    """A `Scorer` that refuses no record: one that it cannot read whole gets a prediction that is not `covered`.

    `identity` holds `revision`, `parameters` and a `fingerprint` of everything that decides the answers.
    """

    identity: dict[str, Any]
    hardware: str
    reads_multi_label = False  # Otherwise it is asked yes or no about each candidate.

    @property
    def fingerprint(self) -> str:
        return self.identity["fingerprint"]

    def plan(self, record: Record) -> _Plan:
        try:
            if self.reads_multi_label or not record.multi_label:
                return _Plan([self.prepare(record)])
            return _Plan(list(map(self.prepare, record.single_choices())), [each.id for each in record.candidates])
        except InputError as error:
            return _Plan(refusal=str(error))

    def decide(self, plans: Sequence[_Plan]) -> list[Prediction]:
        parts = [part for plan in plans for part in plan.parts]
        answers = iter(self.answer(parts) if parts else ())

        def conclude(plan: _Plan) -> Prediction:
            if not plan.parts:
                return Prediction(covered=False, reason=plan.refusal)
            return join_decisions({id_: next(answers) for id_ in plan.labels}) if plan.labels else next(answers)

        return list(map(conclude, plans))

    def predict(self, records: Sequence[Record]) -> list[Prediction]:
        """Plan and decide a few records in one call."""
        return self.decide(list(map(self.plan, records)))

    @abstractmethod
    def prepare(self, record: Record) -> Any:
        """The record as `answer` takes it. Raises `InputError` if the system cannot read it whole."""

    @abstractmethod
    def answer(self, prepared: Sequence[Any]) -> list[Prediction]: ...

    def forget(self) -> None:  # noqa: B027
        """Get ready to be timed: stop reusing work on the records seen so far."""


def identify(model: Any, revision: str | None, *deciding: Any) -> dict[str, Any]:
    """A system's `identity`. `deciding` is whatever else changes its answers, as JSON values."""
    return {
        "revision": revision,
        "parameters": sum(weight.numel() for weight in model.parameters()),
        "fingerprint": hash_json(IDENTITY_VERSION, revision, *deciding),
    }


def hash_json(*values: Any) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


def hash_files(model: str) -> dict[str, str]:
    """The hash of each weight, config and tokenizer file of a local model. A Hub model's commit already covers them."""
    paths = sorted([*Path(model).glob("*"), *Path(model).glob("[0-9]_*/**/*")])  # Such as 1_Pooling/config.json.
    read = [path for path in paths if path.suffix in _MODEL_FILES and path.is_file()]
    return {path.relative_to(model).as_posix(): file_sha256(path) for path in read}
