"""Frozen linear layers on x86 CPUs, each product through the routine that is fastest for its number of rows.

For the few dozen rows of one record, torch's default BLAS is much slower than oneDNN, and oneDNN gains again from
weights that are kept in its own order. For hundreds of rows on AVX2 the BLAS is faster, most of all with the weights
as its first operand. Where the CPU lacks BF16 instructions, widening BF16 weights for each product is several times
faster than emulating them.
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


def weight_first_linear(inputs: Tensor, weight: Tensor) -> Tensor:
    """The result lies in memory by columns."""
    return (weight @ inputs.flatten(0, -2).T).T.unflatten(0, inputs.shape[:-1])


def _rows(inputs: Tensor) -> int:
    return inputs.numel() // inputs.shape[-1]


def _linear(inputs: Tensor, weight: Tensor, bias: Tensor | None, by_columns: bool) -> Tensor:
    wide, weight, bias = inputs.float(), weight.float(), None if bias is None else bias.float()
    if _AVX2 and by_columns and bias is None and _rows(inputs) >= _FEW_ROWS:
        output = weight_first_linear(wide, weight)
    elif _AVX2 and _rows(inputs) >= (_MANY_ROWS if weight.is_contiguous() else _FEW_ROWS):
        output = nn.functional.linear(wide, weight, bias)
    else:
        output = onednn_linear(wide, weight, bias)
    return output.to(inputs.dtype)


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, layer: "_CpuLinear") -> Tensor:
        context.layer = layer
        return _linear(inputs, layer.weight, layer.bias, layer.by_columns)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return _linear(gradient, context.layer.weight.T, None, context.layer.by_columns), None


class _CpuLinear(nn.Linear):
    by_columns: bool  # Whether what reads the output is as fast on columns as on rows.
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
        if inputs.requires_grad:
            return _FrozenProduct.apply(inputs, self)
        return _linear(inputs, self.weight, self.bias, self.by_columns)


def speed_up_linears(model: Any, pack: bool = False) -> None:
    """Switch the model's frozen linear layers, in place.

    With `pack`, a model whose linear weights fit in `MAX_PACKED_BYTES` keeps a second copy of them for short passes.
    Its weights must then stay as they are.
    """
    if not HAS_ONEDNN or model.device.type != "cpu":
        return
    layers: dict[str, Any] = {
        name: layer
        for name, layer in model.named_modules()
        if type(layer) is nn.Linear and not any(weight.requires_grad for weight in layer.parameters())
    }
    native = model.dtype == torch.float32 or (model.dtype == torch.bfloat16 and cpu_has_bf16())
    pack = pack and native and sum(layer.weight.nbytes for layer in layers.values()) <= MAX_PACKED_BYTES
    for name, layer in layers.items():
        layer.__class__ = _CpuLinear
        layer.by_columns = ".mlp." in name or name.endswith((".o_proj", ".out_proj"))
        layer.native, layer.may_pack = native, pack
