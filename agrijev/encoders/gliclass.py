"""GLiClass (Stepanov et al., 2025), through its own package."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from torch import Tensor
from transformers import CONFIG_MAPPING

from agrijev.encoders.encoder import Encoder, described
from agrijev.encoders.extras import require
from agrijev.modeling_agrijev.checkpoint_base import locate
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import InputError, Record

MAX_TOKENS = 4096  # Paper, appendix B.


@dataclass(frozen=True)
class _Inputs(Prompt):
    tensors: dict[str, Tensor] = field(default_factory=dict)


class GliClass(Encoder):
    """The question is the pipeline's `prompt`, and each candidate's name and definition is one label."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._pipeline = require("gliclass", "references").ZeroShotClassificationPipeline(
            self.model, self.tokenizer, max_length=sys.maxsize, device=self.model.device, progress_bar=False
        )
        encoder = self.model.config.encoder_config.get_text_config()
        absolute = getattr(encoder, "position_biased_input", True)
        self.max_tokens = min(
            MAX_TOKENS, getattr(encoder, "max_position_embeddings", MAX_TOKENS) if absolute else MAX_TOKENS
        )

    def _load(self, name: str, new_head: bool, **options: Any) -> Any:
        config = json.loads(locate(name, "config.json").read_bytes())
        # For an encoder that transformers does not know, the package would download code and run it.
        if "encoder_config" not in config or config["encoder_config"].get("model_type") not in CONFIG_MAPPING:
            raise InputError(f"{name} is not a GLiClass model on an encoder that transformers knows. Use another.")
        return require("gliclass", "references").GLiClassModel.from_pretrained(name, **options)

    def encode(self, record: Record) -> Prompt:
        labels = [self.as_text(described(candidate)) for candidate in record.candidates]
        text, question = self.as_text(record.state), self.as_text(f"{record.question} ")
        tensors = dict(self._pipeline.pipe.prepare_inputs([text], labels, same_labels=True, prompt=question))
        prompt = _Inputs(tuple(map(tuple, tensors["input_ids"].tolist())), record.candidates, tensors)
        if len(prompt) > self.max_tokens:
            raise InputError(f"it has {len(prompt):,} tokens, and this model reads {self.max_tokens:,}.")
        return prompt

    def logits(self, prompts: Sequence[_Inputs]) -> list[Tensor]:
        # One at a time, since some of its pooling layers average over padding.
        return [self.model(**p.tensors, max_num_classes=len(p.candidates)).logits[0].float() for p in prompts]
