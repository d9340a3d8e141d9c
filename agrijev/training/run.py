"""A whole training run: from a recipe and records to a checkpoint."""

import hashlib
import json
import math
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from accelerate import Accelerator
from accelerate.tracking import get_available_trackers

from agrijev.files.rows import located
from agrijev.modeling_agrijev.checkpoint_base import choose_device
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.models import saving
from agrijev.models.provenance import portable, versions
from agrijev.runner.journal import key_of
from agrijev.training.batches import plan_updates
from agrijev.training.data import TrainingData, single_choices
from agrijev.training.int8_products import int8_products
from agrijev.training.learners import learner_class
from agrijev.training.recipe import Recipe
from agrijev.training.resume_version_1 import name_in_version_1
from agrijev.training.trainer import RESUME_VERSION, Trainer

# A run may be resumed with other values of these, since they do not change what it learns.
_INCIDENTAL = {
    "adapter_dtype", "calibrate", "data", "gradient_checkpointing", "keep_best", "language_identifier",
    "micro_batch_tokens", "report_to", "review", "scripts", "validate_every",
}  # fmt: skip


@contextmanager
def reserved(output: Path, recipe: Recipe, overwrite: bool) -> Iterator[None]:
    """Hold `output` for one run. It is refused now if it could not be written when the training ends."""
    with saving.locked(output) if os.environ.get("RANK", "0") == "0" else nullcontext():
        learner_class(recipe).check_output_folder(output, overwrite)
        yield


class TrainingRun:
    """Loads the base on creation, unless it is given as `model`. `train` then trains it in place and writes it."""

    def __init__(
        self, recipe: Recipe, output: Path, device: Any, note: Callable[[str], None], model: Any = None
    ) -> None:
        self.recipe, self.output, self.note = recipe, output.resolve(), note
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
        self.learner = learner_class(recipe)(recipe, chosen, model)

    def _beside(self, suffix: str) -> Path:
        return self.output.with_name(f"{self.output.name}.{suffix}")

    def check(self, data: TrainingData) -> None:
        """Refuse, before any work is done, a record that is over the budget."""
        objective = self.learner.objective
        for example in (*data.train, *data.validation):
            with located(example.location):
                tokens = max(len(objective.encode(record)) for record in example.record.single_choices())
                if tokens > self.recipe.max_tokens:
                    raise InputError(
                        f"the prompt has {tokens:,} tokens and the training budget is {self.recipe.max_tokens:,}. "
                        f"Shorten the record, or add --set max_tokens={tokens}."
                    )

    def train(self, data: TrainingData) -> float | None:
        """Train, write the model, and return the validation loss if any row was held out."""
        self.check(data)
        self.accelerator.print(
            f"Training on {len(data.train):,} records, with {len(data.validation):,} held out.", file=sys.stderr
        )
        recipe, learner, accelerator = self.recipe, self.learner, self.accelerator
        train, validation = single_choices(data.train), single_choices(data.validation)
        names = {RESUME_VERSION: _name_run(learner.fingerprint, recipe, train + validation)}
        resume = self._beside("resume")
        if resume.exists():
            names[1] = name_in_version_1(learner, recipe, train + validation)
        learner.prepare(data)
        updates = plan_updates(train, recipe)
        trainer = Trainer(learner.model, learner.objective, recipe, accelerator)
        settings = recipe.model_dump(mode="json") | {"data": Path(recipe.data).name, "base": portable(recipe.base)}
        settings["language_identifier"] = recipe.language_identifier and Path(recipe.language_identifier).name
        accelerator.init_trackers("agrijev", {name: str(value) for name, value in settings.items()})
        self.output.parent.mkdir(parents=True, exist_ok=True)
        try:
            with int8_products(learner.model) if recipe.int8_products else nullcontext():
                kept, loss = trainer.fit(updates, validation, resume, names)
            measured = loss if validation and math.isfinite(loss) else None
            provenance = {
                "recipe": settings,
                "data_sha256": data.hashes,
                "data_licenses": sorted({example.license for example in data.train} - {""}),
                "records": {"train": len(data.train), "validation": len(data.validation)},
                "updates": len(updates),
                "kept_update": kept,
                "processes": accelerator.num_processes,
                "dtype": str(learner.model.dtype).removeprefix("torch."),
                "validation_loss": measured,
                "versions": versions(),
            }
            if accelerator.is_main_process:
                learner.save(self.output, data, provenance, self.note)
                resume.unlink()
        except (KeyboardInterrupt, OSError) as error:
            if resume.exists():
                error.add_note(f"Progress is kept in {resume}. Run the same command to go on.")
            raise
        accelerator.wait_for_everyone()
        accelerator.end_training()
        return measured


def _name_run(fingerprint: str, recipe: Recipe, records: Sequence[Record]) -> str:
    """A hash of everything that a resumed run must share with the interrupted one."""
    digest = hashlib.sha256(json.dumps([fingerprint, recipe.model_dump(mode="json", exclude=_INCIDENTAL)]).encode())
    for record in records:
        digest.update(key_of(record, str(record.gold)))
    return digest.hexdigest()
