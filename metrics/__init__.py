"""The paper's metrics as plain functions, and the path of each one's `evaluate` module."""

from pathlib import Path

from agrijev.metrics.calibration import compute_calibration
from agrijev.metrics.macro_f1.fixed_inventory import compute_macro_f1
from agrijev.metrics.reconstructed_exact_match.questions import compute_exact_match
from agrijev.metrics.view_mean_accuracy.view_means import (
    BLOCKS,
    PAPER_VIEWS,
    compute_accuracy,
    compute_view_mean_accuracy,
)

METRICS = ("macro_f1", "reconstructed_exact_match", "view_mean_accuracy")
__all__ = [
    "BLOCKS",
    "METRICS",
    "PAPER_VIEWS",
    "compute_accuracy",
    "compute_calibration",
    "compute_exact_match",
    "compute_macro_f1",
    "compute_view_mean_accuracy",
    "metric_path",
]


def metric_path(name: str) -> str:
    """What `evaluate.load` needs to find a metric: `evaluate.load(metric_path("macro_f1"))`."""
    if name not in METRICS:
        raise ValueError(f"there is no metric {name!r}. Use one of {', '.join(METRICS)}.")
    return str(Path(__file__).parent / name)
