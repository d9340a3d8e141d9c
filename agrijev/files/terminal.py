"""What scoring shows in a terminal: the table of decisions, progress, and the closing counts."""

import re
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from agrijev.files.names import join_labels
from agrijev.files.rows import Row
from agrijev.files.survey import Survey
from agrijev.modeling_agrijev.records import Decision

_LOG_SECONDS = 30
_MAX_CHOICE_WIDTH = 32
_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")  # With those that reorder a line.


@dataclass
class Tally:
    rows: int = 0
    blank: int = 0
    flagged: int = 0
    labelled: int = 0
    right: int = 0

    def add(self, row: Row, decision: Decision | None) -> None:
        self.rows += 1
        if row.record is None or decision is None:
            self.blank += 1
            return
        self.flagged += decision.needs_review
        self.labelled += row.record.gold is not None
        if row.record.gold is not None:
            gold = row.record.gold
            self.right += gold == decision.choice if decision.labels is None else set(gold) == set(decision.labels)

    def lines(self) -> Iterator[str]:
        yield f"Scored {count_rows(self.rows - self.blank)}."
        if self.blank:
            yield f"Kept {count_rows(self.blank)} with a blank text, unscored."
        if self.flagged:
            yield f"Marked {count_rows(self.flagged)} for review."
        if self.labelled:
            counts = f"{self.right:,} of {count_rows(self.labelled)} with a label"
            yield f"Accuracy: {self.right / self.labelled:.3f} ({counts})."


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def printable(text: str) -> str:
    """`text` on one line, with control characters spelt out so that they cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], " ".join(text.split()))


@contextmanager
def progress(total: int, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Yield a function that takes the rows done. A terminal gets a bar, and a log a line now and then."""
    if shown and sys.stderr.isatty():
        columns = ("Scoring", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task("", total=total)
            yield lambda done: bar.update(task, completed=done)
        return
    logged = time.monotonic()

    def log(done: int) -> None:
        nonlocal logged
        if shown and time.monotonic() - logged >= _LOG_SECONDS:
            logged = time.monotonic()
            note(f"{done:,} of {count_rows(total)}")

    yield log


def print_table(decided: Iterable[tuple[Row, Decision | None]], survey: Survey) -> None:
    """Print each row as it is decided. In a terminal, a text is shortened to fit its line."""
    number_width = max(len("row"), len(str(survey.last_number)))
    choice_width = min(max(len("choice"), survey.widest_choice * (1 + 2 * survey.multi_label)), _MAX_CHOICE_WIDTH)
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize

    def line(number: object, choice: str, probability: str, text: str, remark: str = "") -> None:
        choice, text = printable(choice), printable(text)
        start = f"{number:>{number_width}}  {choice}{' ' * (choice_width - cell_len(choice))}  {probability:>11}  "
        if cell_len(text) > (width := max(room - cell_len(start), 20)):
            text = set_cell_size(text, width - 1) + "…"
        below = f"\n{' ' * number_width}  needs review: {printable(remark)}" if remark else ""
        encoding = sys.stdout.encoding or "utf-8"
        print((start + text + below).encode(encoding, "backslashreplace").decode(encoding), flush=True)

    line("row", "choice", "probability", "text")
    for row, decision in decided:
        if row.record is None or decision is None:
            line(row.number, "", "", "(blank)")
        else:
            probability = f"{decision.probabilities[decision.choice]:.3f}"
            choice = decision.choice if decision.labels is None else join_labels(decision.labels)
            line(row.number, choice, probability, row.record.state, decision.review_reason or "")


def count_rows(count: int) -> str:
    return f"{count:,} row{'s' * (count != 1)}"
