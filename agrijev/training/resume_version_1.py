"""How version 1 of a training run's progress file named its run, so that such a run can still be finished."""

import hashlib
from collections.abc import Sequence
from typing import Any

from peft import get_peft_model_state_dict

from agrijev.modeling_agrijev.records import Record
from agrijev.training.recipe import Recipe

_SETTINGS = {
    "base", "revision", "layout", "objective", "max_tokens", "shuffle_candidates", "seed", "epochs", "max_updates",
    "batch_size", "records_per_prefix", "micro_batch_size", "learning_rate", "schedule", "warmup", "betas", "epsilon",
    "weight_decay", "max_grad_norm", "lora_rank", "lora_alpha", "lora_dropout", "lora_targets", "lora_layers", "dtype",
    "scripts",
}  # fmt: skip


def name_in_version_1(learner: Any, recipe: Recipe, records: Sequence[Record]) -> str:
    """The name of a run whose model has not been prepared yet."""
    fingerprint = _fingerprint(learner.model) if hasattr(learner.model, "language_model") else learner.fingerprint
    digest = hashlib.sha256(repr([fingerprint, recipe.model_dump(include=_SETTINGS)]).encode())
    for record in records:
        digest.update(repr(record).encode())
    return digest.hexdigest()


def _fingerprint(model: Any) -> str:
    config = model.config
    settings = config.base_revision, config.merged_digest, config.layout, config.layout_version
    digest = hashlib.sha256(repr((settings, config.inventory, config.scripts, model.dtype)).encode())
    if hasattr(model.language_model, "peft_config"):
        for key, weight in sorted(get_peft_model_state_dict(model.language_model, save_embedding_layers=False).items()):
            digest.update(key.encode() + weight.float().cpu().numpy().tobytes())
    return digest.hexdigest()
