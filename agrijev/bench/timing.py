"""Taking the methods in turn through a workload, so that a slow spell of the machine falls on all of them."""

import os
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field

import psutil
import torch

from agrijev.bench.workloads import Workload, spread
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.runner.progress import progress

_POLL_SECONDS = 0.05


class Method(ABC):
    """A way to decide records. `key` is its name in `--method`."""

    key: str
    name: str
    sampled = False  # It computes each prompt whole, so a sample of the records gives its time for one decision.
    pid: int | None = os.getpid()  # The process that does the work.

    @contextmanager
    def ready(self, warm_ups: Sequence[Record]) -> Iterator[None]:
        """Begin a repetition, which may reuse no work on the texts of an earlier one."""
        yield

    @abstractmethod
    def run(self, records: Sequence[Record]) -> dict[str, float]:
        """Decide them. It may report `tokens` computed, and seconds of `floor`, `first_call` and `untimed` work."""


@dataclass
class Timings:
    """The lists have an entry for each call, or none. Seconds, tokens and floor are for one decision of that call."""

    workload: str
    method: str
    key: str
    decisions: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    tokens: list[float] = field(default_factory=list)
    floor: list[float] = field(default_factory=list)
    first_call: list[float] = field(default_factory=list)
    peak_bytes: int = 0
    not_run: str | None = None


def measure(methods: Sequence[Method], workload: Workload, repetitions: int, sample: int) -> list[Timings]:
    """A method is ready only from its first request to its last, so few processes hold a model at once."""
    results = {method: Timings(workload.name, method.name, method.key) for method in methods}
    chosen = {id(record) for record in spread([record for each in workload.requests for record in each], sample)}
    calls = [
        (method, records)
        for request in workload.requests
        for method in methods
        if (records := [record for record in request if not method.sampled or id(record) in chosen])
    ]
    last = dict(calls)
    sessions: dict[Method, ExitStack] = {}
    with progress(len(calls) * repetitions, action=workload.name, unit="calls") as advance, ExitStack() as stack:
        for done, (method, records) in enumerate(calls * repetitions):
            advance(done)
            result = results[method]
            if result.not_run:
                continue
            try:
                if method not in sessions:
                    sessions[method] = stack.enter_context(ExitStack())
                    sessions[method].enter_context(method.ready(workload.warm_ups))
                _time(method, records, result)
            except InputError as error:
                result.not_run = str(error)
            if records is last[method] or result.not_run:
                sessions.pop(method).close()
    return list(results.values())


def _time(method: Method, records: Sequence[Record], result: Timings) -> None:
    with _watching_memory(method, result):
        start = time.perf_counter()
        usage = method.run(records)
        synchronise()
        result.seconds.append((time.perf_counter() - start - usage.get("untimed", 0)) / len(records))
    result.decisions.append(len(records))
    for name in usage.keys() & {"tokens", "floor", "first_call"}:
        getattr(result, name).append(usage[name] / len(records))


def synchronise() -> None:
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()


@contextmanager
def _watching_memory(method: Method, result: Timings) -> Iterator[None]:
    """The resident memory of the method's process or, for this process on a GPU, what torch allocated there."""
    if torch.cuda.is_initialized() and method.pid == os.getpid():
        torch.cuda.reset_peak_memory_stats()
        yield
        result.peak_bytes = max(result.peak_bytes, torch.cuda.max_memory_allocated())
        return
    done = threading.Event()

    def watch() -> None:
        while not done.is_set():
            with suppress(psutil.NoSuchProcess):
                if pid := method.pid:
                    result.peak_bytes = max(result.peak_bytes, psutil.Process(pid).memory_info().rss)
            done.wait(_POLL_SECONDS)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
