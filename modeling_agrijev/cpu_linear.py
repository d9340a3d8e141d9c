"""Matrix products on x86 CPUs through oneDNN in FP32.

For the few dozen rows of one record, torch's default BLAS is much slower. And where the CPU lacks BF16 instructions,
widening BF16 weights for each product is several times faster than emulating them.
"""

import platform
from typing import Any

import torch
from torch import Tensor, nn

_AVAILABLE = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")


def cpu_has_bf16() -> bool:
    return torch.cpu._is_avx512_bf16_supported()


def _linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    bias = None if bias is None else bias.float()
    return torch.ops.mkldnn._linear_pointwise(inputs.float(), weight.float(), bias, "none", [], "").to(inputs.dtype)


class _FrozenLinear(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        context.weight = weight
        return _linear(inputs, weight, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _linear(gradient, context.weight.T), None, None


class _OneDnnLinear(nn.Linear):
    def forward(self, inputs: Tensor) -> Tensor:
        if self.weight.requires_grad or not inputs.numel():
            return super().forward(inputs)
        return _FrozenLinear.apply(inputs, self.weight, self.bias)


def use_onednn(model: Any) -> None:
    """Switch the model's frozen linear layers, in place, where that is faster."""
    if _AVAILABLE and model.device.type == "cpu" and not (model.dtype == torch.bfloat16 and cpu_has_bf16()):
        for layer in model.modules():
            if type(layer) is nn.Linear and not any(weight.requires_grad for weight in layer.parameters()):
                layer.__class__ = _OneDnnLinear
