"""One thread that feeds the engine, with whatever requests are waiting."""

import threading
import time
from collections import deque
from collections.abc import Callable, Container, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count

from agrijev.modeling_agrijev.ballots import Plan
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import Decision

_PASSES_PER_BATCH = 2
# Clients that were answered together come back together, a moment apart.
_GAP_SECONDS, _LONGEST_GATHERING = 0.01, 0.1
_UNSHARED = count(1)


class AbandonedError(Exception):
    """No one is waiting for the batch any more."""


@dataclass(eq=False)
class Job:
    """One request. It is never split, so its state is read once.

    `work` has the tokens of each piece of prompt to compute, under a hash of the prompt up to that piece's end. Equal
    pieces after different beginnings are computed separately, so they have different keys.
    """

    plans: list[Plan] = field(default_factory=list)
    work: dict[int, int] = field(default_factory=dict)
    result: Future[list[Decision]] = field(default_factory=Future)
    abandoned: bool = False

    def add(self, plan: Plan, shares_prefixes: bool) -> None:
        self.plans.append(plan)
        for _, ballots in plan.rounds:
            tokens = [sum(self._count(prompt, shares_prefixes) for prompt in ballot) for ballot in ballots]
            if len(ballots) > 1:  # The final ballot is not known yet. It counts as the largest of these.
                self.work[next(_UNSHARED)] = max(tokens)

    def _count(self, prompt: Prompt, shares_prefixes: bool) -> int:
        key, tokens = 0 if shares_prefixes else next(_UNSHARED), 0
        for piece in prompt.pieces:
            if (key := hash((key, piece))) not in self.work:
                self.work[key] = len(piece)
                tokens += len(piece)
        return tokens

    def tokens(self, done: Container[int] = ()) -> int:
        """The tokens to compute, leaving out the pieces that are `done`."""
        return sum(tokens for key, tokens in self.work.items() if key not in done)


class Batcher:
    """`observe` is told each batch's requests, tokens computed and seconds."""

    def __init__(self, model: AgriJevForCandidateScoring, observe: Callable[[int, int, float], None]) -> None:
        self._model, self._observe = model, observe
        self._waiting: deque[Job] = deque()
        self._recent: set[int] = set()
        self._changed, self._closing = threading.Condition(), False
        self._thread = threading.Thread(target=self._work, name="agrijev-engine", daemon=True)
        self._thread.start()

    @property
    def alive(self) -> bool:
        return self._thread.is_alive()

    def submit(self, job: Job) -> None:
        job.result.set_running_or_notify_cancel()  # From now on only this class settles it.
        with self._changed:
            self._waiting.append(job)
            self._changed.notify()

    def abandon(self, job: Job) -> None:
        """A waiting job is dropped. A running batch stops after its current pass, if all of it is abandoned."""
        with self._changed:
            job.abandoned = True
            if job in self._waiting:
                self._waiting.remove(job)

    def close(self) -> None:
        """Finish what is waiting, then stop."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        expected = 1
        while batch := self._take(expected):
            engine, start = self._model.engine, time.perf_counter()
            tokens = engine.tokens_computed
            self._run(batch)
            self._observe(len(batch), engine.tokens_computed - tokens, time.perf_counter() - start)
            expected = len(batch) + len(self._waiting)

    def _take(self, expected: int) -> list[Job]:
        budget = _PASSES_PER_BATCH * self._model.engine.budget.pass_tokens
        with self._changed:
            while not self._waiting:
                if self._closing:
                    return []
                self._changed.wait()
            batch = [self._waiting.popleft()]
            deadline = time.monotonic() + _LONGEST_GATHERING
            while (
                len(self._waiting) + 1 < expected and time.monotonic() < deadline and self._changed.wait(_GAP_SECONDS)
            ):
                pass
            # What the last batch read, such as a large inventory, is cached and costs nothing.
            done, tokens = self._recent.union(batch[0].work), batch[0].tokens(self._recent)
            while self._waiting and (tokens := tokens + self._waiting[0].tokens(done)) <= budget:
                batch.append(self._waiting.popleft())
                done.update(batch[-1].work)
            self._recent = {key for job in batch for key in job.work}
            return batch

    def _run(self, batch: Sequence[Job]) -> None:
        def stop_if_abandoned() -> None:
            if all(job.abandoned for job in batch):
                raise AbandonedError

        engine = self._model.engine
        engine.before_pass = stop_if_abandoned
        try:
            decisions = iter(self._model.decide([plan for job in batch for plan in job.plans]))
        except AbandonedError:
            return
        except Exception as error:
            if len(batch) == 1:
                batch[0].result.set_exception(error)
            else:  # Only the request that caused it may fail.
                for job in batch:
                    self._run([job])
            return
        finally:
            engine.before_pass = lambda: None
        for job in batch:
            job.result.set_result([next(decisions) for _ in job.plans])
