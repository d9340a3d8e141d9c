"""Scoring a stream of rows in chunks, with any scorer."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, cycle
from typing import Any, Generic, Protocol, TypeVar

from agrijev.files.rows import located
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.runner.journal import Journal, key_of

CHUNK_SECONDS = 10.0  # Long enough to fill a forward pass on two cores.
MAX_CHUNK_ROWS = 2048

_PROMPT_COST = 200  # Work is counted in characters of text, plus this many for the rest of a prompt.

Answer = TypeVar("Answer", covariant=True)  # A model's `Decision`, or the `Prediction` of a system under evaluation.


class Scorer(Protocol[Answer]):
    """Anything that decides records. `fingerprint` is a hash of all that decides its answers."""

    @property
    def fingerprint(self) -> str: ...

    def plan(self, record: Record) -> Any:
        """Check a record and make it ready. Raises `InputError` if it cannot be read whole."""

    def decide(self, plans: Sequence[Any]) -> Sequence[Answer]: ...


class Asked(Protocol):
    """A row, with a record for each question that is asked of it. A blank row has none."""

    @property
    def location(self) -> str: ...

    @property
    def records(self) -> dict[str, Record]: ...


R = TypeVar("R", bound=Asked)


@dataclass
class _Chunk:
    """Rows that wait for their answers, with the key of each answer. Equal records share a key and a plan."""

    ours: bool
    rows: list[tuple[Any, dict[str, bytes]]] = field(default_factory=list)
    known: dict[bytes, Any] = field(default_factory=dict)
    plans: dict[bytes, Any] = field(default_factory=dict)
    work: int = 0


class Runner(Generic[Answer]):
    """Gives rows their answers.

    With a `journal`, it reuses the decisions that are there and saves each chunk's, and a chunk takes about ten seconds
    on any hardware. Without one, a chunk holds about `characters` of text, so the same rows give the same chunks.
    """

    def __init__(self, scorer: Scorer[Answer], journal: Journal | None = None, characters: float = math.inf) -> None:
        self._scorer, self._journal = scorer, journal
        self._fingerprint = "" if journal is None else scorer.fingerprint
        self._budget = characters if journal is None else 2.0 * _PROMPT_COST

    def decide(self, rows: Iterable[R]) -> Iterator[tuple[R, dict[str, Answer]]]:
        """Yield every row in order, with each question's answer. A journal keeps those before a bad row."""
        return chain.from_iterable(self.chunks(rows))

    def chunks(
        self, rows: Iterable[R], process: int = 0, processes: int = 1
    ) -> Iterator[list[tuple[R, dict[str, Answer]]]]:
        """Yield the decided rows of each chunk. Several processes take the chunks in turn, and skip each other's."""
        turns = cycle(turn == process for turn in range(processes))
        chunk = _Chunk(next(turns))
        try:
            for row in rows:
                self._add(chunk, row)
                if not chunk.plans or chunk.work >= self._budget or len(chunk.rows) >= MAX_CHUNK_ROWS:
                    full, chunk = chunk, _Chunk(next(turns))
                    yield from self._finish(full)
        except InputError:
            if self._journal is not None:
                yield from self._finish(chunk)
            raise
        yield from self._finish(chunk)

    def _add(self, chunk: _Chunk, row: Asked) -> None:
        keys = {name: key_of(record, self._fingerprint) for name, record in row.records.items()}
        for key, record in zip(keys.values(), row.records.values(), strict=True):
            if self._journal is not None and (known := self._journal.get(key)):
                chunk.known[key] = known
            elif key not in chunk.plans:
                with located(row.location):
                    chunk.plans[key] = self._scorer.plan(record) if chunk.ours else None
                prompts = len(record.candidates) if record.multi_label else 1
                chunk.work += (_PROMPT_COST + len(record.state)) * prompts
        chunk.rows.append((row, keys))

    def _finish(self, chunk: _Chunk) -> Iterator[list[tuple[Any, dict[str, Answer]]]]:
        if not chunk.ours or not chunk.rows:
            return
        if chunk.plans:
            start = time.perf_counter()
            answers: Sequence[Any] = self._scorer.decide(list(chunk.plans.values()))
            decisions = dict(zip(chunk.plans, answers, strict=True))
            chunk.known |= decisions
            if self._journal is not None:
                seconds = time.perf_counter() - start
                self._budget = chunk.work * CHUNK_SECONDS / max(seconds, CHUNK_SECONDS / 4)  # Fourfold at most.
                self._journal.add(decisions)
        yield [(row, {name: chunk.known[key] for name, key in keys.items()}) for row, keys in chunk.rows]
