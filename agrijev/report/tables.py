"""The report's tables of figures, as plain text that either template can set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from agrijev.evaluation.marking import has_one_answer
from agrijev.evaluation.measures import FEWEST_GROUPS, column, difference, generation_summary, reordering_agreement
from agrijev.metrics import PAPER_VIEWS, compute_calibration
from agrijev.model_cards import paper_figures
from agrijev.report.comparison import Comparison


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    strong: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: list[str]
    rows: list[list[Cell]]
    text_columns: int = 1


def percent(value: float | None, signed: bool = False) -> str:
    return "–" if value is None else f"{100 * value:{'+' * signed}.1f}".replace("-", "−")


def _estimate(value: float | None, figures: Mapping[str, Any], signed: bool = False, strong: bool = False) -> Cell:
    interval = " to ".join(percent(bound, signed) for bound in figures.get("interval") or ())
    return Cell(percent(value, signed), interval, strong)


def _accuracy(figures: Mapping[str, Any], entry: Mapping[str, Any]) -> Cell:
    if not figures["covered"]:
        return Cell("–", "none covered")
    cell = _estimate(figures["accuracy"], figures)
    if figures["covered"] < figures["records"]:
        cell = Cell(f"{cell.text}†", f"{figures['covered']:,} of {figures['records']:,} covered")
    if entry.get("trained_on"):
        cell = Cell(f"{cell.text}‡", f"trained on {entry['trained_on']:,} of them")
    return cell


def _size(records: int, about: Mapping[str, Any]) -> Cell:
    return Cell(f"{records:,}", f"sample of {about['full_records']:,}" if records < about["full_records"] else "")


def _view(comparison: Comparison, view: str) -> Cell:
    return Cell(view, "partial build" if comparison.about[view]["status"] == "partial" else "")


def _paper(view: str) -> Cell:
    stated = {
        name: each["accuracy"][view] for name, each in paper_figures().items() if view in each.get("accuracy", {})
    }
    name = "AgriJev-9B" if "AgriJev-9B" in stated else next(iter(stated), None)
    return Cell(f"{stated[name]:.2f}", name) if name else Cell("")


def systems(comparison: Comparison) -> Table:
    rows = []
    for name, run in comparison.runs.items():
        system, latency, views = run.info["system"], run.info.get("latency"), run.info["views"].values()
        model = system["model"] + (f" + {system['adapter']}" if "adapter" in system else "")
        rotations = f", {system['rotations']} rotations" if system.get("rotations", 1) > 1 else ""
        timed = f"{len(latency['seconds'])} of {latency['view']}; {latency['hardware']}" if latency else ""
        rows.append(
            [
                Cell(name),
                Cell(system["kind"], system.get("layout", "") + rotations),
                Cell(model, f"revision {system['revision'].removeprefix('files-')[:10]}"),
                Cell(f"{system['parameters'] / 1e6:,.0f}M" if system["parameters"] else "–"),
                Cell(f"{sum(view['metrics']['records'] for view in views):,}"),
                Cell(f"{latency['p50'] * 1e3:,.0f} ms" if latency else "–", timed),
            ]
        )
    return Table("Systems", "", ["System", "Kind", "Model", "Parameters", "Records", "One request, p50"], rows, 3)


def accuracy(comparison: Comparison) -> Table:
    names, external = list(comparison.runs), [view for view in comparison.views if view in PAPER_VIEWS]
    papers = any(_paper(view).text for view in comparison.rows) or len(set(external) & set(comparison.mean_views)) > 1
    rows = []
    for view, figures in comparison.figures.items():
        trivial, entries = comparison.about[view]["baselines"], comparison.entries[view]
        cells = [_accuracy(figures[name], entries[name]) if name in figures else Cell("–", "not run") for name in names]
        start = [_view(comparison, view), _size(len(comparison.records(view)), comparison.about[view])]
        rows.append(start + cells + [Cell(percent(value)) for value in trivial.values()] + [_paper(view)] * papers)
    if len(comparison.mean_views) > 1:
        means = [_estimate(mean["accuracy"], mean, strong=True) for mean in comparison.means.values()]
        of_views = [comparison.about[view]["baselines"] for view in comparison.mean_views]
        trivial = [Cell(percent(sum(each[key] for each in of_views) / len(of_views))) for key in of_views[0]]
        paper = Cell(f"{paper_figures()['AgriJev-9B']['mean']}", "AgriJev-9B, 17 views")
        rows.append([Cell(comparison.mean_label, strong=True), Cell(""), *means, *trivial] + [paper] * papers)
    note = "Ours, in percent, with 95% intervals over whole groups. An invalid answer is wrong."
    if any(map(comparison.is_sample, comparison.rows)):
        note += " The three baselines are those of the whole view."
    marks = "".join(cell.text for row in rows for cell in row[2:])
    if "†" in marks:
        note += " † is over the records that the model can read whole, and keeps the view out of the mean."
    if "‡" in marks:
        note += " ‡ includes texts that the model was trained on, so it is too high."
    if external and (missing := [view for view in PAPER_VIEWS if view not in comparison.views]):
        note += f" Missing, and not imputed: {', '.join(missing)}."
    if papers:
        note += " The last column is the paper's own figure, for its whole view and its own model."
    header = ["View", "Records", *names, "Chance", "Majority", "Longest option"] + ["The paper's"] * papers
    return Table("Accuracy on the same records", note, header, rows)


def larger_runs(comparison: Comparison) -> Table:
    rows = []
    for view in comparison.views:
        shared = len(comparison.records(view)) if view in comparison.rows else 0
        for name, entry in comparison.entries[view].items():
            figures = entry["metrics"]
            if figures["records"] > shared:
                ece = figures.get("calibration", {}).get("ece")
                rest = [
                    Cell(percent(figures.get("macro_f1", {}).get("macro_f1"))),
                    Cell("–" if ece is None else f"{ece:.3f}"),
                ]
                rest += [Cell(percent(value)) for value in entry["baselines"].values()]
                size = _size(figures["records"], entry)
                rows.append([_view(comparison, view), Cell(name), size, _accuracy(figures, entry), *rest])
    header = ["View", "System", "Records", "Accuracy", "Macro-F1", "Calibration error", "Chance", "Majority"]
    return Table("Runs on more records", "These go beyond the shared records.", [*header, "Longest option"], rows, 2)


def differences(comparison: Comparison) -> Table:
    first, *others = comparison.runs

    def cell(name: str, views: list[str]) -> Cell:
        result = difference(*((comparison.rows[view][name], comparison.rows[view][first]) for view in views))
        if not result:
            return Cell("–")
        low, high = result["interval"] or (0, 0)
        return _estimate(result["difference"], result, signed=True, strong=low * high > 0)

    rows = []
    for view, systems in comparison.rows.items():
        if others and first in systems:
            cells = [cell(name, [view]) if name in systems else Cell("–") for name in others]
            rows.append([Cell(view), _size(len(systems[first]), comparison.about[view]), *cells])
    if others and len(comparison.mean_views) > 1:
        means = [cell(name, comparison.mean_views) for name in others]
        rows.append([Cell(comparison.mean_label, strong=True), Cell(""), *means])
    note = (
        f"Each system minus {first}, in points, on the records that both cover. Bold intervals exclude zero. "
        f"Fewer than {FEWEST_GROUPS} groups get no interval."
    )
    return Table("Paired differences", note, ["View", "Records", *others], rows)


def _per_view(comparison: Comparison, title: str, note: str, key: str) -> Table:
    rows = [
        [Cell(view), _size(len(comparison.records(view)), comparison.about[view])]
        + [
            _estimate(figures[name][key][key], figures[name][key])
            if comparison.covers(name, view) and key in figures[name]
            else Cell("–")
            for name in comparison.runs
        ]
        for view, figures in comparison.figures.items()
        if any(key in each for each in figures.values())
    ]
    return Table(title, note, ["View", "Records", *comparison.runs], rows)


def validity(comparison: Comparison) -> Table:
    rows = []
    for name in comparison.runs:
        views = [view for view in comparison.mean_views if "repair_bound" in comparison.figures[view][name]]
        if views:
            summary = generation_summary([comparison.figures[view][name] for view in views])
            mean = comparison.means[name]["accuracy"]
            rows.append([Cell(name), *(Cell(percent(value)) for value in (mean, *summary.values()))])
    note = (
        f"{comparison.mean_label}. Strict accuracy accepts only the bare code. The repair bound counts every invalid "
        "answer as right, and is not an achieved result."
    )
    header = ["System", "Accuracy", "Strict accuracy", "Invalid, of records", "Invalid, view mean", "Repair bound"]
    return Table("Generated answers", note, header, rows)


def pooled_calibration(comparison: Comparison) -> dict[str, dict[str, Any]]:
    """For each system that gives probabilities, over the shared records for which all such systems do."""
    scored = [
        name
        for name in comparison.runs
        if any("calibration" in figures.get(name, {}) for figures in comparison.figures.values())
    ]
    aligned = [
        rows
        for systems in comparison.rows.values()
        if systems.keys() >= set(scored)
        for rows in zip(*(systems[name] for name in scored), strict=True)
        if all(row["probabilities"] and has_one_answer(row) for row in rows)
    ]
    return {
        name: compute_calibration(column(rows, "probabilities"), column(rows, "gold")) | {"records": len(rows)}
        for name, rows in zip(scored, zip(*aligned, strict=True), strict=False)
    }


def calibration(comparison: Comparison) -> Table:
    rows = [
        [Cell(name), Cell(f"{figures['records']:,}"), Cell(f"{figures['ece']:.3f}"), Cell(f"{figures['brier']:.3f}")]
        for name, figures in pooled_calibration(comparison).items()
    ]
    note = f"Over the {comparison.scope} of all views, pooled. Lower is better. Brier scores run from 0 to 2."
    return Table("Calibration", note, ["System", "Records", "Calibration error", "Brier score"], rows)


def reordering(comparison: Comparison) -> Table:
    rows = []
    for name in comparison.runs:
        views = {view: systems[name] for view, systems in comparison.rows.items() if name in systems}
        if result := reordering_agreement(views):
            size = _size(result["questions"], comparison.about["crop"])
            rows.append([Cell(name), size, _estimate(result["agreement"], result)])
    note = "The share of questions that get the same valid answer in both orders of their options."
    return Table("CROP and its reordering", note, ["System", "Questions", "Agreement"], rows)


def paper() -> Table:
    rows = []
    for name, stated in paper_figures().items():
        views = [f"{view} {value:.2f}" for view, value in stated.get("accuracy", {}).items()]
        views += [f"{view} exact match {value:.2f}" for view, value in stated.get("exact_match", {}).items()]
        values = (stated.get(key) for key in ("mean", "repair_bound", "bio_macro_f1", "p50_ms"))
        rows.append([Cell(name), Cell(", ".join(views)), *(Cell(f"{value:.2f}" if value else "") for value in values)])
    header = ["System", "Views", "Mean of 17 views", "Repair bound", "bio macro-F1", "p50 ms, A100"]
    note = "Reported by the paper's authors in its text, and not measured here. Accuracies are in percent."
    return Table("The paper's figures", note, header, rows, 2)


def main_tables(comparison: Comparison) -> list[Table]:
    return [table for table in (accuracy(comparison), larger_runs(comparison), differences(comparison)) if table.rows]


def further_tables(comparison: Comparison) -> Iterator[Table]:
    classes = "Every class of the inventory counts, and one with no record counts as 0."
    questions = "A multi-select question is right only if all of its yes/no decisions are."
    tables = (
        validity(comparison),
        _per_view(comparison, "Macro-F1", classes, "macro_f1"),
        _per_view(comparison, "Reconstructed exact match", questions, "exact_match"),
        reordering(comparison),
        calibration(comparison),
        systems(comparison),
    )
    return (table for table in tables if table.rows)
