"""What lies behind the figures: each class's F1, confusions, and the records on which systems disagree."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from agrijev.evaluation.marking import Result, answer_of, fits_none, is_right
from agrijev.evaluation.measures import inventory
from agrijev.files.names import join_labels
from agrijev.report.comparison import Comparison
from agrijev.report.tables import Cell, Table, percent

EXAMPLES_PER_VIEW = 5
_LARGEST_MATRIX = 30


def classes(comparison: Comparison) -> Iterator[dict[str, Any]]:
    """For each view with one inventory. Each system is shown on all of its own records."""
    for view in comparison.views:
        entries = {name: entry["metrics"] for name, entry in comparison.entries[view].items()}
        rows = {name: comparison.runs[name].predictions(view) for name in entries if "macro_f1" in entries[name]}
        if rows and (labels := inventory([row for each in rows.values() for row in each])):
            scores = [entries[name]["macro_f1"]["classes"] for name in rows]
            cells = [[Cell(label), *(_f1(each.get(id_)) for each in scores)] for id_, label in labels.items()]
            full = comparison.about[view]["full_records"]
            titles = {n: f"{n}, sample of {len(each):,}" if len(each) < full else n for n, each in rows.items()}
            yield {
                "view": view,
                "table": Table("", "", ["F1", *titles.values()], cells),
                "confusions": {
                    titles[name]: _confusion(each, labels)
                    for name, each in rows.items()
                    if "multi_label" not in each[0]
                },
            }


def _f1(figures: dict[str, Any] | None) -> Cell:
    return Cell(percent(figures["f1"]), f"{figures['support']:,} gold") if figures else Cell("–")


def _confusion(rows: list[Result], labels: dict[str, str]) -> dict[str, Any]:
    """Counts by gold class and answer. Past `_LARGEST_MATRIX` classes, the rarer ones are counted together."""
    pairs = [(row["gold"], answer_of(row)) for row in rows if row["covered"]]
    common = dict(Counter(id_ for pair in pairs for id_ in pair if id_).most_common(_LARGEST_MATRIX))
    counts = Counter(tuple(id_ if id_ in common else None for id_ in pair) for pair in pairs)
    shown: dict[str | None, str] = {id_: label for id_, label in labels.items() if id_ in common}
    if any(None in pair for pair in counts):
        shown[None] = "invalid" if len(common) < _LARGEST_MATRIX else "other or invalid"
    table = [(label, [counts[gold, said] for said in shown]) for gold, label in shown.items()]
    return {"labels": list(shown.values()), "rows": [(label, row) for label, row in table if any(row)]}


def disagreements(comparison: Comparison) -> Iterator[dict[str, Any]]:
    for view, systems in comparison.rows.items():
        split = [
            dict(zip(systems, rows, strict=True))
            for rows in zip(*systems.values(), strict=True)
            if len({answer_of(row) for row in rows if row["covered"]}) > 1
        ]
        if split:
            step = max(1, len(split) // EXAMPLES_PER_VIEW)
            records = len(comparison.records(view))
            size = f"{len(split):,} of {records:,}{' sampled' * comparison.is_sample(view)} records"
            examples = [{n: _worded(row) for n, row in each.items()} for each in split[::step][:EXAMPLES_PER_VIEW]]
            yield {"view": view, "size": size, "examples": examples}


def _worded(row: Result) -> dict[str, Any]:
    """The row, with its right answer and the system's by name."""
    names = {candidate["id"]: candidate["name"] for candidate in row["candidates"]}

    def words(ids: str | list[str] | None) -> str | None:
        return (
            ids if ids is None else join_labels(names.get(id_, id_) for id_ in ([ids] if isinstance(ids, str) else ids))
        )

    answer = "flagged for review" if fits_none(row) and is_right(row) else words(row["choice"] or row.get("labels"))
    return {**row, "gold_name": words(row["gold"]), "answer_name": answer, "right": is_right(row)}
