"""A whole training run: from a recipe and records to a checkpoint."""

import hashlib
import math
import warnings
from importlib.metadata import version
from pathlib import Path

import torch
from accelerate import Accelerator
from accelerate.tracking import get_available_trackers
from peft import LoraConfig

import agrijev
from agrijev.files.rows import located
from agrijev.loading import load
from agrijev.modeling_agrijev.adapters import attach_adapter
from agrijev.modeling_agrijev.base_model import choose_device
from agrijev.modeling_agrijev.checkpoint import check_replaceable
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.training.batches import plan_updates
from agrijev.training.data import TrainingData
from agrijev.training.objectives import OBJECTIVES
from agrijev.training.recipe import Recipe
from agrijev.training.trainer import Trainer

# A run may be resumed with other values of these, since they do not change what it learns.
_INCIDENTAL = {"data", "report_to", "validate_every", "gradient_checkpointing", "micro_batch_tokens", "adapter_dtype"}


def check_output(output: Path, overwrite: bool) -> None:
    check_replaceable(output)
    if output.exists() and any(output.iterdir()) and not overwrite:
        raise InputError(f"{output} already holds a checkpoint. Name another folder, or add --overwrite.")


class Run:
    """Loads the base on creation. `train` then adapts `model` in place and writes it to `output`."""

    def __init__(self, recipe: Recipe, output: Path, overwrite: bool = False, device: str | None = None) -> None:
        check_output(output, overwrite)
        self.recipe, self.output, self.overwrite = recipe, output.resolve(), overwrite
        trackers = [recipe.report_to] if isinstance(recipe.report_to, str) else recipe.report_to
        installed = [str(tracker) for tracker in get_available_trackers()]
        if missing := set(trackers) - {*installed, "none"}:
            raise InputError(f"the tracker {min(missing)!r} is not installed. Install it, or use one of {installed}.")
        chosen = choose_device(device)
        self.accelerator = Accelerator(
            cpu=chosen.type == "cpu",
            log_with=[tracker for tracker in trackers if tracker != "none"] or None,
            project_dir=self._beside("logs"),
        )
        if self.accelerator.num_processes > 1 and chosen.type != "cpu":
            chosen = self.accelerator.device
        revision = None if Path(recipe.base).is_dir() else recipe.revision
        self.model = load(recipe.base, layout=recipe.layout, revision=revision, device=chosen, dtype=recipe.dtype)

    def _beside(self, suffix: str) -> Path:
        return self.output.with_name(f"{self.output.name}.{suffix}")

    def check(self, data: TrainingData) -> None:
        """Refuse, before any work is done, a record that is over the budget."""
        objective = OBJECTIVES[self.recipe.objective](self.model)
        for example in (*data.train, *data.validation):
            with located(example.location):
                if (tokens := len(objective.encode(example.record))) > self.recipe.max_tokens:
                    raise InputError(
                        f"the prompt has {tokens:,} tokens and the training budget is {self.recipe.max_tokens:,}. "
                        f"Shorten the record, or add --set max_tokens={tokens}."
                    )

    def train(self, data: TrainingData) -> float:
        """Returns the validation loss."""
        recipe, model, accelerator = self.recipe, self.model, self.accelerator
        run = _name_run(model, recipe, data)
        earlier = model.config.provenance
        prepare_model(model, recipe)
        updates = plan_updates([example.record for example in data.train], recipe)
        trainer = Trainer(model, OBJECTIVES[recipe.objective](model), recipe, accelerator)
        settings = recipe.model_dump(mode="json") | {"data": Path(recipe.data).name, "base": _portable(recipe.base)}
        accelerator.init_trackers("agrijev", {name: str(value) for name, value in settings.items()})
        validation, resume = [example.record for example in data.validation], self._beside("resume")
        self.output.parent.mkdir(parents=True, exist_ok=True)
        try:
            trainer.fit(updates, validation, resume, run)
            loss = trainer.validation_loss(validation)
            accelerator.log({"validation_loss": loss}, step=len(updates))
            model.config.scripts = recipe.scripts or model.config.scripts
            model.config.provenance = {
                "recipe": settings,
                "data_sha256": data.hashes,
                "records": {"train": len(data.train), "validation": len(data.validation)},
                "updates": len(updates),
                "processes": accelerator.num_processes,
                "dtype": str(model.dtype).removeprefix("torch."),
                "validation_loss": loss if math.isfinite(loss) else None,
                "versions": {"agrijev": agrijev.__version__}
                | {name: version(name) for name in ("torch", "transformers", "peft", "accelerate")},
                "continued_from": earlier,
            }
            if accelerator.is_main_process:
                check_output(self.output, self.overwrite)
                model.save_pretrained(self.output, adapter_dtype=getattr(torch, recipe.adapter_dtype))
                resume.unlink()
        except (KeyboardInterrupt, OSError) as error:
            if resume.exists():
                error.add_note(f"Progress is kept in {resume}. Run the same command to go on.")
            raise
        accelerator.wait_for_everyone()
        accelerator.end_training()
        return loss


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


def _portable(name: str) -> str:
    return Path(name).resolve().name if Path(name).is_dir() else name


def _name_run(model: AgriJevForCandidateScoring, recipe: Recipe, data: TrainingData) -> str:
    """A hash of everything that a resumed run must share with the interrupted one."""
    digest = hashlib.sha256(repr([model.fingerprint, recipe.model_dump(exclude=_INCIDENTAL)]).encode())
    for example in (*data.train, *data.validation):
        digest.update(repr(example.record).encode())
    return digest.hexdigest()
