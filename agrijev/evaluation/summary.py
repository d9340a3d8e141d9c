"""A run's figures as lines for the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from agrijev.files.terminal import table


def summary_lines(info: Mapping[str, Any]) -> Iterator[str]:
    header = ["view", "records", "accuracy", "95% interval", "majority", ""]
    yield table(header, (_cells(name, view) for name, view in info["views"].items()))
    summary = info["summary"]
    averaged = summary.get("averaged_views", [])
    if len(averaged) > 1:
        sampled = len(set(averaged) & set(summary["sampled_views"]))
        scope = "the paper's 17 views" if summary["paper_mean"] is not None else f"{len(averaged)} external views"
        remark = f", {sampled} of them sampled" if sampled else ""
        yield f"Mean of {scope}{remark}: {summary['view_mean_accuracy']:.3f} ({_interval(summary)})."
    if latency := info.get("latency"):
        yield f"One request: p50 {latency['p50'] * 1e3:,.0f} ms on {latency['view']}, {latency['hardware']}."


def _cells(name: str, view: Mapping[str, Any]) -> list[str]:
    figures = view["metrics"]
    remarks = [f"sample of {view['full_records']:,}"] if view["sample"] else []
    if uncovered := figures["records"] - figures["covered"]:
        remarks.append(f"{uncovered:,} not covered")
    if figures.get("invalid"):
        remarks.append(f"{figures['invalid']:,} invalid")
    if accepted := figures.get("accepted"):
        error = "" if accepted["error"] is None else f" with error {accepted['error']:.3f}"
        remarks.append(f"{accepted['share']:.0%} accepted{error}")
    if view.get("trained_on"):
        remarks.append(f"{view['trained_on']:,} WERE IN ITS TRAINING DATA")
    accuracy = "-" if figures["accuracy"] is None else f"{figures['accuracy']:.3f}"
    majority = f"{view['baselines']['majority']:.3f}"
    return [name, f"{figures['records']:,}", accuracy, _interval(figures), majority, ", ".join(remarks)]


def _interval(figures: Mapping[str, Any]) -> str:
    return "{:.3f}-{:.3f}".format(*figures["interval"]) if figures.get("interval") else "-"
