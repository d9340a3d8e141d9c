"""A workload's timings as a table. Times are for one decision."""

from collections.abc import Collection, Sequence

import numpy as np

from agrijev.bench.peers import PEERS
from agrijev.bench.timing import Timings
from agrijev.files import terminal


def table(results: Sequence[Timings]) -> str:
    timed = [result for result in results if not result.not_run]
    paper, peer = _fastest(timed, ["plain"]), _fastest(timed, PEERS)
    columns = {
        "Method": [result.method for result in timed],
        "Decisions": [f"{sum(result.decisions):,}" for result in timed],
        "p50 ms": [_milliseconds(result.seconds) for result in timed],
        "p95 ms": [_milliseconds(result.seconds, 95) if len(result.seconds) > 2 else "" for result in timed],
        "First call ms": [_milliseconds(result.first_call) for result in timed],
        "Floor ms": [_milliseconds(result.floor) for result in timed],
        "Tokens": [f"{np.mean(result.tokens):,.0f}" if result.tokens else "" for result in timed],
        "Peak GB": [f"{result.peak_bytes / 1e9:.1f}" for result in timed],
        "× paper": [_ratio(paper, result) for result in timed],
        "× faster peer": [_ratio(peer, result) for result in timed],
    }
    shown = {name: cells for name, cells in columns.items() if any(cells)}
    lines = [terminal.table(list(shown), zip(*shown.values(), strict=True))] if timed else []
    return "\n".join(lines + [f"Not run: {each.method}: {each.not_run}" for each in results if each.not_run])


def growth(small: Sequence[Timings], large: Sequence[Timings]) -> str:
    """How the time and memory of each interface grew with the rows."""
    before = {result.method: result for result in small if not result.not_run}
    lines = []
    for result in large:
        if (few := before.get(result.method)) and not result.not_run:
            rows = result.decisions[0] / few.decisions[0]
            lines.append(
                f"{result.method}: {rows:.0f} times the rows took {rows * _p50(result) / _p50(few):.1f} times as long, "
                f"and {result.peak_bytes / max(1, few.peak_bytes):.2f} times the memory."
            )
    return "\n".join(lines)


def _p50(result: Timings) -> float:
    return float(np.median(result.seconds))


def _fastest(results: Sequence[Timings], keys: Collection[str]) -> float | None:
    return min((_p50(result) for result in results if result.key in keys), default=None)


def _ratio(reference: float | None, result: Timings) -> str:
    return f"{reference / _p50(result):.2f}" if reference else ""


def _milliseconds(seconds: Sequence[float], rank: int = 50) -> str:
    if not seconds:
        return ""
    value = np.percentile(seconds, rank) * 1e3
    return f"{value:,.{0 if value >= 100 else 1}f}"
