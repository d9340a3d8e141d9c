"""The share of multi-select questions whose every option decision is right."""

from typing import Any

import evaluate

# `evaluate` copies only the siblings that this script imports, and reads a comment after an import as its address.
# ruff: noqa: F401
from .bootstrap import Bootstrap
from .columns import read_columns
from .questions import compute_exact_match
from .string_metric import StringMetric


class ReconstructedExactMatch(StringMetric):
    def _info(self) -> evaluate.MetricInfo:
        return self.describe(__doc__, "questions")

    def _compute(self, **inputs: Any) -> dict[str, Any]:
        return compute_exact_match(**inputs)
