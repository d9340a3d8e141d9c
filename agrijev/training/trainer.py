"""The training loop, on one process or on the several that `accelerate launch` starts."""

import math
import pickle
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast_object_list
from torch import Tensor, nn

from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.runner.progress import progress
from agrijev.training.batches import micro_batches
from agrijev.training.objectives import Objective
from agrijev.training.recipe import Recipe

RESUME_VERSION = 2  # Version 1 differs only in how it names a run.
SAVE_SECONDS = 30


class Trainer:
    """Trains the parameters of `model` that require gradients.

    Each process takes its share of an update's records and the gradients are summed, so the update is the mean over
    its real records however unevenly they divide. Dropout is seeded by update, so a resumed run needs no random state.
    """

    def __init__(self, model: nn.Module, objective: Objective, recipe: Recipe, accelerator: Accelerator) -> None:
        self.model, self.objective, self.recipe, self.accelerator = model, objective, recipe, accelerator
        self.weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
        matrices, vectors = ([w for w in self.weights.values() if (w.dim() > 1) == wanted] for wanted in (True, False))
        groups = [{"params": matrices}] + [{"params": vectors, "weight_decay": 0.0}] * bool(vectors)  # Appendix B.
        self.optimizer = torch.optim.AdamW(
            groups, recipe.learning_rate, recipe.betas, recipe.epsilon, recipe.weight_decay
        )
        self.best: dict[str, Any] | None = None
        self.losses: list[float] = []

    def fit(
        self, updates: Sequence[Sequence[Record]], validation: Sequence[Record], resume: Path, names: Mapping[int, str]
    ) -> tuple[int, float]:
        """Take the updates that remain, saving progress in `resume`. `names` has the run's name in each version of it.

        Returns the number of the update whose weights the model is left with, and their validation loss.
        """
        self._restore(resume, names)
        main, due = self.accelerator.is_main_process, time.monotonic() + SAVE_SECONDS
        self.model.train()
        with progress(len(updates), main, "Training", "updates", start=len(self.losses)) as advance:
            for number in range(len(self.losses), len(updates)):
                rate = self.recipe.rate_at(number, len(updates))
                report = {"loss": self.update(updates[number], rate), "learning_rate": rate}
                every = self.recipe.validate_every
                if every and validation and (number + 1) % every == 0 and number + 1 < len(updates):
                    report["validation_loss"] = self._validate(validation)
                    self.accelerator.print(f"\nValidation loss after {number + 1}: {report['validation_loss']:.4f}")
                    self.model.train()
                self.accelerator.log(report, step=number + 1)
                if main and ((start := time.monotonic()) >= due or number + 1 == len(updates)):
                    self._save(resume, names[RESUME_VERSION])
                    # A whole encoder is slow to write.
                    due = time.monotonic() + SAVE_SECONDS * max(1, time.monotonic() - start)
                advance(number + 1, f"loss {fmean(self.losses[-10:]):.3f}")
        loss = self._validate(validation)
        self.accelerator.log({"validation_loss": loss}, step=len(updates))
        if self.best is None:
            return len(updates), loss
        self._assign(self.best["weights"])
        return self.best["update"], self.best["loss"]

    def _validate(self, records: Sequence[Record]) -> float:
        loss = self.validation_loss(records)
        if self.recipe.keep_best and (self.best is None or loss < self.best["loss"]):
            weights = {name: weight.detach().to("cpu", copy=True) for name, weight in self.weights.items()}
            self.best = {"loss": loss, "update": len(self.losses), "weights": weights}
        return loss

    @torch.no_grad()
    def _assign(self, values: Mapping[str, Tensor]) -> None:
        for name, weight in self.weights.items():
            weight.copy_(values[name])

    def update(self, records: Sequence[Record], rate: float) -> float:
        """One optimiser step. Returns the mean loss."""
        accelerator, weights = self.accelerator, list(self.weights.values())
        torch.manual_seed(hash((self.recipe.seed, len(self.losses), accelerator.process_index)))
        for weight in weights:
            weight.grad = torch.zeros_like(weight)
        loss = self._mean_loss(records)
        if accelerator.num_processes > 1:
            gradients: list[Any] = [weight.grad for weight in weights]
            total = accelerator.reduce(nn.utils.parameters_to_vector(gradients), "sum")
            nn.utils.vector_to_parameters(total, gradients)
        norm = nn.utils.clip_grad_norm_(weights, self.recipe.max_grad_norm)
        if not math.isfinite(loss + float(norm)):
            raise InputError(f"the loss is not finite at update {len(self.losses) + 1}. Lower the learning_rate.")
        for group in self.optimizer.param_groups:
            group["lr"] = rate
        self.optimizer.step()
        self.losses.append(loss)
        return loss

    @torch.no_grad()
    def validation_loss(self, records: Sequence[Record]) -> float:
        self.model.eval()
        return self._mean_loss(sorted(records, key=lambda record: self.objective.encode(record).pieces))

    def _mean_loss(self, records: Sequence[Record]) -> float:
        """The mean over all processes, leaving this process's part of its gradient in the weights."""
        rank, size = self.accelerator.process_index, self.accelerator.num_processes
        share = records[len(records) * rank // size : len(records) * (rank + 1) // size]
        prompts = [self.objective.encode(record) for record in share]
        golds = [prompt.code_of(record.gold) for record, prompt in zip(share, prompts, strict=True)]
        total: Tensor = torch.zeros((), device=self.accelerator.device)
        for rows in micro_batches(prompts, self.recipe):
            loss = self.objective.losses(prompts[rows], golds[rows]).sum() / len(records)
            if loss.requires_grad:
                loss.backward()
            total += loss.detach().to(total.device)
        return float(self.accelerator.reduce(total, "sum"))

    def _save(self, path: Path, run: str) -> None:
        state = {"weights": self.weights, "optimizer": self.optimizer.state_dict(), "losses": self.losses}
        with staged(path) as draft, draft.open("wb") as file:
            torch.save(state | {"best": self.best, "version": RESUME_VERSION, "run": run}, file)

    def _restore(self, path: Path, names: Mapping[int, str]) -> None:
        # Only the main process saves, and the others may be on machines that cannot see its file.
        state = _read_progress(path, names) if self.accelerator.is_main_process else None
        if state := broadcast_object_list([state])[0]:
            self._assign(state["weights"])
            self.optimizer.load_state_dict(state["optimizer"])
            self.losses, self.best = state["losses"], state.get("best") if self.recipe.keep_best else None
            self.accelerator.print(f"Resuming after update {len(self.losses):,}.")


def _read_progress(path: Path, names: Mapping[int, str]) -> dict[str, Any] | None:
    if not path.exists():
        return None
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
    except (RuntimeError, EOFError, OSError, pickle.UnpicklingError):
        raise InputError(f"{path} is damaged. Delete it to start again.") from None
    if (state.get("version"), state.get("run")) not in names.items():
        raise InputError(
            f"{path} is from an unfinished run with other settings, data or base. Repeat that command to finish it, "
            "or delete the file to start again."
        )
    return state
