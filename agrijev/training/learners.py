"""What a run trains: a chat model's adapter, or all of an encoder."""

import json
import warnings
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig

from agrijev import calibrating, saving
from agrijev.encoders.gliclass import GliClass
from agrijev.encoders.pairs import CrossEncoder
from agrijev.loading import load
from agrijev.modeling_agrijev.adapters import attach_adapter
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.checkpoint import complete_draft
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Decision, InputError
from agrijev.seen_texts import read_seen, seen_file, text_digest
from agrijev.systems.choosing import TRAINING_NOTE
from agrijev.training.data import TrainingData
from agrijev.training.objectives import OBJECTIVES, Objective
from agrijev.training.recipe import Recipe

_ENCODERS = {"cross-encoder": CrossEncoder, "gliclass": GliClass}


class AdapterLearner:
    """If the recipe calibrates, `save` leaves the validation records' decisions in `decisions`."""

    def __init__(self, recipe: Recipe, revision: str | None, device: torch.device) -> None:
        self.recipe, self.decisions = recipe, list[Decision]()
        self.model = load(recipe.base, layout=recipe.layout, revision=revision, device=device, dtype=recipe.dtype)
        self.model.config.calibration = None  # It described the weights before this training.
        self.objective: Objective = OBJECTIVES[recipe.objective](self.model)

    @staticmethod
    def check_output(output: Path, overwrite: bool) -> None:
        saving.check_output(output, overwrite)

    @property
    def fingerprint(self) -> str:
        return self.model.fingerprint

    def prepare(self) -> None:
        prepare_model(self.model, self.recipe)

    def save(self, output: Path, overwrite: bool, data: TrainingData, provenance: dict[str, Any]) -> None:
        config = self.model.config
        config.scripts = self.recipe.scripts or config.scripts
        config.provenance = provenance | {"continued_from": config.provenance}
        if self.recipe.calibrate and len(data.validation) >= calibrating.FEWEST_FOR_A_TEMPERATURE:
            records = [example.record for example in data.validation]
            self.decisions = self.model.score_records(records)
            config.calibration = calibrating.fit(records, self.decisions)
        saving.save(self.model, output, overwrite, _seen(self.recipe, data), getattr(torch, self.recipe.adapter_dtype))


class EncoderLearner:
    """The result is a plain transformers or GLiClass folder, with its provenance beside the weights."""

    def __init__(self, recipe: Recipe, revision: str | None, device: torch.device) -> None:
        torch.manual_seed(recipe.seed)  # For a new head.
        self.recipe = recipe
        self.objective = _ENCODERS[recipe.objective](recipe.base, revision, device, new_head=True)
        self.model, self.fingerprint = self.objective.model, self.objective.revision

    @staticmethod
    def check_output(output: Path, overwrite: bool) -> None:
        if output.exists() and (not output.is_dir() or any(output.iterdir())):
            if not (output / TRAINING_NOTE).is_file():
                raise InputError(f"{output} holds something other than a trained encoder. Name a new or empty folder.")
            if not overwrite:
                raise InputError(f"{output} already holds an encoder. Name another folder, or add --overwrite.")

    def prepare(self) -> None:
        self.model.requires_grad_(True)

    def save(self, output: Path, overwrite: bool, data: TrainingData, provenance: dict[str, Any]) -> None:
        self.check_output(output, overwrite)
        note = json.dumps({"format": "agrijev-encoder", "version": 1} | provenance, indent=2).encode()
        with staged(output) as draft:
            self.objective.save(draft)
            complete_draft(draft, output, {TRAINING_NOTE: note} | seen_file(_seen(self.recipe, data)))


def learner_class(recipe: Recipe) -> type[AdapterLearner] | type[EncoderLearner]:
    return EncoderLearner if recipe.objective in _ENCODERS else AdapterLearner


def _seen(recipe: Recipe, data: TrainingData) -> set[str]:
    return read_seen(recipe.base) | {text_digest(example.record.state) for example in data.train}


def prepare_model(model: AgriJevForCandidateScoring, recipe: Recipe) -> None:
    """Give the model a fresh adapter, unless it has one to continue."""
    language_model = model.language_model
    if not hasattr(language_model, "peft_config"):
        torch.manual_seed(recipe.seed)
        config = LoraConfig(
            task_type="CAUSAL_LM",
            r=recipe.lora_rank,
            lora_alpha=recipe.lora_alpha,
            lora_dropout=recipe.lora_dropout,
            target_modules=recipe.lora_targets,
            layers_to_transform=recipe.lora_layers and list(range(recipe.lora_layers[0], recipe.lora_layers[1] + 1)),
        )
        try:
            attach_adapter(language_model, config)
        except ValueError as error:
            raise InputError(f"the adapter cannot be added to {recipe.base}: {error} Change lora_targets.") from None
    if recipe.gradient_checkpointing:
        with warnings.catch_warnings(action="ignore", category=FutureWarning):  # Its new name is not in 5.17.
            language_model.gradient_checkpointing_enable({"use_reentrant": False})
