"""Which methods meet on each workload."""

import gc
import json
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from transformers.utils import logging

from agrijev.bench import in_process, workloads
from agrijev.bench.processes import Command, FirstAnswer, Server
from agrijev.bench.table import growth, table
from agrijev.bench.timing import Method, Timings, measure
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.checkpoint_base import hub_revision
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.models.loading import load, stored_config
from agrijev.models.provenance import describe_hardware
from agrijev.training.learners import prepare_model
from agrijev.training.own_labels import suitable_settings
from agrijev.training.recipe import Recipe, make_recipe

_Part = tuple[workloads.Workload, list[Timings]]


class _TooLongError(InputError):
    """The model cannot read a workload's text."""


@dataclass
class Suite:
    """The options of `agrijev bench`."""

    model: str
    layout: str | None
    rotations: int | None
    device: str | None
    dtype: str | None
    data: Path | None
    methods: Collection[str]
    texts: int
    rows: int
    repetitions: int
    sample: int
    hardware: str = ""

    def reports(self, names: Collection[str], output: Path | None) -> Iterator[str]:
        """Time the named workloads, and yield each table when it is ready. `output` gets every duration so far."""
        logging.set_verbosity_error()  # The stock layers advise on kernels for GPUs.
        results: list[dict[str, Any]] = []
        for name in names:
            for report, timings in self._run(name):
                setting = f"{self.model} on {self.hardware}. Repetitions: {self.repetitions}."
                yield report if results else f"{setting}\n\n{report}"
                results += map(asdict, timings)
                if output:
                    with staged(output) as draft:
                        draft.write_text(json.dumps({"version": 1, "setting": setting, "results": results}))

    def _run(self, name: str) -> Iterator[tuple[str, list[Timings]]]:
        """The report and timings of each part of a workload.

        Other processes start once this one has let its model go, so that two copies never need to fit in memory.
        """
        try:
            parts, processes = self._run_here(name)
        except _TooLongError as error:
            parts, processes = [], []
            yield f"Not run: {name}: {error}", []
        gc.collect()
        torch.cuda.empty_cache()
        earlier: list[Timings] = []
        for workload, results in parts:
            results += self._measure(processes, workload)
            lines = f"{workload.name}: {workload.title}", table(results), growth(earlier, results)
            yield "\n".join(filter(None, lines)), results
            earlier = results

    def _run_here(self, name: str) -> tuple[list[_Part], list[Method]]:
        """This process's timings, and the methods that remain. It loads the model afresh, as training changes it."""
        layout = self.layout or (None if stored_config(self.model) else "inventory-first")
        model = load(self.model, layout=layout, rotations=self.rotations, device=self.device, dtype=self.dtype)
        self.hardware = describe_hardware(model)
        settings: dict[str, Any] = {"layout": model.config.layout, "rotations": model.rotations}
        settings |= {"device": str(model.device), "dtype": str(model.dtype).removeprefix("torch.")}
        options = [f"--{key}={value}" for key, value in (settings | {"model": self.model}).items()]
        if name == "start-up":
            processes = [*self._programs(model, settings), Command(options), Server(options, from_cold=True)]
            return [(workloads.start_up(), [])], processes
        if name == "training":
            workload = workloads.training(self.data)
            recipe = make_recipe(suitable_settings(workload.requests[0], continuing=False) | {"base": self.model})
            prepare_model(model, recipe)
            trainers = in_process.trainers(in_process.laid_out(model, model.config.layout), recipe)
            return [(workload, self._measure(trainers, workload))], []
        prepare_model(model, Recipe(base=self.model))  # The paper times a model that has an adapter.
        processes = [Server(options)] if name == "latency" else [Command(options), Server(options)]
        return list(self._score(name, model.eval())), processes

    def _score(self, name: str, model: AgriJevForCandidateScoring) -> Iterator[_Part]:
        if name == "latency":
            workload = workloads.latency(self.data, self.texts)
            yield workload, self._measure([*in_process.rivals(model), *in_process.each_layout(model)], workload)
            return
        python = in_process.Python("Python", in_process.laid_out(model, model.config.layout), warm=False)
        if name == "table":
            workload = workloads.table(self.data, self.rows)
            tenth = workloads.table(self.data, max(1, self.rows // 10), "small table")
            yield tenth, self._measure([python], tenth)
        else:
            if name == "exam":
                workload = workloads.exam(self.data, self.texts)
            else:
                workload = (workloads.long if name == "long" else workloads.questions)(model.tokenizer)
            try:
                model.encoder.encode(workload.requests[0][0], workload.requests[0][0].candidates)
            except InputError as error:
                raise _TooLongError(error) from None
        yield workload, self._measure([*in_process.rivals(model), python], workload)

    def _programs(self, model: AgriJevForCandidateScoring, settings: dict[str, Any]) -> list[Method]:
        """The others start from the bare base model, which spares them the adapter."""
        base = {"name": model.config.base_model, "device": settings["device"], "dtype": settings["dtype"]}
        if revision := hub_revision(model.config.base_revision):
            base["revision"] = revision
        others = [FirstAnswer(key, name, base) for key, name in in_process.NAMES.items() if key != "generation"]
        return [*others, FirstAnswer("python", "Python", settings | {"name": self.model})]

    def _measure(self, methods: list[Method], workload: workloads.Workload) -> list[Timings]:
        chosen = [method for method in methods if method.key in self.methods]
        return measure(chosen, workload, self.repetitions, self.sample)
