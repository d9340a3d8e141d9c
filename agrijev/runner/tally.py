"""The counts with which scoring ends."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from agrijev.files.terminal import count_rows, table
from agrijev.modeling_agrijev.records import NONE, Decision, Record
from agrijev.modeling_agrijev.review import FITS_NONE

_MOST_CATEGORIES = 300  # Where each record has its own candidates, there is nothing to count.


def is_right(record: Record, decision: Decision) -> bool:
    """Whether a decision matches the record's label. A text labelled "none" must be flagged, for any reason."""
    return decision.needs_review if record.fits_none else decision.matches(record.gold)


@dataclass
class Counts:
    """One question's rows by their answer, those of them that need review, and how many labelled rows were right.

    A text that fits no candidate counts under "none", and not under its likeliest candidate.
    """

    answers: Counter[str] = field(default_factory=Counter)
    flagged: Counter[str] = field(default_factory=Counter)
    labelled: int = 0
    right: int = 0


@dataclass
class Tally:
    """`flagged` counts the rows of which any answer needs review. `str` gives the summary that `score` prints."""

    rows: int = 0
    blank: int = 0
    flagged: int = 0
    questions: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))

    def add(self, records: Mapping[str, Record], decisions: Mapping[str, Decision]) -> None:
        self.rows += 1
        self.blank += not decisions
        self.flagged += any(decision.needs_review for decision in decisions.values())
        for name, decision in decisions.items():
            record, counts, fits_none = records[name], self.questions[name], decision.review_reason == FITS_NONE
            labels = [decision.choice] if decision.labels is None else decision.labels
            if len(counts.answers) <= _MOST_CATEGORIES:
                counts.answers.update({candidate.id: 0 for candidate in record.candidates})
                for label in [NONE] if fits_none or not labels else labels:
                    counts.answers[label] += 1
                    counts.flagged[label] += decision.needs_review
            if record.gold is not None:
                counts.labelled += 1
                counts.right += is_right(record, decision)

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        scored = self.rows - self.blank
        for name, counts in self.questions.items():
            if len(counts.answers) <= _MOST_CATEGORIES:
                rows = [
                    [label, f"{count:,}", f"{count / scored:.0%}", f"{counts.flagged[label]:,}"]
                    for label, count in counts.answers.most_common()
                ]
                yield f"\n{table([name or 'category', 'rows', 'share', 'to review'], rows)}\n"
        yield f"Scored {count_rows(scored)}."
        if self.blank:
            yield f"Kept {count_rows(self.blank)} with a blank text, unscored."
        if scored:
            yield f"Marked {count_rows(self.flagged)} for review ({self.flagged / scored:.0%})."
        for name, counts in self.questions.items():
            if counts.labelled:
                detail = f"{counts.right:,} of {count_rows(counts.labelled)} with a label"
                yield f"Accuracy{name and f' of {name}'}: {counts.right / counts.labelled:.3f} ({detail})."
