"""The paper's latency protocol (appendix E): batch 1, from a record to its probabilities, methods interleaved."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import yaml
from tqdm.auto import tqdm

from agrijev.bench.plain import PlainScorer
from agrijev.files.rows import read_rows
from agrijev.modeling_agrijev.configuration_agrijev import AgriJevConfig
from agrijev.modeling_agrijev.engine import DEFAULT_CACHE_BYTES
from agrijev.modeling_agrijev.layouts import LAYOUTS
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.prefix_tree import PrefixCache
from agrijev.modeling_agrijev.records import Record, Task

WARM_UPS = 2


def read_workload(path: Path | None) -> list[Record]:
    """The records in a file or, without one, the built-in workload."""
    if path:
        return [row.record for row in read_rows(path) if row.record]
    workload = yaml.safe_load(Path(__file__).with_name("workload.yaml").read_bytes())
    return [Task.parse(workload).record(text) for text in workload["texts"]]


@dataclass
class Timings:
    method: str
    seconds: list[float] = field(default_factory=list)
    tokens: list[int] = field(default_factory=list)

    def percentile(self, rank: float) -> float:
        return float(np.percentile(self.seconds, rank))


class _Plain:
    def __init__(self, model: AgriJevForCandidateScoring) -> None:
        self.timings = Timings("the paper's method")
        self._scorer = PlainScorer(model.language_model, model.tokenizer)

    def start_repetition(self, warm_up: Record) -> None:
        """It keeps nothing between requests."""

    def request(self, record: Record) -> tuple[float, int]:
        start = time.perf_counter()
        self._scorer.score(record)
        return time.perf_counter() - start, len(self._scorer.tokens(record))


class _Ours:
    """Warm, the cache holds what a record with another text left there. Cold, it is empty at each request."""

    def __init__(self, model: AgriJevForCandidateScoring, warm: bool) -> None:
        self.timings = Timings(f"{model.config.layout}, {'warm' if warm else 'cold'}")
        self._model, self._warm, self._cache = model, warm, PrefixCache(DEFAULT_CACHE_BYTES)

    def start_repetition(self, warm_up: Record) -> None:
        if self._warm and self.timings.seconds:  # No repetition may reuse work on a record's own text.
            self._cache = PrefixCache(DEFAULT_CACHE_BYTES)
            self.request(warm_up)

    def request(self, record: Record) -> tuple[float, int]:
        engine = self._model.engine
        engine.cache = self._cache if self._warm else PrefixCache(DEFAULT_CACHE_BYTES)
        tokens, start = engine.tokens_computed, time.perf_counter()
        self._model.score_records([record])
        return time.perf_counter() - start, engine.tokens_computed - tokens


def measure(model: AgriJevForCandidateScoring, records: Sequence[Record], repetitions: int) -> list[Timings]:
    """Time the paper's method, then each layout warm and cold. The first two records only warm up."""
    methods: list[_Plain | _Ours] = [_Plain(model)]
    for layout in LAYOUTS:
        laid_out = AgriJevForCandidateScoring(AgriJevConfig(layout=layout), model.language_model, model.tokenizer)
        methods += [_Ours(laid_out, warm=True), _Ours(laid_out, warm=False)]
    warm_ups, timed = records[:WARM_UPS], records[WARM_UPS:]
    with tqdm(desc="Timing", total=WARM_UPS + repetitions * len(timed), unit="text", leave=False, disable=None) as bar:
        for record in warm_ups:
            for method in methods:
                method.request(record)
            bar.update()
        for _ in range(repetitions):
            for method in methods:
                method.start_repetition(warm_ups[0])
            for record in timed:
                for method in methods:
                    seconds, tokens = method.request(record)
                    method.timings.seconds.append(seconds)
                    method.timings.tokens.append(tokens)
                bar.update()
    return [method.timings for method in methods]


def table(results: Sequence[Timings]) -> str:
    lines = [f"{'method':<24}{'p50 ms':>10}{'p95 ms':>10}{'tokens':>8}{'speed':>8}"]
    for result in results:
        p50, p95, ratio = (
            result.percentile(50),
            result.percentile(95),
            results[0].percentile(50) / result.percentile(50),
        )
        lines.append(
            f"{result.method:<24}{p50 * 1e3:10,.1f}{p95 * 1e3:10,.1f}{np.mean(result.tokens):8,.0f}{ratio:7.2f}x"
        )
    return "\n".join(lines)
