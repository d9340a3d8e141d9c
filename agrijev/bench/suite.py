"""Which methods meet on each workload."""

import gc
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agrijev.bench import in_process, workloads
from agrijev.bench.processes import Command, FirstAnswer, Server
from agrijev.bench.table import growth, table
from agrijev.bench.timing import Method, Timings, measure
from agrijev.loading import load, stored_config
from agrijev.modeling_agrijev.base_model import hub_revision
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.provenance import describe_hardware
from agrijev.training.learners import prepare_model
from agrijev.training.own_labels import suitable_settings
from agrijev.training.recipe import Recipe, make_recipe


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

    def run(self, name: str) -> Iterator[tuple[str, list[Timings]]]:
        """The report and timings of each part of a workload. It loads the model afresh, since training changes it."""
        gc.collect()
        layout = self.layout or (None if stored_config(self.model) else "inventory-first")
        model = load(self.model, layout=layout, rotations=self.rotations, device=self.device, dtype=self.dtype)
        self.hardware = describe_hardware(model)
        settings: dict[str, Any] = {"layout": model.config.layout, "rotations": model.rotations}
        settings |= {"device": str(model.device), "dtype": str(model.dtype).removeprefix("torch.")}
        options = [f"--{key}={value}" for key, value in (settings | {"model": self.model}).items()]
        if name == "start-up":
            programs = self._programs(model, settings)
            del model
            gc.collect()
            yield self._measure([*programs, Command(options), Server(options, from_cold=True)], workloads.start_up())
        elif name == "training":
            workload = workloads.training(self.data)
            records = workload.requests[0]
            recipe = make_recipe(suitable_settings(records, continuing=False) | {"base": self.model})
            prepare_model(model, recipe)
            yield self._measure(in_process.trainers(in_process.laid_out(model, model.config.layout), recipe), workload)
        else:
            prepare_model(model, Recipe(base=self.model))  # The paper times a model that has an adapter.
            yield from self._score(name, model.eval(), options)

    def _score(
        self, name: str, model: AgriJevForCandidateScoring, options: list[str]
    ) -> Iterator[tuple[str, list[Timings]]]:
        rivals = in_process.rivals(model)
        if name == "latency":
            methods = [*rivals, *in_process.each_layout(model), Server(options)]
            yield self._measure(methods, workloads.latency(self.data, self.texts))
            return
        python = in_process.Python("Python", in_process.laid_out(model, model.config.layout), warm=False)
        ours = [python, Command(options), Server(options)]
        if name == "table":
            whole = workloads.table(self.data, self.rows)
            tenth = workloads.table(self.data, max(1, self.rows // 10), "small table")
            report, small = self._measure(ours, tenth)
            yield report, small
            report, large = self._measure([*rivals, *ours], whole)
            yield f"{report}\n{growth(small, large)}", large
            return
        if name == "exam":
            workload = workloads.exam(self.data, self.texts)
        else:
            workload = (workloads.long if name == "long" else workloads.questions)(model.tokenizer)
        try:
            model.encoder.encode(workload.requests[0][0], workload.requests[0][0].candidates)
        except InputError as error:
            yield f"Not run: {name}: {error}", []
        else:
            yield self._measure([*rivals, *ours], workload)

    def _programs(self, model: AgriJevForCandidateScoring, settings: dict[str, Any]) -> list[Method]:
        """The others start from the bare base model, which spares them the adapter."""
        base = {"name": model.config.base_model, "device": settings["device"], "dtype": settings["dtype"]}
        if revision := hub_revision(model.config.base_revision):
            base["revision"] = revision
        others = [FirstAnswer(key, name, base) for key, name in in_process.NAMES.items() if key != "generation"]
        return [*others, FirstAnswer("python", "Python", settings | {"name": self.model})]

    def _measure(self, methods: list[Method], workload: workloads.Workload) -> tuple[str, list[Timings]]:
        chosen = [method for method in methods if method.key in self.methods]
        results = measure(chosen, workload, self.repetitions, self.sample)
        return f"{workload.name}: {workload.title}\n{table(results)}", results
