"""What a converter yields: one row for each unit of its source, holding records or the reason that it has none."""

from dataclasses import dataclass, replace

from agrijev.modeling_agrijev.records import Record


@dataclass(frozen=True)
class Row:
    """One question, mention, event text or judged pair, as the source has it.

    `id` finds it upstream. `context` is the text that must not be in both training and a test.
    Rows that share a `document` are one group; without one, rows that share a normalised context are.
    """

    view: str
    id: str
    context: str = ""
    records: tuple[Record, ...] = ()
    task: str = ""
    language: str = ""
    split: str = "test"
    document: str = ""
    dropped: str = ""
    # The builder fills these in.
    source: str = ""
    group: str = ""

    def drop(self, reason: str) -> "Row":
        """This row without its records. A row that is already dropped keeps its first reason."""
        return replace(self, records=(), dropped=self.dropped or reason)
