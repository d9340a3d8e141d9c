"""What scoring shows in a terminal: notes and tables."""

import io
import re
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from agrijev.files.names import join_labels
from agrijev.files.rows import Row
from agrijev.files.survey import Survey
from agrijev.modeling_agrijev.records import Decision

_MAX_CHOICE_WIDTH = 32
_CONTROL = re.compile(r"[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")  # With those that reorder a line.


def note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def printable(text: str) -> str:
    """`text` on one line, with control characters spelt out so that they cannot drive the terminal."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], " ".join(text.split()))


def print_table(decided: Iterable[tuple[Row, Mapping[str, Decision]]], survey: Survey) -> None:
    """Print each row as it is decided, with a line for each question. In a terminal, a text is cut to fit its line."""
    number_width = max(len("row"), len(str(survey.last_number)))
    widths = (len(f"{q}: ") * bool(q) + s.widest_choice * (1 + 2 * s.multi_label) for q, s in survey.shapes.items())
    choice_width = min(max(len("choice"), *widths), _MAX_CHOICE_WIDTH)
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize

    def line(number: object, choice: str, probability: str, text: str, remark: str | None = None) -> None:
        choice, text = printable(choice), printable(text)
        start = f"{number:>{number_width}}  {choice}{' ' * (choice_width - cell_len(choice))}  {probability:>11}  "
        if cell_len(text) > (width := max(room - cell_len(start), 20)):
            text = set_cell_size(text, width - 1) + "…"
        below = f"\n{' ' * number_width}  needs review: {printable(remark)}" if remark else ""
        encoding = sys.stdout.encoding or "utf-8"
        print((start + text + below).encode(encoding, "backslashreplace").decode(encoding), flush=True)

    line("row", "choice", "probability", "text")
    for row, decisions in decided:
        if not decisions:
            line(row.number, "", "", "(blank)")
        for index, (name, decision) in enumerate(decisions.items()):
            choice = decision.choice if decision.labels is None else join_labels(decision.labels)
            probability, text = f"{decision.probabilities[decision.choice]:.3f}", row.records[name].state
            number, text = ("", "") if index else (row.number, text)
            line(number, f"{name}: {choice}" if name else choice, probability, text, decision.review_reason)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A plain table, with the first column to the left and the others to the right."""
    columns = (Column(Text(name), justify="right" if number else "left") for number, name in enumerate(header))
    grid = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    Console(file=(text := io.StringIO()), width=1000, color_system=None).print(grid)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def count_rows(count: int) -> str:
    return f"{count:,} row{'s' * (count != 1)}"
