"""Scoring a stream of rows in chunks that each take about ten seconds, whatever the hardware."""

import time
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import TYPE_CHECKING

from agrijev.files.journal import Journal, key_of
from agrijev.files.rows import Row, located
from agrijev.modeling_agrijev.records import Decision, InputError

if TYPE_CHECKING:
    from agrijev import AgriJevForCandidateScoring
    from agrijev.modeling_agrijev.ballots import Plan

CHUNK_SECONDS = 10.0  # Long enough to fill a forward pass on two cores.
MAX_CHUNK_ROWS = 2048

_RECORD_COST = 200  # Work is counted in characters of text, plus this many for the rest of a prompt.


def by_text(rows: Iterable[Row]) -> Iterator[Row]:
    """Sort neighbouring rows that have one task, so that texts which begin alike share that work in a chunk."""
    for _, same in groupby(rows, key=lambda row: row.record and row.record.task):
        while window := list(islice(same, MAX_CHUNK_ROWS)):
            yield from sorted(window, key=lambda row: row.record.state if row.record else "")


class Scorer:
    """Gives each row its decision, from the journal if it is there."""

    def __init__(self, model: "AgriJevForCandidateScoring", journal: Journal) -> None:
        self._model, self._journal, self._fingerprint = model, journal, model.fingerprint
        self._budget = 2.0 * _RECORD_COST

    def decide(self, rows: Iterable[Row]) -> Iterator[tuple[Row, Decision | None]]:
        """Yield every row in order, a blank one with None. The rows before a bad one are finished first."""
        waiting: list[tuple[Row, bytes | None]] = []
        fresh: dict[bytes, Plan] = {}
        work = 0
        try:
            for row in rows:
                key = key_of(row.record, self._fingerprint) if row.record else None
                known = self._journal.get(key) if key else None
                if not waiting and (known or not key):
                    yield row, known
                    continue
                if row.record and key and not known and key not in fresh:
                    with located(row.location):
                        fresh[key] = self._model.plan(row.record)
                    work += (_RECORD_COST + len(row.record.state)) * len(fresh[key].prompts)
                waiting.append((row, key))
                if work >= self._budget or len(waiting) >= MAX_CHUNK_ROWS:
                    chunk, waiting, fresh, work = (waiting, fresh, work), [], {}, 0
                    yield from self._finish(*chunk)
        except InputError:
            yield from self._finish(waiting, fresh, work)
            raise
        yield from self._finish(waiting, fresh, work)

    def _finish(
        self, waiting: list[tuple[Row, bytes | None]], fresh: dict[bytes, "Plan"], work: int
    ) -> Iterator[tuple[Row, Decision | None]]:
        decisions: dict[bytes, Decision] = {}
        if fresh:
            start = time.perf_counter()
            decisions = dict(zip(fresh, self._model.decide(list(fresh.values())), strict=True))
            seconds = time.perf_counter() - start
            self._budget = work * CHUNK_SECONDS / max(seconds, CHUNK_SECONDS / 4)  # It grows fourfold at most.
            self._journal.add(decisions)
        for row, key in waiting:
            yield row, None if key is None else decisions.get(key) or self._journal.get(key)
