"""The methods that run in the benchmark's own process. They all share one set of weights."""

import copy
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from accelerate import Accelerator

from agrijev.bench.floor import Floor
from agrijev.bench.peers import PEERS, TimedCall
from agrijev.bench.plain import PlainScorer
from agrijev.bench.timing import Method, synchronise
from agrijev.modeling_agrijev.configuration_agrijev import AgriJevConfig
from agrijev.modeling_agrijev.engine import DEFAULT_CACHE_BYTES
from agrijev.modeling_agrijev.engine_prefix_tree import PrefixCache
from agrijev.modeling_agrijev.engine_twins import merged_twin
from agrijev.modeling_agrijev.layouts import LAYOUTS
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Record
from agrijev.models.native_prompt import native_encoder
from agrijev.training.objectives import CandidateSet
from agrijev.training.recipe import Recipe
from agrijev.training.trainer import Trainer

NAMES = {
    "plain": "the paper's method",
    "generation": "the paper's generation",
    "pipeline": 'pipeline("decision")',
    "anyjev": "AnyJev",
}
_PROBE = Record.parse({"state": "Warming up.", "question": "Ready?", "candidates": ["yes", "no"], "gold": "yes"})


class Uncached(Method):
    """A method that keeps nothing between calls. Its tokens are counted as they enter `language_model`."""

    def __init__(self, key: str, name: str, language_model: Any, make: Callable[[], TimedCall]) -> None:
        self.key, self.name, self.sampled = key, name, key != "python"
        self._embeddings, self._make = language_model.get_input_embeddings(), make
        self._score: TimedCall | None = None
        self._counts = counts = list[int]()
        self._count = lambda _, inputs: counts.append(inputs[0].numel())  # A copy of the module keeps a plain function.

    @contextmanager
    def ready(self, warm_ups: Sequence[Record]) -> Iterator[None]:
        if self._score is None:
            self._embeddings.register_forward_pre_hook(self._count)
            self._score = self._make()
            for record in warm_ups or [_PROBE]:
                self._score([record])
        yield

    def run(self, records: Sequence[Record]) -> dict[str, float]:
        self._counts.clear()
        self._score(records)  # type: ignore[misc]
        return {"tokens": sum(self._counts)}


class Python(Method):
    """`score_records`. Warm, the weights are packed and the cache holds what records with other texts left there.

    Cold, each call starts with an empty cache.
    """

    key = "python"

    def __init__(self, name: str, model: AgriJevForCandidateScoring, warm: bool, sampled: bool = False) -> None:
        self.name, self.sampled, self._model, self._warm = name, sampled, model, warm
        self._floor = Floor(model.language_model)

    @contextmanager
    def ready(self, warm_ups: Sequence[Record]) -> Iterator[None]:
        self._cache = PrefixCache(DEFAULT_CACHE_BYTES)
        if self._warm:
            self._model.engine.pack_weights()
        for record in warm_ups if self._warm else [_PROBE]:
            self.run([record])
        yield

    def run(self, records: Sequence[Record]) -> dict[str, float]:
        engine, usage = self._model.engine, dict.fromkeys(("tokens", "floor", "untimed"), 0.0)
        engine.cache, before = self._cache if self._warm else PrefixCache(DEFAULT_CACHE_BYTES), engine.tokens_computed

        def time_floor() -> None:
            """After each pass, since a shared machine's speed drifts within seconds."""
            synchronise()
            start = time.perf_counter()
            if rows := int(engine.tokens_computed - before - usage["tokens"]):
                usage["tokens"] += rows
                usage["floor"] += self._floor(rows)
            usage["untimed"] += time.perf_counter() - start

        engine.before_pass = time_floor
        self._model.score_records(records)
        time_floor()
        return usage


def _plain(model: AgriJevForCandidateScoring) -> TimedCall:
    scorer = PlainScorer(model.language_model, model.tokenizer)
    return lambda records: list(map(scorer.score, records))


def _generation(model: AgriJevForCandidateScoring) -> TimedCall:
    """Two tokens, a code and the end of the turn, as a model that has learnt the task would write."""
    encoder = native_encoder(model.tokenizer, model.encoder.max_tokens)

    def generate(record: Record) -> Any:
        ids = torch.tensor([encoder.encode(record, record.candidates).tokens], device=model.device)
        options = {"do_sample": False, "min_new_tokens": 2, "max_new_tokens": 2, "pad_token_id": 0}
        return model.language_model.generate(ids, attention_mask=torch.ones_like(ids), **options).tolist()

    return lambda records: list(map(generate, records))


def rivals(model: AgriJevForCandidateScoring) -> list[Method]:
    merged = merged_twin(model.language_model)
    papers = {"plain": _plain, "generation": _generation}
    return [
        *(Uncached(key, NAMES[key], model.language_model, partial(make, model)) for key, make in papers.items()),
        *(
            Uncached(key, NAMES[key], merged, partial(make, merged, copy.copy(model.tokenizer)))
            for key, make in PEERS.items()
        ),
    ]


def laid_out(model: AgriJevForCandidateScoring, layout: str) -> AgriJevForCandidateScoring:
    """The same weights, free of any task that they were tuned on, and the same engine, so that they are packed once."""
    config = AgriJevConfig(layout=layout, rotations=model.rotations)
    other = AgriJevForCandidateScoring(config, model.language_model, model.tokenizer)
    other._derived = model._derived
    return other


def each_layout(model: AgriJevForCandidateScoring) -> Iterator[Method]:
    for layout in LAYOUTS:
        scorer = laid_out(model, layout)
        yield Python(f"{layout}, warm", scorer, warm=True, sampled=layout == "paper")
        yield Python(f"{layout}, cold", scorer, warm=False, sampled=True)


def trainers(model: AgriJevForCandidateScoring, recipe: Recipe) -> list[Method]:
    """Both train one adapter. The paper's method takes micro-batches of one, through the stock layers."""
    trainer = Trainer(model.train(), CandidateSet(model), recipe, Accelerator(cpu=model.device.type == "cpu"))
    scorer, optimizer = PlainScorer(model.language_model, model.tokenizer), trainer.optimizer

    def plain_update(records: Sequence[Record]) -> None:
        optimizer.zero_grad()
        for record in records:
            gold = [candidate.id for candidate in record.candidates].index(record.gold)
            (-scorer.logits(record).log_softmax(0)[gold] / len(records)).backward()
        torch.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], 1.0)
        optimizer.step()

    return [
        Uncached("plain", NAMES["plain"], model.language_model, lambda: plain_update),
        Uncached("python", "Python", model.language_model, lambda: partial(trainer.update, rate=recipe.learning_rate)),
    ]
