"""Logits for many prompts, computing each shared prefix once. It knows tokens, and nothing of layouts."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn

from .engine_cpu_linear import pack_linears
from .engine_cuda_graphs import GraphRunner
from .engine_network import Network
from .engine_packing import Pass
from .engine_prefix_tree import PrefixCache, Span, grow_tree
from .prompts import Prompt
from .records import InputError

DEFAULT_CACHE_BYTES = 2 << 30
PACK_AFTER = 10  # Pack the weights only for jobs of at least this many passes.
_FEWEST_TOKENS = 256
_TREE_TOKENS = 1 << 22  # Bounds the memory of one tree, however many prompts a call has.
_STATES_PER_PASS = 16
_ACTIVATION_BYTES = 20 << 20


@dataclass(frozen=True)
class Budget:
    """Tokens per pass, query rows per attention call, and the fewest tokens that are worth sharing."""

    pass_tokens: int
    block_rows: int
    min_saving: int

    @classmethod
    def of(cls, model: Any) -> "Budget":
        if model.device.type != "cpu":
            # A GPU computes a hundred more tokens in less time than it launches the kernels for one more span.
            return cls(16384, 2048, 128)
        # The allocator returns larger activations to the system after each layer, and faults them in again.
        widest = max((layer.out_features for layer in model.modules() if isinstance(layer, nn.Linear)), default=0)
        return cls(768 if 768 * widest * model.dtype.itemsize <= _ACTIVATION_BYTES else 384, 128, 4)


def in_one_pass(network: Network, prompts: Sequence[Prompt]) -> Tensor:
    """Differentiable logits, [prompt, head row]. Gradients flow through each shared prefix once."""
    device, budget = network.model.device, Budget.of(network.model)
    tree_pass = Pass(grow_tree(prompts, budget.min_saving, sys.maxsize, None), (), budget.block_rows, device)
    return network(tree_pass)[torch.tensor(tree_pass.answered).argsort()]


class Engine:
    """Inference for one set of weights. Calls from several threads take turns. `tokens_computed` counts its work.

    `before_pass` is called before each forward pass, and may raise to abandon the call.
    """

    def __init__(self, network: Network, cache_bytes: int = DEFAULT_CACHE_BYTES) -> None:
        self.network, self.device = network, network.model.device
        self.budget = Budget.of(network.model)
        self.cache = PrefixCache(cache_bytes)
        graphs = self.device.type == "cuda" and network.reads_trees and os.environ.get("AGRIJEV_CUDA_GRAPHS") == "1"
        self.graphs = GraphRunner(network) if graphs else None
        self.tokens_computed = 0
        self.before_pass: Callable[[], None] = lambda: None
        self._lock = threading.RLock()
        self._passes, self._packed = 0, False
        self._rounds = network.model.dtype != torch.float32

    def pack_weights(self) -> None:
        """On an x86 CPU, spend seconds and memory now to make every later pass faster. Long jobs do so unasked."""
        with self._lock:
            if not self._packed and os.environ.get("AGRIJEV_PACK") != "0":
                pack_linears(self.network.model)
                self._packed = True

    def clear_cache(self, budget: int | None = None) -> None:
        """Forget every cached prefix and, if `budget` is given, keep at most that many bytes from now on."""
        with self._lock:
            self.cache = PrefixCache(self.cache.budget if budget is None else budget)

    @torch.inference_mode()
    def logits(self, prompts: Sequence[Prompt], repeatable: bool = False) -> Tensor:
        """Return the logits, [prompt, head row], on the CPU and in the order given.

        In 16 bits, rounding depends on what shares a pass. A lone prompt, or a `repeatable` call, gives the same
        numbers whatever the cache holds, at the cost of a pass for each prefix that the cache lacks.
        """
        repeatable = (repeatable or len(prompts) == 1) and self._rounds
        order = sorted(range(len(prompts)), key=lambda index: prompts[index].pieces)
        step = max(1, _TREE_TOKENS // max(map(len, prompts)))
        answered, rows = [], []
        for start in range(0, len(order), step):
            batch = order[start : start + step]
            with self._lock:
                for indices, logits in self._run_within_memory([prompts[index] for index in batch], repeatable):
                    answered += [batch[index] for index in indices]
                    rows.append(logits)
        return torch.cat(rows).cpu()[torch.tensor(answered).argsort()]

    def _run_within_memory(self, prompts: Sequence[Prompt], repeatable: bool) -> list[tuple[Sequence[int], Tensor]]:
        """Run the prompts. Whenever a GPU's memory runs out, start again with smaller passes and a smaller cache."""
        while True:
            with suppress(torch.OutOfMemoryError):
                return list(self._run(prompts, repeatable))
            self.clear_cache(self.cache.budget // 4)
            if self.budget.pass_tokens <= _FEWEST_TOKENS:
                raise InputError(f"{self.device} has too little memory for this text. Shorten it, or use the CPU.")
            self.budget = Budget(self.budget.pass_tokens // 4, self.budget.block_rows // 4, self.budget.min_saving)

    def _run(self, prompts: Sequence[Prompt], repeatable: bool) -> Iterator[tuple[Sequence[int], Tensor]]:
        if not self.network.reads_trees:
            for index, prompt in enumerate(prompts):
                yield self._compute([Span(prompt.tokens, answers=[index])], [])
            return
        # A finished span lives, with its state, only while the cache or a waiting descendant refers to it.
        cache = PrefixCache(DEFAULT_CACHE_BYTES) if repeatable else self.cache
        waiting = deque(grow_tree(prompts, self.budget.min_saving, self.budget.pass_tokens, cache))
        if repeatable:
            yield from self._prefixes_alone(waiting)
            waiting = deque(span for span in waiting if not span.keep)
        self._expect(sum(len(span.tokens) for span in waiting) // self.budget.pass_tokens)
        while waiting:
            spans = self._take(waiting)
            needed = set(waiting[0].lineage()) if waiting else ()  # The order is depth first.
            saved = [span for span in spans if span.keep or span in needed]
            result = self._compute(spans, saved)
            for span in saved:
                if span.keep:
                    self.cache.add(span)
            yield result

    def _prefixes_alone(self, spans: Sequence[Span]) -> Iterator[tuple[Sequence[int], Tensor]]:
        """Give each span that is to be kept a pass of its own, unless the cache holds the result of that pass."""
        cached: dict[Span | None, Span] = {}
        for span in spans:
            span.parent = cached.get(span.parent, span.parent)
            if not span.keep:
                continue
            found = self.cache.find_alone(span)
            if span.answers or not found:
                yield self._compute([span], [span])
            if found:
                cached[span] = found
            else:
                span.alone = True
                self.cache.add(span)

    def _expect(self, passes: int) -> None:
        if self._passes + passes >= PACK_AFTER:
            self.pack_weights()

    def _take(self, waiting: deque[Span]) -> list[Span]:
        spans: list[Span] = []
        tokens = states = 0
        # A few tokens left over would cost a pass that reads every weight, so they join this one.
        room = self.budget.pass_tokens * 5 // 4
        if not all(total <= room for total in accumulate(len(span.tokens) for span in waiting)):
            room = self.budget.pass_tokens
        while waiting and states < _STATES_PER_PASS and tokens + len(waiting[0].tokens) <= room:
            spans.append(waiting.popleft())
            tokens += len(spans[-1].tokens)
            states += spans[-1].keep
        return spans

    def _compute(self, spans: list[Span], saved: list[Span]) -> tuple[Sequence[int], Tensor]:
        self.before_pass()
        self._expect(0)
        self._passes += 1
        self.tokens_computed += sum(len(span.tokens) for span in spans)
        if self.graphs and len(spans) == 1 and not saved and self.graphs.fits(spans[0]):
            return spans[0].answers, self.graphs.run(spans[0]).expand(len(spans[0].answers), -1)
        tree_pass = Pass(spans, saved, self.budget.block_rows, self.device)
        return tree_pass.answered, self.network(tree_pass)
