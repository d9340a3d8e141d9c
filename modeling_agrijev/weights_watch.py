"""Noticing that a model's weights have changed, in a small part of the time of one pass.

No one sign is enough. PEFT swaps layers and switches them off, `load_state_dict(assign=True)` swaps tensors, and
neither a fused optimiser nor a write through `.data` raises a tensor's version.
"""

import threading
from collections import defaultdict
from collections.abc import Callable
from itertools import chain, repeat
from typing import Any, TypeVar
from weakref import WeakSet

import torch
from torch import Tensor, nn
from torch.optim.optimizer import register_optimizer_step_post_hook

from .checkpoint_adapters import adapter_layers

Built = TypeVar("Built")

_SAMPLE_BYTES = 1 << 20
_TABLES = ("_modules", "_parameters", "_buffers", "_forward_hooks", "_forward_pre_hooks")
_SWITCHES = ("training", "gradient_checkpointing", "forward")
_ADAPTER_SWITCHES = ("_disable_adapters", "_active_adapter", "merged_adapters", "scaling")
_watches: "WeakSet[_Watch]" = WeakSet()


def _note_step(optimizer: torch.optim.Optimizer, *_: Any) -> None:
    """Tell the watches of an optimiser's weights. Its step may change only rows that the samples miss."""
    stepped = {id(weight) for group in optimizer.param_groups for weight in group["params"]}
    for watch in list(_watches):
        watch.steps += not stepped.isdisjoint(map(id, watch.weights))


register_optimizer_step_post_hook(_note_step)


class _Watch:
    """Reads a model's `structure` and `values`. Two readings differ if the model changed between them."""

    def __init__(self, model: nn.Module) -> None:
        self.model, self.weights, self.steps = model, list(model.parameters()), 0
        self._fields = [vars(module) for module in model.modules()]
        self._adapters = [vars(layer) for layer in adapter_layers(model).values()]
        self._tables = [fields[name] for fields in self._fields for name in _TABLES]
        self._held = [list(table.values()) for table in self._tables if table]  # So that no id is used again.
        self._versioned = [weight for weight in self.weights if not weight.is_inference()]
        self._samples: dict[torch.device, list[Tensor]] = defaultdict(list)
        room = _SAMPLE_BYTES
        for done, weight in enumerate(sorted(self.weights, key=Tensor.numel)):
            count = min(weight.numel(), room // (len(self.weights) - done) // weight.itemsize)
            self._samples[weight.device].append(weight.detach().as_strided((count,), (1,)).view(torch.uint8))
            room -= count * weight.itemsize
        _watches.add(self)

    def structure(self) -> list[Any]:
        return [
            list(map(id, chain.from_iterable(map(dict.values, filter(None, self._tables))))),
            [list(map(dict.get, self._fields, repeat(name))) for name in _SWITCHES],
            [str(list(map(dict.get, self._adapters, repeat(name)))) for name in _ADAPTER_SWITCHES],
            [(weight.data_ptr(), weight.requires_grad) for weight in self.weights],
        ]

    def values(self) -> list[Any]:
        samples = [torch.cat(views).cpu().numpy().tobytes() for views in self._samples.values()]
        return [self.steps, [weight._version for weight in self._versioned], samples]


class Derived:
    """Keeps what was built from a model until the model changes. A copy or a pickle of it is empty."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.clear()

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Derived, ()

    def clear(self) -> None:
        with self.lock:
            self._watch: _Watch | None = None
            self._structure: list[Any] = []
            self._values: list[Any] = []
            self._from_structure: dict[str, Any] = {}
            self._from_values: dict[str, Any] = {}

    def of_structure(self, model: nn.Module, key: str, build: Callable[[], Built]) -> Built:
        """Return what `build` gives, building it again after a change to the layers or to which tensors they hold."""
        with self.lock, torch.inference_mode(False):  # Training cannot use tensors that were made in that mode.
            self._follow(model)
            if key not in self._from_structure:
                self._from_structure[key] = build()
            return self._from_structure[key]

    def of_values(self, model: nn.Module, key: str, build: Callable[[], Built]) -> Built:
        """Return what `build` gives, building it again after any change to the model."""
        with self.lock:
            if (values := self._follow(model).values()) != self._values:
                self._values, self._from_values = values, {}
            return self.as_last_seen(key, build)

    def as_last_seen(self, key: str, build: Callable[[], Built]) -> Built:
        """Like `of_values`, for a caller that has just called it and still holds the lock."""
        if key not in self._from_values:
            self._from_values[key] = build()
        return self._from_values[key]

    def _follow(self, model: nn.Module) -> _Watch:
        if self._watch and self._watch.model is model and self._watch.structure() == self._structure:
            return self._watch
        self.clear()
        for layer in adapter_layers(model).values():
            if layer.disable_adapters and getattr(layer, "merged", False):
                layer.unmerge()  # PEFT would in the next pass, and a twin must not do it to weights that it shares.
        self._watch = _Watch(model)
        self._structure = self._watch.structure()
        return self._watch
