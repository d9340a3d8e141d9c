"""Training an adapter with the frozen weights multiplied in INT8, forwards and backwards, on a CPU with VNNI.

Each block of 64 values is first rotated by a Hadamard matrix, which spreads outliers (Ashkboos et al., "QuaRot", 2024).
Every row then has a scale of its own. The weights themselves stay as they are.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import torch
from peft.tuners.lora import Linear as LoraLinear
from scipy.linalg import hadamard
from torch import Tensor, nn

_BLOCK = 64
_USUAL_ROWS = 512


@cache
def _rotation(dtype: torch.dtype) -> Tensor:
    return torch.tensor(hadamard(_BLOCK) / _BLOCK**0.5, dtype=dtype)


def _quantize(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """The rotated rows in INT8, and a column of their scales."""
    rotated = (matrix.reshape(-1, _BLOCK) @ _rotation(matrix.dtype)).view(matrix.shape)
    largest = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True))
    scales = largest.clamp_min(1e-30) / 126  # Rounding in BF16 may then reach 127, and no further.
    return rotated.div_(scales).round_().to(torch.int8), scales


def _product(weight: Tensor) -> Callable[[Tensor], Tensor]:
    """A function that gives `rows @ weight.T`."""
    values, scales = _quantize(weight.float())
    packed = torch.ops.onednn.qlinear_prepack(values, [_USUAL_ROWS, weight.shape[1]])
    constants = packed, scales.flatten(), torch.zeros(len(weight), dtype=torch.int64), None, 1.0, 0

    def product(rows: Tensor) -> Tensor:
        signed, row_scales = _quantize(rows)
        unsigned = signed.view(torch.uint8).bitwise_xor_(128)  # oneDNN's fast kernel takes no signed inputs.
        output = torch.ops.onednn.qlinear_pointwise(unsigned, 1.0, 128, *constants, rows.dtype, "none", [], "")
        return output.mul_(row_scales)

    return product


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, forwards: Any, backwards: Any) -> Tensor:
        context.backwards = backwards
        return forwards()(rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.backwards()(gradient), None, None


def _forward(base: Any, adapter: Any) -> Callable[[Tensor], Tensor]:
    """The forward of a linear layer and of its LoRA `adapter`, if any. A weight is quantised when first needed."""
    products = [cache(partial(_product, weight)) for weight in (base.weight, base.weight.T)]

    def forward(inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        output = _Frozen.apply(rows, *products)
        for name in adapter.active_adapters if adapter else ():  # PEFT would widen the rows and the output to FP32.
            down, up = (layers[name].weight.to(rows.dtype) for layers in (adapter.lora_A, adapter.lora_B))
            output = output.addmm_(adapter.lora_dropout[name](rows) @ down.T * adapter.scaling[name], up.T)
        if base.bias is not None:
            output = output + base.bias
        return output.unflatten(0, inputs.shape[:-1])

    return forward


@contextmanager
def int8_products(model: nn.Module) -> Iterator[None]:
    """Within the block, multiply by the frozen linear layers of `model` in INT8. Other hardware is left as it is."""
    switched = []
    for name, layer in model.named_modules() if torch.cpu._is_vnni_supported() else ():
        adapter = layer if isinstance(layer, LoraLinear) else None
        base = adapter.get_base_layer() if adapter else layer
        if not isinstance(base, nn.Linear) or name.endswith(("lm_head", "base_layer")) or base.weight.requires_grad:
            continue
        whole_blocks = base.in_features % _BLOCK == base.out_features % _BLOCK == 0
        if base.weight.is_cpu and whole_blocks and not (adapter and adapter.lora_variant):
            vars(layer)["forward"] = _forward(base, adapter)
            switched.append(layer)
    try:
        yield
    finally:
        for layer in switched:
            del vars(layer)["forward"]
