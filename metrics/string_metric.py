"""What the three `evaluate` modules share."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import datasets
import evaluate

from agrijev.metrics.columns import check_predictions, encode, read_columns

# The inputs that only one of the three takes.
_SPECIFIC = {"labels", "partial", "questions", "views"}


class StringMetric(evaluate.Metric, ABC):
    """A metric whose columns are strings, and whose predictions may be None."""

    @abstractmethod
    def _compute(self, **inputs: Any) -> dict[str, Any]:
        """Abstract, because `evaluate.load` takes the first concrete metric class that a script names."""

    def describe(self, description: str, *columns: str) -> evaluate.MetricInfo:
        features = {name: datasets.Value("string") for name in ("predictions", "references", *columns)}
        return evaluate.MetricInfo(description=description, citation="", features=datasets.Features(features))

    def call(self, function: Callable[..., dict[str, Any]], inputs: dict[str, Any]) -> dict[str, Any]:
        """Call `function` without the other two metrics' inputs, which `evaluate.combine` hands to every module."""
        others = _SPECIFIC - inspect.signature(function).parameters.keys()
        return function(**{name: value for name, value in inputs.items() if name not in others})

    def add_batch(self, *, predictions: Any = None, references: Any = None, **others: Any) -> None:
        """Add rows. `evaluate` itself refuses a None in the first row, and turns later numbers into strings."""
        columns = read_columns(predictions=predictions, references=references, **others)
        check_predictions("predictions", columns["predictions"])
        for name in columns.keys() - {"predictions"}:
            encode(name, columns[name])
        columns["predictions"] = [value if isinstance(value, str) else "" for value in columns["predictions"]]
        super().add_batch(**columns)

    def add(self, *, prediction: Any = None, reference: Any = None, **others: Any) -> None:
        """Add one row. `evaluate.combine` passes its two values as `predictions` and `references`."""
        row = {"predictions": prediction, "references": reference} | others
        self.add_batch(**{name: [value] for name, value in row.items()})
