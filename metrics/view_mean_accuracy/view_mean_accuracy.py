"""Mean accuracy over views, each of which weighs the same."""

from typing import Any

import evaluate

# `evaluate` copies only the siblings that this script imports, and reads a comment after an import as its address.
# ruff: noqa: F401
from .bootstrap import Bootstrap
from .columns import read_columns
from .string_metric import StringMetric
from .view_means import compute_view_mean_accuracy


class ViewMeanAccuracy(StringMetric):
    def _info(self) -> evaluate.MetricInfo:
        return self.describe(__doc__, "views")

    def _compute(self, **inputs: Any) -> dict[str, Any]:
        return compute_view_mean_accuracy(**inputs)
