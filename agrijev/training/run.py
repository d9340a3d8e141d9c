"""A whole training run: from a recipe and records to a checkpoint."""

import hashlib
import math
from contextlib import nullcontext
from pathlib import Path

from accelerate import Accelerator
from accelerate.tracking import get_available_trackers

from agrijev.files.rows import located
from agrijev.modeling_agrijev.base_model import choose_device
from agrijev.modeling_agrijev.records import InputError
from agrijev.provenance import portable, versions
from agrijev.training.batches import plan_updates
from agrijev.training.data import TrainingData
from agrijev.training.int8_products import int8_products
from agrijev.training.learners import learner_class
from agrijev.training.recipe import Recipe
from agrijev.training.trainer import Trainer

# A run may be resumed with other values of these, since they do not change what it learns.
_INCIDENTAL = {
    "adapter_dtype", "calibrate", "data", "gradient_checkpointing", "keep_best", "micro_batch_tokens", "report_to",
    "validate_every",
}  # fmt: skip


class Run:
    """Loads the base on creation. `train` then trains `learner.model` in place and writes it to `output`."""

    def __init__(self, recipe: Recipe, output: Path, overwrite: bool = False, device: str | None = None) -> None:
        learner_class(recipe).check_output(output, overwrite)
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
        self.learner = learner_class(recipe)(recipe, revision, chosen)

    def _beside(self, suffix: str) -> Path:
        return self.output.with_name(f"{self.output.name}.{suffix}")

    def check(self, data: TrainingData) -> None:
        """Refuse, before any work is done, a record that is over the budget."""
        objective = self.learner.objective
        for example in (*data.train, *data.validation):
            with located(example.location):
                if (tokens := len(objective.encode(example.record))) > self.recipe.max_tokens:
                    raise InputError(
                        f"the prompt has {tokens:,} tokens and the training budget is {self.recipe.max_tokens:,}. "
                        f"Shorten the record, or add --set max_tokens={tokens}."
                    )

    def train(self, data: TrainingData) -> float:
        """Returns the validation loss."""
        recipe, learner, accelerator = self.recipe, self.learner, self.accelerator
        run = _name_run(learner.fingerprint, recipe, data)
        learner.prepare()
        updates = plan_updates([example.record for example in data.train], recipe)
        trainer = Trainer(learner.model, learner.objective, recipe, accelerator)
        settings = recipe.model_dump(mode="json") | {"data": Path(recipe.data).name, "base": portable(recipe.base)}
        accelerator.init_trackers("agrijev", {name: str(value) for name, value in settings.items()})
        validation, resume = [example.record for example in data.validation], self._beside("resume")
        self.output.parent.mkdir(parents=True, exist_ok=True)
        try:
            with int8_products(learner.model) if recipe.int8_products else nullcontext():
                kept, loss = trainer.fit(updates, validation, resume, run)
            provenance = {
                "recipe": settings,
                "data_sha256": data.hashes,
                "data_licenses": sorted({example.license for example in data.train} - {""}),
                "records": {"train": len(data.train), "validation": len(data.validation)},
                "updates": len(updates),
                "kept_update": kept,
                "processes": accelerator.num_processes,
                "dtype": str(learner.model.dtype).removeprefix("torch."),
                "validation_loss": loss if math.isfinite(loss) else None,
                "versions": versions(),
            }
            if accelerator.is_main_process:
                learner.save(self.output, self.overwrite, data, provenance)
                resume.unlink()
        except (KeyboardInterrupt, OSError) as error:
            if resume.exists():
                error.add_note(f"Progress is kept in {resume}. Run the same command to go on.")
            raise
        accelerator.wait_for_everyone()
        accelerator.end_training()
        return loss


def _name_run(fingerprint: str, recipe: Recipe, data: TrainingData) -> str:
    """A hash of everything that a resumed run must share with the interrupted one."""
    digest = hashlib.sha256(repr([fingerprint, recipe.model_dump(exclude=_INCIDENTAL)]).encode())
    for example in (*data.train, *data.validation):
        digest.update(repr(example.record).encode())
    return digest.hexdigest()
