"""Candidate scoring: AgriJev, Token-SFT, and any chat model with or without someone's adapter."""

from collections.abc import Sequence
from typing import Any

from agrijev.modeling_agrijev.ballots import Plan
from agrijev.modeling_agrijev.checkpoint_base import locate
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.models.loading import load, stored_config
from agrijev.models.provenance import describe_hardware
from agrijev.systems.system import Prediction, Settings, System, identify


def load_decoder(settings: Settings) -> AgriJevForCandidateScoring:
    options: dict[str, Any] = {"revision": settings.revision, "rotations": settings.rotations}
    if settings.adapter:
        if stored_config(settings.model, revision=settings.revision):
            raise InputError(f"{settings.model} is a checkpoint, and takes no --adapter. Name the adapter's base.")
        hub = {"revision": settings.adapter_revision}
        locate(settings.adapter, "adapter_model.safetensors", **hub)
        options["adapter"] = locate(settings.adapter, "adapter_config.json", **hub).parent
    return load(settings.model, layout=settings.layout, device=settings.device, dtype=settings.dtype, **options)


class Scoring(System):
    reads_multi_label = True  # The model flags such a row as a whole.

    def __init__(self, settings: Settings) -> None:
        self.model = model = load_decoder(settings)
        self.hardware = describe_hardware(model)
        self.identity = identify(model, model.config.base_revision) | {
            "fingerprint": model.fingerprint,
            "layout": model.config.layout,
            "rotations": model.rotations,
        }

    def prepare(self, record: Record) -> Plan:
        return self.model.plan(record)

    def answer(self, prepared: Sequence[Plan]) -> list[Prediction]:
        return [
            Prediction(
                d.choice if d.labels is None else None,
                d.probabilities,
                d.scores,
                review_reason=d.review_reason,
                labels=d.labels,
            )
            for d in self.model.decide(prepared)
        ]

    def forget(self) -> None:
        self.model.engine.clear_cache()
        self.model.engine.pack_weights()  # Or one of the timed requests would pay for it.
