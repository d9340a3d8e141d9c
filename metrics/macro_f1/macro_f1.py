"""Macro-F1 over a fixed inventory, in which absent classes count as zero."""

from typing import Any

import evaluate

# `evaluate` copies only the siblings that this script imports, and reads a comment after an import as its address.
# ruff: noqa: F401
from .bootstrap import Bootstrap
from .columns import read_columns
from .fixed_inventory import compute_macro_f1
from .string_metric import StringMetric


class MacroF1(StringMetric):
    def _info(self) -> evaluate.MetricInfo:
        return self.describe(__doc__)

    def _compute(self, **inputs: Any) -> dict[str, Any]:
        return compute_macro_f1(**inputs)
