"""FP32 matrix products through oneDNN. For the few dozen rows of one record, torch's default BLAS is much slower."""

import platform
from typing import Any

import torch
from torch import Tensor, nn

_AVAILABLE = torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64")


def _linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


class _FrozenLinear(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        context.weight = weight
        return _linear(inputs, weight, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:  # type: ignore[override]
        return _linear(gradient, context.weight.T), None, None


class _OneDnnLinear(nn.Linear):
    def forward(self, inputs: Tensor) -> Tensor:
        if self.weight.requires_grad or inputs.dtype != torch.float32 or not inputs.numel():
            return super().forward(inputs)
        return _FrozenLinear.apply(inputs, self.weight, self.bias)


def use_onednn(model: Any) -> None:
    """Switch the frozen linear layers of an FP32 model on an x86 CPU, in place."""
    if _AVAILABLE and model.device.type == "cpu" and model.dtype == torch.float32:
        for layer in model.modules():
            if type(layer) is nn.Linear and not any(weight.requires_grad for weight in layer.parameters()):
                layer.__class__ = _OneDnnLinear
