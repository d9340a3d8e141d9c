"""Several runs, lined up on the records that they share."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from operator import itemgetter
from typing import Any

from agrijev.evaluation.marking import Result, baselines, content
from agrijev.evaluation.measures import accuracy, column, measure_view
from agrijev.evaluation.run_folder import Run
from agrijev.metrics import PAPER_VIEWS
from agrijev.metrics.view_mean_accuracy.view_means import OUTSIDE_THE_MEAN
from agrijev.modeling_agrijev.records import InputError

_ORDER = (*PAPER_VIEWS, *OUTSIDE_THE_MEAN)


class Comparison:
    """`rows[view][system]` holds the same records, in the same order, for every system that was run on the view.

    `entries[view][system]` is what the system's run.json says of the view.
    """

    def __init__(self, runs: Sequence[Run]) -> None:
        if empty := [run for run in runs if not run.info["views"]]:
            raise InputError(f"{empty[0].folder} has no finished view. Run its `agrijev evaluate` command again.")
        counts = Counter(run.info["name"] for run in runs)
        self.runs = {
            run.info["name"] if counts[run.info["name"]] == 1 else f"{run.info['name']} ({number})": run
            for number, run in enumerate(runs, 1)
        }
        present = {view for run in runs for view in run.info["views"]}
        self.views = [view for view in _ORDER if view in present] + sorted(present - set(_ORDER))
        self.entries: dict[str, dict[str, dict[str, Any]]] = {view: {} for view in self.views}
        self.rows: dict[str, dict[str, list[Result]]] = {}
        for view, entries in self.entries.items():
            rows = {name: run.predictions(view) for name, run in self.runs.items() if view in run.info["views"]}
            entries |= {name: _by_rows(self.runs[name].info["views"][view], each) for name, each in rows.items()}
            _check_same_data(view, entries, rows)
            if shared := set.intersection(*(set(column(each, "id")) for each in rows.values())):
                self.rows[view] = {name: [row for row in each if row["id"] in shared] for name, each in rows.items()}
        self.about = {view: min(each.values(), key=itemgetter("sha256")) for view, each in self.entries.items()}
        self.figures = {
            view: {name: measure_view(rows) for name, rows in systems.items()} for view, systems in self.rows.items()
        }

    def records(self, view: str) -> list[Result]:
        return next(iter(self.rows[view].values()))

    def is_sample(self, view: str) -> bool:
        return len(self.records(view)) < self.about[view]["full_records"]

    def covers(self, name: str, view: str) -> bool:
        """Whether the system answered every shared record of the view."""
        figures = self.figures.get(view, {}).get(name)
        return bool(figures and figures["covered"] == figures["records"])

    @property
    def scope(self) -> str:
        return "shared sample" if any(map(self.is_sample, self.rows)) else "shared records"

    @cached_property
    def mean_views(self) -> list[str]:
        """The views in the mean: those that the paper would average, and that every system covers."""
        averaged = [view for view in self.rows if view not in OUTSIDE_THE_MEAN]
        return [view for view in averaged if all(self.covers(name, view) for name in self.runs)]

    @cached_property
    def mean_label(self) -> str:
        sampled = sum(map(self.is_sample, self.mean_views))
        count = len(self.mean_views)
        return f"Mean of {count} view{'s' * (count != 1)}" + (f", {sampled} sampled" if sampled else "")

    @cached_property
    def means(self) -> dict[str, dict[str, Any]]:
        """Each system's mean accuracy over `mean_views`, with its interval."""
        views = [self.rows[view] for view in self.mean_views]
        return {name: accuracy(*(systems[name] for systems in views)) for name in self.runs if views}


def _by_rows(entry: dict[str, Any], rows: list[Result]) -> dict[str, Any]:
    """A view's entry, counted by rows. Format 1 counted each candidate of a multi-label row."""
    share = len(rows) / entry["metrics"]["records"]
    if share == 1:
        return entry
    counts = {name: round(entry.get(name, 0) * share) for name in ("full_records", "trained_on")}
    return entry | counts | {"metrics": measure_view(rows), "baselines": baselines(rows)}


def _check_same_data(view: str, entries: dict[str, dict[str, Any]], rows: dict[str, list[Result]]) -> None:
    """Refuse runs on other records. A file's candidates may come in another order, as from a checkpoint's own task."""
    for first, second in combinations(entries, 2):
        a, b = entries[first], entries[second]
        if a["sha256"] == b["sha256"]:
            continue
        ids = set(column(rows[first], "id")) & set(column(rows[second], "id"))
        ours, theirs = ([(r["id"], r["group"], content(r)) for r in rows[n] if r["id"] in ids] for n in (first, second))
        alike = ids and ours == theirs and a["full_records"] == b["full_records"]
        if not (alike and a["status"] == b["status"] == "own"):
            raise InputError(
                f"{first!r} and {second!r} were run on different versions of {view}: its rows, labels, question or "
                "candidates differ. Evaluate one again."
            )
