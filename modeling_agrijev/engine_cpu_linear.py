"""Frozen linear layers on x86 CPUs, each product through the routine that is fastest for its number of rows.

For the few dozen rows of one record, torch's default BLAS is much slower than oneDNN. For hundreds of rows on AVX2 the
BLAS is faster. Where the CPU lacks BF16 instructions, widening BF16 weights for each product is several times faster
than emulating them.
"""

import platform
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import Tensor, nn

from .engine_packed_weights import FEW_ROWS, Product, count_rows, fits_fp16, in_fp16, in_onednn_order, onednn_linear

MAX_PACKED_BYTES = 4 << 30

_HAS_ONEDNN = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")
_AVX2 = torch.backends.cpu.get_cpu_capability() == "AVX2"  # With AVX-512, the BLAS uses it on Intel's CPUs alone.
_CONTAINER_LIMITS = "/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"  # cgroups 2 and 1.
_MANY_ROWS = 256
_NARROW = 64  # With fewer outputs or inputs, calling oneDNN takes longer than the product.


def cpu_has_bf16() -> bool:
    return torch.cpu._is_avx512_bf16_supported()


def on_x86(device: torch.device) -> bool:
    return _HAS_ONEDNN and device.type == "cpu"


def _linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    many = _AVX2 and count_rows(inputs) >= (_MANY_ROWS if weight.is_contiguous() else FEW_ROWS)
    routine = nn.functional.linear if many or min(weight.shape) < _NARROW else onednn_linear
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
    packed: Product | None = None

    def forward(self, inputs: Tensor) -> Tensor:
        if self.weight.requires_grad or not inputs.numel():
            return super().forward(inputs)
        inference = not inputs.requires_grad and inputs.dtype == self.weight.dtype
        if self.packed and inference and (output := self.packed(inputs)) is not None:
            return output
        if self.native and inputs.dtype == torch.bfloat16:
            return super().forward(inputs)
        return (_FrozenProduct.apply if inputs.requires_grad else _linear)(inputs, self.weight, self.bias)


def speed_up_linears(model: Any) -> None:
    """Switch the model's frozen linear layers, in place."""
    for layer in model.modules():
        frozen = type(layer) is nn.Linear and not any(weight.requires_grad for weight in layer.parameters())
        if frozen and on_x86(layer.weight.device):
            layer.__class__, dtype = _CpuLinear, layer.weight.dtype
            layer.native = dtype == torch.float32 or (dtype == torch.bfloat16 and cpu_has_bf16())


def _free_memory() -> int:
    """psutil sees the machine's memory, and not the limit at which a container is killed."""
    free = psutil.virtual_memory().available
    for limit in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # No limit reads "max".
            free = min(free, int(Path(limit).read_bytes()) - psutil.Process().memory_info().rss)
    return free


def pack_linears(model: Any) -> None:
    """Give switched layers a packed copy of their weights, which must then stay as they are.

    The copies take at most `MAX_PACKED_BYTES`, and half of the free memory. Layers past that go without.
    """
    room, narrow = min(MAX_PACKED_BYTES, _free_memory() // 2), {}
    for layer in model.modules():
        if isinstance(layer, _CpuLinear) and layer.native:
            fits = fits_fp16(layer.weight)
            room -= layer.weight.nbytes // (2 if fits else 1)
            if room < 0:
                break
            narrow[layer] = fits

    def pack(layer: _CpuLinear) -> None:
        layer.packed = (in_fp16 if narrow[layer] else in_onednn_order)(layer.weight, layer.bias)

    with ThreadPoolExecutor(torch.get_num_threads()) as pool:  # FBGEMM packs a weight on one thread.
        list(pool.map(pack, narrow))
