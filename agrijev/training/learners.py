"""What a run trains: a chat model's adapter, or all of an encoder."""

import json
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig

from agrijev.encoders.gliclass import GliClass
from agrijev.encoders.pairs import CrossEncoder
from agrijev.encoders.training_note import FORMAT, TRAINING_NOTE
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.checkpoint import SEEN_FILE, complete_draft
from agrijev.modeling_agrijev.checkpoint_adapters import (
    adapter_layers,
    adapter_weights,
    attach_adapter,
    is_plain,
    unwrap,
)
from agrijev.modeling_agrijev.languages import FILE as LANGUAGES_FILE
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Decision, InputError
from agrijev.modeling_agrijev.review import Review
from agrijev.models import saving
from agrijev.models.loading import load
from agrijev.models.seen_texts import SeenTexts
from agrijev.training.calibrating import calibrate
from agrijev.training.data import TrainingData
from agrijev.training.objectives import OBJECTIVES, CandidateSet, Objective
from agrijev.training.recipe import Recipe

_ENCODERS = {"cross-encoder": CrossEncoder, "gliclass": GliClass}


class AdapterLearner:
    """If the recipe calibrates, `save` leaves the validation rows' decisions in `decisions`."""

    def __init__(self, recipe: Recipe, device: torch.device, model: AgriJevForCandidateScoring | None = None) -> None:
        self.recipe, self.decisions = recipe, list[Decision]()
        options: dict[str, Any] = {
            "layout": recipe.layout,
            "revision": _revision(recipe),
            "device": device,
            "dtype": recipe.dtype,
        }
        self.model = model or load(recipe.base, **options)
        self._earlier = self.model.calibration
        self.model.calibration = None  # It described the weights before this training.
        self.objective: Objective = OBJECTIVES[recipe.objective](self.model)
        if recipe.language_identifier:
            self.model.files[LANGUAGES_FILE] = Path(recipe.language_identifier).read_bytes()
        if Review.parse(recipe.review).languages is not None and LANGUAGES_FILE not in self.model.files:
            raise InputError("the setting 'review' lists languages. Name a file with 'language_identifier' too.")

    @staticmethod
    def check_output_folder(output: Path, overwrite: bool) -> None:
        saving.check_output_folder(output, overwrite)

    @property
    def fingerprint(self) -> str:
        return self.model.fingerprint

    def prepare(self, data: TrainingData) -> None:
        prepare_model(self.model, self.recipe)
        if isinstance(self.objective, CandidateSet):
            # With no such rows, training would teach that every text fits, and undo what the base knows.
            self.objective.teaches_none = any(e.record.fits_none for e in (*data.train, *data.validation))

    def save(self, output: Path, data: TrainingData, provenance: dict[str, Any], note: Callable[[str], None]) -> None:
        model, config = self.model, self.model.config
        config.scripts, config.review = self.recipe.scripts or config.scripts, self.recipe.review or config.review
        config.provenance = provenance | {"continued_from": config.provenance}
        if self.recipe.calibrate and data.validation:
            self.decisions = model.score_records([example.record for example in data.validation])
            decided = ((e, {e.question: d}) for e, d in zip(data.validation, self.decisions, strict=True))
            calibrate(model, decided, None, least=self._earlier.temperature)
        elif self.recipe.calibrate:
            model.calibration = {"temperature": self._earlier.temperature}
        if self._earlier.threshold is not None:
            note("The base's threshold for review does not hold after training, and is gone. Calibrate again.")
        elif self._earlier.temperature != 1 and not self.recipe.calibrate:
            note("The base's temperature does not hold after training, and is gone. Calibrate again.")
        model.files |= SeenTexts(model.files.get(SEEN_FILE)).file_with(e.record.state for e in data.train)
        saving.save(model, output, getattr(torch, self.recipe.adapter_dtype))


class EncoderLearner:
    """The result is a plain transformers or GLiClass folder, with its provenance beside the weights."""

    def __init__(self, recipe: Recipe, device: torch.device, model: None = None) -> None:
        torch.manual_seed(recipe.seed)  # For a new head.
        self.recipe = recipe
        self.objective = _ENCODERS[recipe.objective](recipe.base, _revision(recipe), device, new_head=True)
        self.model, self.fingerprint = self.objective.model, self.objective.revision

    @staticmethod
    def check_output_folder(output: Path, overwrite: bool) -> None:
        if output.exists() and (not output.is_dir() or any(output.iterdir())):
            if not (output / TRAINING_NOTE).is_file():
                raise InputError(f"{output} holds something other than a trained encoder. Name a new or empty folder.")
            if not overwrite:
                raise InputError(f"{output} already holds an encoder. Name another folder, or add --overwrite.")

    def prepare(self, data: TrainingData) -> None:
        self.model.requires_grad_(True)

    def save(self, output: Path, data: TrainingData, provenance: dict[str, Any], note: Callable[[str], None]) -> None:
        about = json.dumps(FORMAT | provenance, indent=2).encode()
        seen = SeenTexts.read(self.recipe.base).file_with(example.record.state for example in data.train)
        with staged(output) as draft:
            self.objective.save(draft)
            complete_draft(draft, output, {TRAINING_NOTE: about} | seen)


def learner_class(recipe: Recipe) -> Any:
    return EncoderLearner if recipe.objective in _ENCODERS else AdapterLearner


def _revision(recipe: Recipe) -> str | None:
    return None if Path(recipe.base).is_dir() else recipe.revision


def prepare_model(model: AgriJevForCandidateScoring, recipe: Recipe) -> None:
    """Give the model a fresh adapter, unless it has one to continue."""
    language_model = unwrap(model.language_model)
    if adapter_layers(language_model):
        own = adapter_weights(language_model)
        if not own or not is_plain(language_model):
            raise InputError(
                "only one LoRA adapter that is switched on can be trained further. Save and load the model."
            )
        active = {weight.data_ptr() for weight in own.values()}
        for weight in language_model.parameters():
            if weight.data_ptr() in active:
                weight.requires_grad_(True).data = weight.data.float()
    else:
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
