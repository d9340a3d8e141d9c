"""One forward pass over part of a prefix tree: its spans lie end to end in a single row, without padding."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np
import torch
from torch import Tensor

from .engine_prefix_tree import Span

CHUNK = 64  # Tokens that the delta rule handles at once.


@dataclass
class Block:
    """Query rows and the keys that any of them sees: those of the `past` spans, then the `own` rows of this pass."""

    rows: slice
    has_answers: bool
    past: list[Span]
    own: list[slice]
    query_positions: Tensor
    key_positions: Tensor
    related: Tensor
    masks: dict[int | None, Tensor] = field(default_factory=dict)

    def mask(self, window: int | None, dtype: torch.dtype) -> Tensor:
        """The additive attention mask, built once for all layers."""
        if window not in self.masks:
            visible = self.related & (self.key_positions <= self.query_positions[:, None])
            if window:
                visible &= self.key_positions > self.query_positions[:, None] - window
            self.masks[window] = torch.zeros_like(visible, dtype=dtype).masked_fill_(~visible, -torch.inf)
        return self.masks[window]


@dataclass
class Wave:
    """Spans of like length whose parents are done, so a recurrent layer can take them as one padded batch.

    `rows` and `real` are [span, token]. `continued` says whether anything needs the state at their ends.
    """

    spans: list[Span]
    rows: Tensor
    real: Tensor
    chunks: int
    continued: bool


class Pass:
    """The inputs for `spans`, parents first. The layers leave their state in each span of `saved`."""

    def __init__(self, spans: Sequence[Span], saved: Collection[Span], block_rows: int, device: torch.device) -> None:
        self.spans, self.saved, self._block_rows, self._device = spans, saved, block_rows, device
        ends = accumulate(len(span.tokens) for span in spans)
        self.rows = {span: slice(end - len(span.tokens), end) for span, end in zip(spans, ends, strict=True)}
        self._positions = np.concatenate([np.arange(span.start, span.end) for span in spans])
        self.input_ids = self._tensor(np.concatenate([span.tokens for span in spans]))[None]
        self.position_ids = self._tensor(self._positions)[None]
        ending = [span for span in spans if span.answers]
        self.answer_rows = self._tensor(np.array([self.rows[span].stop - 1 for span in ending], np.int64))
        # Each prompt that ends in this pass, and which of the answer rows is its own.
        self.answered = [index for span in ending for index in span.answers]
        self.answer_slots = self._tensor(np.array([n for n, span in enumerate(ending) for _ in span.answers], np.int64))

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self._device)

    @cached_property
    def blocks(self) -> list[Block]:
        total = len(self._positions)
        # Each block copies the keys before it, so blocks grow with them.
        most = max(self._block_rows, min(span.start for span in self.spans) // 8)
        size = -(-total // -(-total // most))
        return [self._block(slice(start, min(total, start + size))) for start in range(0, total, size)]

    def _block(self, rows: slice) -> Block:
        asking = [span for span, at in self.rows.items() if at.start < rows.stop and at.stop > rows.start]
        seen = dict.fromkeys(link for span in asking for link in span.lineage())
        past = [span for span in seen if span not in self.rows]
        here = {span: slice(at.start, min(at.stop, rows.stop)) for span, at in self.rows.items() if span in seen}
        own: list[slice] = []
        for at in here.values():
            own.append(slice(own.pop().start, at.stop) if own and own[-1].stop == at.start else at)
        column = {span: number for number, span in enumerate([*past, *here])}
        related = np.zeros((len(asking), len(column)), bool)
        for row, span in enumerate(asking):
            related[row, [column[link] for link in span.lineage()]] = True
        key_counts = [len(span.tokens) for span in past] + [at.stop - at.start for at in here.values()]
        query_counts = [here[span].stop - max(here[span].start, rows.start) for span in asking]
        key_positions = [np.arange(span.start, span.end) for span in past] + [self._positions[at] for at in own]
        return Block(
            rows,
            any(span.answers and self.rows[span].stop <= rows.stop for span in asking),
            past,
            own,
            self.position_ids[0, rows],
            self._tensor(np.concatenate(key_positions)),
            self._tensor(related.repeat(key_counts, 1).repeat(query_counts, 0)),
        )

    @cached_property
    def waves(self) -> list[Wave]:
        continued = {span.parent for span in self.spans}.union(self.saved)
        depths: dict[Span | None, int] = {}
        alike = defaultdict(list)
        for span in self.spans:
            depths[span] = depths.get(span.parent, -1) + 1
            alike[depths[span], (max(len(span.tokens), 32) - 1).bit_length(), span in continued].append(span)
        waves = []
        # A few blocks' worth of rows stays in the processor's cache, and sorted spans need little padding.
        for (*_, is_continued), spans in sorted(alike.items()):
            spans.sort(key=lambda span: len(span.tokens))
            parts = min(len(spans), -(-sum(len(span.tokens) for span in spans) // (2 * self._block_rows)))
            cuts = [len(spans) * part // parts for part in range(parts + 1)]
            waves += [self._wave(spans[start:stop], is_continued) for start, stop in pairwise(cuts)]
        return waves

    def _wave(self, spans: list[Span], continued: bool) -> Wave:
        lengths = np.array([[len(span.tokens)] for span in spans])
        longest = int(lengths.max())
        chunks = -(-longest // CHUNK)
        steps = np.arange(chunks * -(-longest // chunks))
        rows = np.array([[self.rows[span].start] for span in spans]) + np.minimum(steps, lengths - 1)
        return Wave(spans, self._tensor(rows), self._tensor(steps < lengths), chunks, continued)

    @cached_property
    def wave_rows(self) -> Tensor:
        """Where each row of the pass is among the padded rows of all waves."""
        starts, offset = {}, 0
        for wave in self.waves:
            for span in wave.spans:
                starts[span], offset = offset, offset + wave.rows.shape[1]
        return self._tensor(np.concatenate([starts[span] + np.arange(len(span.tokens)) for span in self.spans]))
