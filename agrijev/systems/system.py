"""The interface of a system under evaluation."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agrijev.modeling_agrijev.records import InputError, Record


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
    """

    choice: str | None = None
    probabilities: dict[str, float] | None = None
    scores: dict[str, float] | None = None
    output: str | None = None
    strict: bool | None = None
    covered: bool = True
    reason: str | None = None
    review_reason: str | None = None


class System(ABC):
    """`identity` holds `revision`, `parameters` and a `fingerprint` of everything that decides the answers."""

    identity: dict[str, Any]
    hardware: str

    def predict(self, records: Sequence[Record]) -> list[Prediction]:
        """One prediction for each record, in order. A record that cannot be read whole is not covered."""
        predictions, prepared = {}, {}
        for index, record in enumerate(records):
            try:
                prepared[index] = self.prepare(record)
            except InputError as error:
                predictions[index] = Prediction(covered=False, reason=str(error))
        if prepared:
            predictions.update(zip(prepared, self.answer(list(prepared.values())), strict=True))
        return [predictions[index] for index in range(len(records))]

    @abstractmethod
    def prepare(self, record: Record) -> Any:
        """The record as `answer` takes it. Raises `InputError` if the system cannot read it whole."""

    @abstractmethod
    def answer(self, prepared: Sequence[Any]) -> list[Prediction]: ...

    def forget(self) -> None:  # noqa: B027
        """Get ready to be timed: stop reusing work on the records seen so far."""


def identify(model: Any, revision: str | None, *deciding: Any) -> dict[str, Any]:
    return {
        "revision": revision,
        "parameters": sum(weight.numel() for weight in model.parameters()),
        "fingerprint": hashlib.sha256(repr((revision, *deciding)).encode()).hexdigest(),
    }
