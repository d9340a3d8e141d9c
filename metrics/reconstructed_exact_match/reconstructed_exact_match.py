"""The share of multi-select questions whose every option decision is right."""

from typing import Any

import evaluate

from agrijev.metrics.reconstructed_exact_match.questions import compute_exact_match
from agrijev.metrics.string_metric import StringMetric


class ReconstructedExactMatch(StringMetric):
    def _info(self) -> evaluate.MetricInfo:
        return self.describe(__doc__, "questions")

    def _compute(self, **inputs: Any) -> dict[str, Any]:
        return self.call(compute_exact_match, inputs)
