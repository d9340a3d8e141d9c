"""What the three `evaluate` modules share.

Each metric's folder links to this file, because `evaluate` copies only a script's siblings.
"""

from abc import ABC, abstractmethod
from typing import Any

import datasets
import evaluate

from .columns import check_predictions, encode, read_columns


class StringMetric(evaluate.Metric, ABC):
    """A metric whose columns are strings, and whose predictions may be None."""

    @abstractmethod
    def _compute(self, **inputs: Any) -> dict[str, Any]:
        """Abstract, because `evaluate.load` takes the first concrete metric class that a script names."""

    def describe(self, description: str, *columns: str) -> evaluate.MetricInfo:
        features = {name: datasets.Value("string") for name in ("predictions", "references", *columns)}
        return evaluate.MetricInfo(description=description, citation="", features=datasets.Features(features))

    def add_batch(self, *, predictions: Any = None, references: Any = None, **others: Any) -> None:
        """Add rows. `evaluate` itself refuses a None in the first row, and turns later numbers into strings."""
        columns = read_columns(predictions=predictions, references=references, **others)
        check_predictions("predictions", columns["predictions"])
        for name in columns.keys() - {"predictions"}:
            encode(name, columns[name])
        columns["predictions"] = [value if isinstance(value, str) else "" for value in columns["predictions"]]
        super().add_batch(**columns)

    def add(self, *, prediction: Any = None, reference: Any = None, **others: Any) -> None:
        """Add one row."""
        self.add_batch(predictions=[prediction], references=[reference], **{name: [others[name]] for name in others})
