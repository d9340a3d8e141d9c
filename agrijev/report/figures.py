"""The report's charts, as SVG. Text stays text, so the reader's own fonts draw Chinese."""

import io
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from statistics import fmean, mode
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter, PercentFormatter

from agrijev.metrics import BLOCKS
from agrijev.model_cards import paper_figures
from agrijev.report.comparison import Comparison
from agrijev.report.tables import pooled_calibration

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
_FEWEST_JOINED = 10
_MARKERS = "osD^vP*X"
_STYLE: Any = {
    "svg.fonttype": "none", "svg.hashsalt": "agrijev", "text.parse_math": False, "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"], "axes.spines.top": False, "axes.spines.right": False,
    "legend.frameon": False, "grid.color": "#e4e4e4", "axes.axisbelow": True,
}  # fmt: skip

Styles = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    caption: str
    svg: bytes


def draw_charts(comparison: Comparison) -> list[Chart]:
    """Those that the runs have the data for."""
    styles = {
        name: {"color": colour, "marker": marker}
        for name, colour, marker in zip(comparison.runs, cycle(_COLOURS), cycle(_MARKERS))
    }
    charts = []
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for name, (title, draw) in _CHARTS.items():
            figure = Figure(layout="constrained")
            if caption := draw(figure, comparison, styles):
                figure.savefig(
                    svg := io.BytesIO(), format="svg", bbox_inches="tight", metadata={"Date": None, "Creator": None}
                )
                charts.append(Chart(name, title, caption, svg.getvalue()))
    return charts


def _legend(figure: Figure, handles: dict[str, Any]) -> None:
    figure.legend(list(handles.values()), list(handles), loc="outside lower center", ncols=min(3, len(handles)))


def _label(comparison: Comparison, view: str) -> str:
    return f"{view} ({'sample of ' * comparison.is_sample(view)}{len(comparison.records(view)):,})"


def _accuracy(figure: Figure, comparison: Comparison, styles: Styles) -> str | None:
    if not comparison.figures:
        return None
    figure.set_size_inches(8, 1.2 + len(comparison.figures) * (0.14 + 0.085 * len(styles)))
    axes, handles = figure.subplots(), {}
    for line, (view, figures) in enumerate(comparison.figures.items()):
        axes.axhspan(line - 0.5, line + 0.5, color="#f4f4f4" if line % 2 == 0 else "white", zorder=0)
        chance = comparison.about[view]["baselines"]["chance"]
        handles["chance"] = axes.plot([chance] * 2, [line - 0.45, line + 0.45], ":", color="#555")[0]
        for place, (name, style) in enumerate(styles.items()):
            if comparison.covers(name, view):
                height = line + 0.8 * ((place + 0.5) / len(styles) - 0.5)
                axes.plot(figures[name]["interval"] or [np.nan] * 2, [height] * 2, color=style["color"], linewidth=0.9)
                handles[name] = axes.plot(figures[name]["accuracy"], height, linestyle="", markersize=4, **style)[0]
    axes.set_yticks(range(len(comparison.figures)), [_label(comparison, view) for view in comparison.figures])
    axes.set(xlim=(-0.02, 1.02), ylim=(len(comparison.figures) - 0.5, -0.5), xlabel="Accuracy")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _legend(figure, {name: handles[name] for name in (*styles, "chance") if name in handles})
    return "Ours, on the same records, with 95% intervals. A system is left out of a view that it does not fully cover."


def _bubbles(axes: Any, points: list[tuple[str, float, float, float, str]], largest: float) -> None:
    """Each point is a name, milliseconds, accuracy, parameters and colour."""
    for _, milliseconds, accuracy, parameters, colour in points:
        axes.scatter(milliseconds, accuracy, 1100 * parameters / largest, colour, alpha=0.45, linewidths=0)
        axes.plot(milliseconds, accuracy, ".", color=colour)
    axes.set(xscale="log", xlabel="One request, p50 (ms, log scale)")
    axes.margins(0.35, 0.3)
    low, high = axes.get_xlim()
    axes.xaxis.set_major_formatter(plain := FuncFormatter(lambda value, _: f"{value:,g}"))
    axes.xaxis.set_minor_formatter(plain if high < 5 * low else NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid()
    middle = np.median([point[2] for point in points])
    for name, milliseconds, accuracy, parameters, _ in points:
        offset = (5 + (275 * parameters / largest) ** 0.5) * (1 if accuracy >= middle else -1)
        place = {"xytext": (0, offset), "va": "bottom" if offset > 0 else "top"}
        axes.annotate(name, (milliseconds, accuracy), textcoords="offset points", ha="center", fontsize=8, **place)


def _latency(figure: Figure, comparison: Comparison, styles: Styles) -> str | None:
    timed = {name: run.info["latency"] for name, run in comparison.runs.items() if "latency" in run.info}
    if not timed or not comparison.means:
        return None
    workloads = sorted(latency["sha256"] for latency in timed.values())
    first = next(latency for latency in timed.values() if latency["sha256"] == mode(workloads))
    alike = {name: latency for name, latency in timed.items() if latency["sha256"] == first["sha256"]}
    sizes = {name: comparison.runs[name].info["system"]["parameters"] or 0 for name in alike}
    ours = [
        (name, latency["p50"] * 1e3, comparison.means[name]["accuracy"], sizes[name], styles[name]["color"])
        for name, latency in alike.items()
    ]
    theirs = [
        (name, each["p50_ms"], each["mean"] / 100, each["billions"] * 1e9, "#555" if "AgriJev" in name else "#aaa")
        for name, each in paper_figures().items()
        if each.keys() >= {"p50_ms", "mean"}
    ]
    figure.set_size_inches(9, 4.2)
    largest, panels = max(point[3] for point in ours + theirs), figure.subplots(1, 2)
    _bubbles(panels[0], ours, largest)
    _bubbles(panels[1], theirs, largest)
    panels[0].set(title="Ours", ylabel=comparison.mean_label)
    panels[1].set(title="The paper's, on an A100", ylabel="Mean of 17 views")
    hardware = "; ".join(dict.fromkeys(latency["hardware"] for latency in alike.values()))
    absent = ", ".join(name for name in styles if name not in alike)
    return (
        f"Area is parameters. Ours: {len(first['seconds'])} requests from {first['view']} at batch 1, on {hardware}. "
        f"The panels differ in records and hardware.{f' Not timed on this workload: {absent}.' if absent else ''}"
    )


def _radar(figure: Figure, comparison: Comparison, styles: Styles) -> str | None:
    present = {block: [view for view in views if view in comparison.rows] for block, views in BLOCKS.items()}
    if sum(map(bool, present.values())) < 3:
        return None
    figure.set_size_inches(8, 5)
    axes: Any = figure.add_subplot(polar=True, theta_offset=np.pi / 2, theta_direction=-1)
    angles, handles = np.linspace(0, 2 * np.pi, len(BLOCKS) + 1), {}
    for name, style in styles.items():
        values = [
            fmean(comparison.figures[view][name]["accuracy"] for view in views)
            if views and all(comparison.covers(name, view) for view in views)
            else np.nan
            for views in present.values()
        ]
        handles[name] = axes.plot(angles, values + values[:1], markersize=4, linewidth=1.3, **style)[0]
    for angle, (block, views) in zip(angles, present.items(), strict=False):
        records = sum(len(comparison.records(view)) for view in views)
        size = f"{'sample of ' * any(map(comparison.is_sample, views))}{records:,}"
        scope = f"{len(views)} of {len(BLOCKS[block])} views, {size}" if views else "missing"
        side = "center" if angle == 0 else "left" if angle < np.pi else "right"
        axes.text(angle, 1.12, f"{block.replace('_', ' ').capitalize()}\n{scope}", ha=side, va="center", fontsize=8)
    axes.set_xticks(angles[:-1], [""] * len(BLOCKS))
    axes.set(ylim=(0, 1), yticks=[0.25, 0.5, 0.75, 1])
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _legend(figure, handles)
    return "Ours, in the paper's seven blocks. Each axis averages the views that were run. A gap is a missing result."


def _reliability(figure: Figure, comparison: Comparison, styles: Styles) -> str | None:
    if not (pooled := pooled_calibration(comparison)):
        return None
    figure.set_size_inches(6, 4.8)
    axes, handles = figure.subplots(), {}
    axes.plot([0, 1], [0, 1], ":", color="#555")
    for name, figures in pooled.items():
        stated, observed, counts = np.array([list(each.values()) for each in figures["bins"]]).T
        joined = counts >= _FEWEST_JOINED
        handles[name] = axes.plot(stated[joined], observed[joined], linewidth=1.3, markersize=4, **styles[name])[0]
        axes.scatter(stated, observed, 900 * counts / counts.sum(), styles[name]["color"], alpha=0.3, linewidths=0)
    axes.set(
        xlim=(0, 1.03),
        ylim=(-0.03, 1.03),
        xlabel="Probability of the choice",
        ylabel="Share of such choices that are right",
    )
    axes.grid()
    _legend(figure, handles)
    return (
        f"Ours, over the {comparison.scope}. Area is the share of records, and lines join the bins with at least "
        f"{_FEWEST_JOINED}. Below the dotted line is overconfident."
    )


def _composition(figure: Figure, comparison: Comparison, styles: Styles) -> str | None:
    figure.set_size_inches(8, 1.1 + 0.24 * len(comparison.views))
    axes, lines = figure.subplots(), range(len(comparison.views))
    full = [comparison.about[view]["full_records"] for view in comparison.views]
    shared = [len(comparison.records(view)) if view in comparison.rows else 0 for view in comparison.views]
    whole, compared = axes.barh(lines, full, color="#c9d6df"), axes.barh(lines, shared, color=_COLOURS[0])
    axes.bar_label(whole, [f"{part:,} of {size:,}" for part, size in zip(shared, full, strict=True)], padding=3)
    axes.set_yticks(lines, comparison.views)
    axes.set(xlim=(0, 1.2 * max(full)), ylim=(len(full) - 0.4, -0.6), xlabel="Records")
    _legend(figure, {"in the view": whole, "compared here": compared})
    return "The size of each view, and how much of it the systems share."


_CHARTS: dict[str, tuple[str, Callable[[Figure, Comparison, Styles], str | None]]] = {
    "accuracy": ("Accuracy by view", _accuracy),
    "latency": ("Accuracy and latency", _latency),
    "blocks": ("Seven blocks", _radar),
    "reliability": ("Reliability", _reliability),
    "composition": ("The data", _composition),
}
