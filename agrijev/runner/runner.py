"""Scoring a stream of rows in chunks that each take about ten seconds, whatever the hardware."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from agrijev.files.rows import located
from agrijev.modeling_agrijev.records import Decision, InputError, Record
from agrijev.runner.journal import Journal, key_of

CHUNK_SECONDS = 10.0  # Long enough to fill a forward pass on two cores.
MAX_CHUNK_ROWS = 2048

_PROMPT_COST = 200  # Work is counted in characters of text, plus this many for the rest of a prompt.


class Scorer(Protocol):
    """Anything that decides records. `fingerprint` is a hash of all that decides its answers."""

    @property
    def fingerprint(self) -> str: ...

    def plan(self, record: Record) -> Any:
        """Check a record and make it ready. Raises `InputError` if it cannot be read whole."""

    def decide(self, plans: Sequence[Any]) -> list[Decision]: ...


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

    rows: list[tuple[Any, dict[str, bytes]]] = field(default_factory=list)
    known: dict[bytes, Decision] = field(default_factory=dict)
    plans: dict[bytes, Any] = field(default_factory=dict)
    work: int = 0


class Runner:
    """Gives rows their decisions. With a `journal`, it reuses those that are there and saves each chunk's."""

    def __init__(self, scorer: Scorer, journal: Journal | None = None) -> None:
        self._scorer, self._journal = scorer, journal
        self._fingerprint = "" if journal is None else scorer.fingerprint
        self._budget = float("inf") if journal is None else 2.0 * _PROMPT_COST

    def decide(self, rows: Iterable[R]) -> Iterator[tuple[R, dict[str, Decision]]]:
        """Yield every row in order, with each question's decision. The rows before a bad one are finished first."""
        chunk = _Chunk()
        try:
            for row in rows:
                self._add(chunk, row)
                if not chunk.plans or chunk.work >= self._budget or len(chunk.rows) >= MAX_CHUNK_ROWS:
                    full, chunk = chunk, _Chunk()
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
                    chunk.plans[key] = self._scorer.plan(record)
                prompts = len(record.candidates) if record.multi_label else 1
                chunk.work += (_PROMPT_COST + len(record.state)) * prompts
        chunk.rows.append((row, keys))

    def _finish(self, chunk: _Chunk) -> Iterator[tuple[Any, dict[str, Decision]]]:
        if chunk.plans:
            start = time.perf_counter()
            decisions = dict(zip(chunk.plans, self._scorer.decide(list(chunk.plans.values())), strict=True))
            chunk.known |= decisions
            if self._journal is not None:
                seconds = time.perf_counter() - start
                self._budget = chunk.work * CHUNK_SECONDS / max(seconds, CHUNK_SECONDS / 4)  # Fourfold at most.
                self._journal.add(decisions)
        for row, keys in chunk.rows:
            yield row, {name: chunk.known[key] for name, key in keys.items()}
