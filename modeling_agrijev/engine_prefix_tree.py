"""Which tokens need computing: the tree of a call's shared prefixes, and the prefixes kept from earlier calls."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from torch import Tensor

from .prompts import Prompt, Tokens

# What each layer remembers of a span: its keys and values, or the convolution's last inputs and the recurrent state.
State = dict[int, tuple[Tensor, Tensor]]

_MAX_CACHED_SPANS = 512  # Bounds the time of a look-up when states are small.
_SMALL_CALL = 8  # In a larger call, a prefix that only one prompt has is unlikely to come again.


@dataclass(eq=False)
class Span:
    """A run of tokens that continues `parent`. The prompts numbered in `answers` end at its last token.

    It is `alone` if it and its ancestors each had a pass of their own, so that only their tokens decided its state.
    """

    tokens: Tokens
    parent: "Span | None" = field(default=None, repr=False)
    answers: Sequence[int] = ()
    keep: bool = False
    alone: bool = False
    state: State = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.start: int = self.parent.end if self.parent else 0
        self.end: int = self.start + len(self.tokens)

    def lineage(self) -> Iterator["Span"]:
        """This span, then its ancestors."""
        span: Span | None = self
        while span:
            yield span
            span = span.parent


class PrefixCache:
    """Computed spans, least recently used first, within `budget` bytes. A span never outlasts its parent."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.nbytes = 0
        self._sizes: OrderedDict[Span, int] = OrderedDict()
        self._children: dict[Span | None, list[Span]] = {None: []}

    def longest_prefix(self, tokens: Tokens) -> Span | None:
        """The cached span that covers the most of `tokens`, leaving at least the last one."""
        best, candidates = None, list(self._children[None])
        while candidates:
            span = candidates.pop()
            ends_alike = span.end < len(tokens) and tokens[span.end - 1] == span.tokens[-1]
            if ends_alike and tokens[span.start : span.end] == span.tokens:
                candidates += self._children[span]
                if best is None or span.end > best.end:
                    best = span
        if best:
            self._touch(best)
        return best

    def find_alone(self, span: Span) -> Span | None:
        """The cached span with the same parent and tokens that was computed `alone`."""
        for other in self._children.get(span.parent, ()):
            if other.alone and other.tokens == span.tokens:
                self._touch(other)
                return other
        return None

    def add(self, span: Span) -> None:
        if span.parent not in self._children:
            return
        size = sum(tensor.nbytes for pair in span.state.values() for tensor in pair)
        if sum(self._sizes.get(link, size) for link in span.lineage()) > self.budget:
            return
        self._sizes[span], self._children[span] = size, []
        self._children[span.parent].append(span)
        self.nbytes += size
        self._touch(span)
        while self.nbytes > self.budget or len(self._sizes) > _MAX_CACHED_SPANS:
            oldest, size = self._sizes.popitem(last=False)
            self.nbytes -= size
            self._children[oldest.parent].remove(oldest)
            del self._children[oldest]

    def _touch(self, span: Span) -> None:
        for link in span.lineage():
            self._sizes.move_to_end(link)


def grow_tree(prompts: Sequence[Prompt], min_saving: int, max_span: int, cache: PrefixCache | None) -> list[Span]:
    """The spans to compute, depth first. A prefix becomes a span of its own if that saves `min_saving` tokens."""
    tokens = [prompt.tokens for prompt in prompts]
    by_anchor: dict[Span | None, list[int]] = defaultdict(list)
    for index in sorted(range(len(prompts)), key=tokens.__getitem__):
        by_anchor[cache.longest_prefix(tokens[index]) if cache else None].append(index)

    spans: list[Span] = []

    def extend(parent: Span | None, index: int, end: int) -> Span:
        """Add the spans that take prompt `index` from `parent` to `end`."""
        for start in range(parent.end if parent else 0, end, max_span):
            parent = Span(tokens[index][start : min(end, start + max_span)], parent)
            spans.append(parent)
        return spans[-1]

    # Each entry: prompts, in sorted order, that continue `parent` and agree up to `agreed`.
    stack = [(anchor, members, anchor.end if anchor else 0) for anchor, members in by_anchor.items()]
    while stack:
        parent, members, agreed = stack.pop()
        first, last = tokens[members[0]], tokens[members[-1]]
        agreed = _common_length(first, last, agreed)
        if cache and cache.budget and (len(members) > 1 or len(prompts) <= _SMALL_CALL):
            for mark in prompts[members[0]].marks:
                if (parent.end if parent else 0) + min_saving <= mark <= min(agreed, len(first) - 1):
                    parent = extend(parent, members[0], mark)
                    for link in parent.lineage():
                        link.keep = True
        ending = [index for index in members if len(tokens[index]) == agreed]
        if ending or (len(members) - 1) * (agreed - (parent.end if parent else 0)) >= min_saving:
            parent = extend(parent, members[0], agreed)
            parent.answers = ending
        for _, branch in groupby(members[len(ending) :], key=lambda index: tokens[index][agreed]):
            stack.append((parent, list(branch), agreed + 1))
    return spans


def _common_length(first: Tokens, last: Tokens, known: int) -> int:
    shorter = min(len(first), len(last))
    if first is last:
        return shorter
    return next((i for i in range(known, shorter) if first[i] != last[i]), shorter)
