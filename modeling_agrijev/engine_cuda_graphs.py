"""One prompt at a time on a GPU, where launching the kernels takes longer than running them."""

import weakref
from collections import Counter
from typing import Any

import torch
from torch import Tensor

from .engine_network import Network
from .engine_packing import Pass
from .engine_prefix_tree import Span

_MAX_TOKENS = 2048
_MAX_PREFIX = 4096
_UNSEEN = 1 << 30  # The position of padding in a prefix: after every query, so that the causal mask hides it.


def _bucket(length: int) -> int:
    """Round up to 64, 128, 192, 256, 320, 384, 448, 512, 640, 768..., which wastes at most a fifth of a long span."""
    step = max(64, 1 << max(0, (length - 1).bit_length() - 3))
    return -(-length // step) * step


class _Prefix:
    """Fixed buffers, shaped after `like`, that hold any cached prefix of up to `size` tokens."""

    def __init__(self, like: Span, size: int) -> None:
        self.span = Span((0,) * size)
        self._holds: Any = lambda: None
        for layer, (first, second) in like.state.items():
            shapes = [(*t.shape[:2], size, t.shape[3]) if _is_keys(first) else t.shape for t in (first, second)]
            self.span.state[layer] = first.new_zeros(shapes[0]), second.new_zeros(shapes[1])

    def load(self, prefix: Span) -> None:
        if self._holds() is prefix:
            return
        self._holds = lambda: None
        for layer, buffers in self.span.state.items():
            for side, buffer in enumerate(buffers):
                if _is_keys(buffers[0]):
                    for link in prefix.lineage():
                        buffer[:, :, link.start : link.end] = link.state[layer][side]
                else:
                    buffer.copy_(prefix.state[layer][side])
        self._holds = weakref.ref(prefix)


def _is_keys(tensor: Tensor) -> bool:
    return tensor.ndim == 4


class PaddedPass:
    """A pass of fixed shape that any span of up to `size` tokens can be loaded into."""

    def __init__(self, size: int, prefix: _Prefix | None, device: torch.device) -> None:
        self._size, self._prefix = size, prefix
        self.tree_pass = Pass([Span((0,) * size, prefix.span if prefix else None, answers=[0])], (), size, device)

    def load(self, span: Span) -> None:
        """Padding goes after the span's last token, which cannot see it."""
        padding = self._size - len(span.tokens)
        positions = [*range(span.start, span.end), *[span.end - 1] * padding]
        key_positions = [*range(span.start, span.end), *[_UNSEEN] * padding]
        if self._prefix and span.parent:
            self._prefix.load(span.parent)
            key_positions = [*range(span.start), *[_UNSEEN] * (self._prefix.span.end - span.start), *key_positions]
        (block,) = self.tree_pass.blocks
        block.masks.clear()
        block.key_positions.copy_(torch.tensor(key_positions))
        self.tree_pass.input_ids.copy_(torch.tensor([span.tokens + (0,) * padding]))
        self.tree_pass.position_ids.copy_(torch.tensor([positions]))
        self.tree_pass.answer_rows.fill_(len(span.tokens) - 1)


class GraphRunner:
    """Replays a CUDA graph for each bucket of span and prefix length. A bucket is recorded on its second use."""

    def __init__(self, network: Network) -> None:
        self._network, self._device = network, network.model.device
        self._uses: Counter[tuple[int, int]] = Counter()
        self._prefixes: dict[int, _Prefix] = {}
        self._passes: dict[tuple[int, int], PaddedPass] = {}
        self._graphs: dict[tuple[int, int], tuple[Any, Tensor]] = {}
        self._pool: Any = None

    def fits(self, span: Span) -> bool:
        return len(span.tokens) <= _MAX_TOKENS and span.start <= _MAX_PREFIX

    def run(self, span: Span) -> Tensor:
        """The logits at the span's last token, [1, head row]."""
        prefix_size = max(1024, 1 << (span.start - 1).bit_length()) if span.parent else 0
        shape = _bucket(len(span.tokens)), prefix_size
        if span.parent and prefix_size not in self._prefixes:
            self._prefixes[prefix_size] = _Prefix(span.parent, prefix_size)
        if shape not in self._passes:
            self._passes[shape] = PaddedPass(shape[0], self._prefixes.get(prefix_size), self._device)
        padded = self._passes[shape]
        padded.load(span)
        self._uses[shape] += 1
        if self._uses[shape] == 1 or self._device.type != "cuda":
            return self._network(padded.tree_pass)
        with torch.cuda.device(self._device):
            if shape not in self._graphs:
                self._graphs[shape] = self._record(padded, span)
            graph, logits = self._graphs[shape]
            graph.replay()
        return logits.clone()

    def _record(self, padded: PaddedPass, span: Span) -> tuple[Any, Tensor]:
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):  # Libraries set themselves up for each thread and stream on first use.
            self._network(padded.tree_pass)
        torch.cuda.current_stream().wait_stream(stream)
        padded.load(span)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, self._pool, stream, capture_error_mode="thread_local"):
            logits = self._network(padded.tree_pass)
        self._pool = graph.pool()
        return graph, logits
