"""Measuring a system on labelled rows, and the folder that keeps the result."""

from agrijev.evaluation.evaluating import evaluate
from agrijev.evaluation.run_folder import Run

__all__ = ["Run", "evaluate"]
