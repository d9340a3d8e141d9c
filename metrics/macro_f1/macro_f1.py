"""Macro-F1 over a fixed inventory, in which absent classes count as zero."""

from typing import Any

import evaluate

from agrijev.metrics.macro_f1.fixed_inventory import compute_macro_f1
from agrijev.metrics.string_metric import StringMetric


class MacroF1(StringMetric):
    def _info(self) -> evaluate.MetricInfo:
        return self.describe(__doc__)

    def _compute(self, **inputs: Any) -> dict[str, Any]:
        return self.call(compute_macro_f1, inputs)
