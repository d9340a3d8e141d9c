"""A second copy of a frozen weight, in the order and width that an x86 kernel reads fastest.

Most models are published in 16 bits, so FP16 holds their FP32 weights without loss. FBGEMM widens such a copy inside
its kernel and computes in FP32, which halves the memory traffic that limits a short pass.
"""

from collections.abc import Callable

import torch
from torch import Tensor

Product = Callable[[Tensor], Tensor | None]  # None for inputs that the weight itself serves faster.

FEW_ROWS = 128
# Each of FBGEMM's threads rearranges the whole input, so it needs enough output columns to earn that back.
_FEWEST_COLUMNS, _ENOUGH_COLUMNS = 64, 512


def onednn_linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


def count_rows(inputs: Tensor) -> int:
    return inputs.numel() // inputs.shape[-1]


def _has_fbgemm() -> bool:
    return torch.backends.quantized.engine in ("x86", "fbgemm") and hasattr(torch.ops.quantized, "linear_dynamic_fp16")


def fits_fp16(weight: Tensor) -> bool:
    """Whether FP16 changes the weight by less than FP32's precision. It rounds a BF16 value only below 8e-6."""
    if weight.dtype != torch.float32 or not _has_fbgemm():
        return False
    errors = torch.stack([torch.dist(part, part.half().float()) for part in weight.split(FEW_ROWS)])
    return bool(errors.norm() <= torch.finfo(torch.float32).eps * weight.norm())


def in_fp16(weight: Tensor, bias: Tensor | None) -> Product:
    """For a weight that `fits_fp16`."""
    packed = torch.ops.quantized.linear_prepack_fp16(weight, bias)

    def product(inputs: Tensor) -> Tensor | None:
        needed = min(max(count_rows(inputs), _FEWEST_COLUMNS), _ENOUGH_COLUMNS) * torch.get_num_threads()
        return torch.ops.quantized.linear_dynamic_fp16(inputs, packed) if len(weight) >= needed else None

    return product


def in_onednn_order(weight: Tensor, bias: Tensor | None) -> Product:
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, FEW_ROWS // 2)
    return lambda inputs: onednn_linear(inputs, packed, bias) if count_rows(inputs) < FEW_ROWS else None
