"""Several runs, lined up on the records that they share."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from agrijev.evaluation.measures import column, measure_view, view_mean
from agrijev.evaluation.run_folder import Rows, Run
from agrijev.metrics import PAPER_VIEWS
from agrijev.metrics.view_mean_accuracy.view_means import OUTSIDE_THE_MEAN
from agrijev.modeling_agrijev.records import InputError

_ORDER = (*PAPER_VIEWS, *OUTSIDE_THE_MEAN)


class Comparison:
    """`rows[view][system]` holds the same records, in the same order, for every system that was run on the view."""

    def __init__(self, runs: Sequence[Run]) -> None:
        if empty := [run for run in runs if not run.info["views"]]:
            raise InputError(f"{empty[0].folder} has no finished view. Run its `agrijev evaluate` command again.")
        counts = Counter(run.info["name"] for run in runs)
        self.runs = {
            run.info["name"] if counts[run.info["name"]] == 1 else f"{run.info['name']} ({number})": run
            for number, run in enumerate(runs, 1)
        }
        present = dict.fromkeys(view for run in runs for view in run.info["views"])
        self.views = [view for view in _ORDER if view in present] + [view for view in present if view not in _ORDER]
        self.about = {view: self._about(view) for view in self.views}
        self.rows = {view: rows for view in self.views if (rows := self._shared(view))}
        self.figures = {
            view: {name: measure_view(rows) for name, rows in systems.items()} for view, systems in self.rows.items()
        }

    def entries(self, view: str) -> dict[str, dict[str, Any]]:
        """What each system's run.json says of the view."""
        return {name: run.info["views"][view] for name, run in self.runs.items() if view in run.info["views"]}

    def _about(self, view: str) -> dict[str, Any]:
        (first, about), *others = self.entries(view).items()
        for name, entry in others:
            if entry["sha256"] != about["sha256"]:
                raise InputError(
                    f"{first!r} and {name!r} were run on different versions of {view}. Evaluate one again."
                )
        return about

    def _shared(self, view: str) -> dict[str, Rows]:
        rows = {name: self.runs[name].predictions(view) for name in self.entries(view)}
        shared = set.intersection(*(set(column(each, "id")) for each in rows.values()))
        return {name: [row for row in each if row["id"] in shared] for name, each in rows.items()} if shared else {}

    def records(self, view: str) -> Rows:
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
        """Each system's mean, and its `comparison` with the first system."""
        by_system = {name: {view: self.rows[view][name] for view in self.mean_views} for name in self.runs}
        first = next(iter(by_system.values()))
        return {name: view_mean(views, first) for name, views in by_system.items() if views}
