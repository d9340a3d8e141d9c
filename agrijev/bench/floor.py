"""The time of a model's weight products alone. No exact method that computes the same tokens takes much less."""

import time
from itertools import accumulate
from typing import Any

from torch import Tensor, nn

from agrijev.bench.timing import synchronise
from agrijev.modeling_agrijev.engine_cpu_linear import on_x86, pack_linears, speed_up_linears
from agrijev.modeling_agrijev.engine_twins import twin

_SAMPLE_BYTES = 160 << 20  # Enough weights that no processor cache holds them.


class Floor:
    """Times the first layers' weights as they are and packed, takes the faster, and scales it up."""

    def __init__(self, model: Any) -> None:
        layers = [m for m in model.get_decoder().modules() if isinstance(m, nn.Linear) and not m.weight.requires_grad]
        sizes = list(accumulate((layer.weight.nbytes for layer in layers), initial=0))
        if model.device.type == "cpu":
            layers = layers[: sum(size < _SAMPLE_BYTES for size in sizes)]
        self._scale = sizes[-1] / max(1, sizes[len(layers)])
        self._weights = {layer.in_features: layer.weight for layer in layers}
        self._forms = [nn.ModuleList(layers)]
        if on_x86(model.device):
            self._forms.append(packed := twin(self._forms[0]))
            speed_up_linears(packed)
            pack_linears(packed)

    def __call__(self, rows: int) -> float:
        """Seconds for one pass of `rows` tokens."""
        inputs = {width: weight.new_empty(rows, width).normal_() for width, weight in self._weights.items()}
        return min(self._time(layers, inputs) for layers in self._forms) * self._scale

    def _time(self, layers: Any, inputs: dict[int, Tensor]) -> float:
        synchronise()
        start = time.perf_counter()
        for layer in layers:
            layer(inputs[layer.in_features])
        synchronise()
        return time.perf_counter() - start
