"""Mean accuracy over views, each of which weighs the same."""

from typing import Any

import evaluate

from agrijev.metrics.string_metric import StringMetric
from agrijev.metrics.view_mean_accuracy.view_means import compute_view_mean_accuracy


class ViewMeanAccuracy(StringMetric):
    def _info(self) -> evaluate.MetricInfo:
        return self.describe(__doc__, "views")

    def _compute(self, **inputs: Any) -> dict[str, Any]:
        return self.call(compute_view_mean_accuracy, inputs)
