"""Showing how far a long job has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from agrijev.files.terminal import note

_LOG_SECONDS = 30


@contextmanager
def progress(
    total: int, shown: bool = True, action: str = "Scoring", unit: str = "rows", start: int = 0
) -> Iterator[Callable[..., None]]:
    """Yield a function that takes the number done, and any remark. A terminal gets a bar, and a log a line at times."""
    drawn, logged = shown and sys.stderr.isatty(), time.monotonic()
    bar = Progress(
        *(action, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"),
        console=Console(stderr=True),
        refresh_per_second=2,
        speed_estimate_period=600,  # One step of training can take minutes.
        transient=True,
        redirect_stdout=False,
        disable=not drawn,
    )
    task = bar.add_task("", total=total, completed=start)

    def advance(done: int, remark: str = "") -> None:
        nonlocal logged
        bar.update(task, completed=done, description=remark)
        if shown and not drawn and time.monotonic() - logged >= _LOG_SECONDS:
            logged, seconds = time.monotonic(), bar.tasks[0].time_remaining
            left = f"{timedelta(seconds=seconds)} left" if seconds else ""
            note(", ".join(filter(None, [f"{action}: {done:,} of {total:,} {unit}", left, remark])))

    with bar if drawn else nullcontext():
        yield advance
