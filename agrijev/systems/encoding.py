"""The encoders as systems: the softmax of their candidate logits."""

from collections.abc import Sequence

import torch

from agrijev.encoders.encoder import Encoder
from agrijev.encoders.gliclass import GliClass
from agrijev.encoders.pairs import CrossEncoder, Entailment
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import Record
from agrijev.models.provenance import describe_hardware
from agrijev.systems.system import Prediction, Settings, System, hash_files, identify

_ENCODERS: dict[str, type[Encoder]] = {"nli": Entailment, "cross-encoder": CrossEncoder, "gliclass": GliClass}


class Encoding(System):
    def __init__(self, settings: Settings) -> None:
        self.encoder = _ENCODERS[settings.system](settings.model, settings.revision, settings.device)
        self.hardware = describe_hardware(self.encoder.model)
        self.identity = identify(self.encoder.model, self.encoder.revision, hash_files(settings.model))

    def prepare(self, record: Record) -> Prompt:
        return self.encoder.encode(record)

    @torch.inference_mode()
    def answer(self, prepared: Sequence[Prompt]) -> list[Prediction]:
        predictions = []
        for prompt, logits in zip(prepared, self.encoder.logits(prepared), strict=True):
            ids = [candidate.id for candidate in prompt.candidates]
            shares, scores = (dict(zip(ids, row.tolist(), strict=True)) for row in (logits.softmax(0), logits))
            predictions.append(Prediction(ids[logits.argmax()], shares, scores))
        return predictions
