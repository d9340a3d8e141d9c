"""Copies of a language model that share its weights, with its adapter kept, folded in or left out."""

import copy
from collections.abc import Callable
from itertools import chain
from typing import Any

import torch
from peft.tuners.lora import Linear as LoraLinear
from torch import Tensor, nn

from .checkpoint_adapters import active_names, adapter_layers, base_of


def twin(model: Any) -> Any:
    """Return a copy of the module tree that shares every weight with `model`."""
    return copy.deepcopy(model, {id(tensor): tensor for tensor in chain(model.parameters(), model.buffers())})


class _WithLora(nn.Module):
    """A layer and its LoRA, for inference. It takes two more products, where PEFT's layer takes six more steps."""

    def __init__(self, layer: Any, name: str) -> None:
        super().__init__()
        self.base_layer, self.scaling = layer.base_layer, layer.scaling[name]
        dtype = self.base_layer.weight.dtype
        self.down, self.up = (part[name].weight.detach().to(dtype).T for part in (layer.lora_A, layer.lora_B))

    def forward(self, inputs: Tensor) -> Tensor:
        output = self.base_layer(inputs)
        narrow = inputs.flatten(0, -2) @ self.down
        return torch.addmm(output.flatten(0, -2), narrow, self.up, alpha=self.scaling).view(output.shape)


def scoring_twin(model: Any) -> Any:
    """Return a twin for inference.

    The adapter stays apart. Added to a BF16 weight, much of its update would be rounded away, and added to an FP32
    one, the sum could not be packed in FP16.
    """
    scoring = twin(model)
    for path, layer in adapter_layers(scoring).items():
        usual = type(layer) is LoraLinear and not (layer.lora_variant or any(layer.lora_bias.values()))
        hooked = "forward" in vars(layer) or layer._forward_hooks or layer._forward_pre_hooks
        if usual and not hooked and len(names := active_names(layer)) == 1:
            scoring.set_submodule(path, _WithLora(layer, *names))
    return scoring.eval()


def bare_twin(model: Any) -> Any:
    """Return a twin with no adapter."""
    return _unwrapped(model, base_of)


@torch.no_grad()
def merged_twin(model: Any, dtype: torch.dtype | None = None) -> Any:
    """Return a twin with the active adapters folded into copies, in `dtype`, of the weights that they change."""

    def fold(layer: Any) -> Any:
        if layer.disable_adapters:
            return base_of(layer)
        own = copy.deepcopy(layer).to(dtype)
        if hasattr(own, "unload_and_optionally_merge_module"):
            return own.unload_and_optionally_merge_module(merge=True, safe_merge=False, adapter_names=None)
        own.merge()
        return own.get_base_layer()

    return _unwrapped(model, fold)


def _unwrapped(model: Any, unwrap: Callable[[Any], Any]) -> Any:
    plain, last = twin(model), "."
    for path, layer in adapter_layers(plain).items():
        if not path.startswith(last):  # A layer inside the last one went with it.
            plain.set_submodule(path, unwrap(layer))
            last = f"{path}."
    for name in ("peft_config", "_hf_peft_config_loaded"):
        vars(plain).pop(name, None)
    if plain.get_output_embeddings().weight is not plain.get_input_embeddings().weight:
        plain.config.tie_word_embeddings = False
    return plain
