"""The time of a model's weight products alone. No exact method that computes the same tokens takes much less."""

import time
from collections.abc import Callable
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn

from agrijev.bench.timing import synchronise
from agrijev.modeling_agrijev.cpu_linear import HAS_ONEDNN, onednn_linear

_SAMPLE_BYTES = 160 << 20  # Enough weights that no processor cache holds them.


class Floor:
    """Times the first layers' weights with each routine that is present, takes the fastest, and scales it up."""

    def __init__(self, model: Any) -> None:
        layers = [layer for layer in model.get_decoder().modules() if isinstance(layer, nn.Linear)]
        weights = [layer.weight for layer in layers if not layer.weight.requires_grad]
        sizes = list(accumulate((weight.nbytes for weight in weights), initial=0))
        on_cpu = model.device.type == "cpu"
        self._weights = weights[: sum(size < _SAMPLE_BYTES for size in sizes)] if on_cpu else weights
        self._scale = sizes[-1] / max(1, sizes[len(self._weights)])
        self._routines: list[Callable[[Tensor, Tensor], Tensor]] = [nn.functional.linear]
        if on_cpu and HAS_ONEDNN and model.dtype == torch.float32:
            self._routines.append(onednn_linear)

    def __call__(self, rows: int) -> float:
        """Seconds for one pass of `rows` tokens."""
        by_width = {weight.shape[1]: weight for weight in self._weights}
        inputs = {width: weight.new_empty(rows, width).normal_() for width, weight in by_width.items()}
        return min(self._time(routine, inputs) for routine in self._routines) * self._scale

    def _time(self, routine: Callable[[Tensor, Tensor], Tensor], inputs: dict[int, Tensor]) -> float:
        synchronise()
        start = time.perf_counter()
        for weight in self._weights:
            routine(inputs[weight.shape[1]], weight)
        synchronise()
        return time.perf_counter() - start
