"""Frozen linear layers on x86 CPUs, each product through the routine that is fastest for its number of rows.

For the few dozen rows of one record, torch's default BLAS is much slower than oneDNN, and oneDNN gains again from
weights that are kept in its own order. For hundreds of rows on AVX2 the BLAS is faster. Where the CPU lacks BF16
instructions, widening BF16 weights for each product is several times faster than emulating them.
"""

import platform
from typing import Any

import torch
from torch import Tensor, nn

HAS_ONEDNN = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
MAX_PACKED_BYTES = 2 << 30
PACK_AFTER = 8  # Short passes. A job with fewer would not earn the copy back.

_AVX2 = torch.backends.cpu.get_cpu_capability() == "AVX2"  # With AVX-512, the BLAS uses it on Intel's CPUs alone.
_FEW_ROWS, _MANY_ROWS = 128, 512


def cpu_has_bf16() -> bool:
    return torch.cpu._is_avx512_bf16_supported()


def onednn_linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


def _rows(inputs: Tensor) -> int:
    return inputs.numel() // inputs.shape[-1]


def _linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    many = _AVX2 and _rows(inputs) >= (_MANY_ROWS if weight.is_contiguous() else _FEW_ROWS)
    routine = nn.functional.linear if many else onednn_linear
    return routine(inputs.float(), weight.float(), None if bias is None else bias.float()).to(inputs.dtype)


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        context.weight = weight
        return _linear(inputs, weight, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _linear(gradient, context.weight.T), None, None


class _CpuLinear(nn.Linear):
    native: bool  # Whether the CPU computes in the weights' dtype.
    may_pack: bool
    short_calls = 0
    packed: Tensor | None = None

    def forward(self, inputs: Tensor) -> Tensor:
        if self.weight.requires_grad or not inputs.numel():
            return super().forward(inputs)
        if self.may_pack and _rows(inputs) < _FEW_ROWS and not inputs.requires_grad:
            self.short_calls += 1
            if self.short_calls == PACK_AFTER:
                self.packed = torch.ops.mkldnn._reorder_linear_weight(self.weight, _FEW_ROWS // 2)
            if self.packed is not None:
                return onednn_linear(inputs, self.packed, self.bias)
        if self.native and inputs.dtype == torch.bfloat16:
            return super().forward(inputs)
        return (_FrozenProduct.apply if inputs.requires_grad else _linear)(inputs, self.weight, self.bias)


def speed_up_linears(model: Any, pack: bool = False) -> None:
    """Switch the model's frozen linear layers, in place.

    With `pack`, a model whose linear weights fit in `MAX_PACKED_BYTES` keeps a second copy of them for short passes.
    Its weights must then stay as they are.
    """
    if not HAS_ONEDNN or model.device.type != "cpu":
        return
    layers: list[Any] = [
        layer
        for layer in model.modules()
        if type(layer) is nn.Linear and not any(weight.requires_grad for weight in layer.parameters())
    ]
    native = model.dtype == torch.float32 or (model.dtype == torch.bfloat16 and cpu_has_bf16())
    pack = pack and native and sum(layer.weight.nbytes for layer in layers) <= MAX_PACKED_BYTES
    for layer in layers:
        layer.__class__ = _CpuLinear
        layer.native, layer.may_pack = native, pack
