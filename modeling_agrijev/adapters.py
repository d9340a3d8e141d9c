"""LoRA adapters in PEFT's format. One that does not fit is an error: PEFT would warn and give the base's answers."""

import copy
import hashlib
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftConfig, get_peft_model_state_dict, inject_adapter_in_model, set_peft_model_state_dict
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor

from .base_model import locate, reading
from .records import InputError

_PEFT_PREFIX = "base_model.model."
_WEIGHTS = "adapter_model.safetensors"
_CHECKSUM = "agrijev_sha256"


def attach_adapter(model: Any, config: LoraConfig) -> None:
    """Add trainable FP32 LoRA layers (paper, appendix B) to `model`, in place."""
    head, embeddings = model.get_output_embeddings(), model.get_input_embeddings()
    inject_adapter_in_model(config, model)
    if head is not model.get_output_embeddings() or embeddings is not model.get_input_embeddings():
        raise InputError("the adapter changes the embeddings or the head. Merge it with PEFT and load the result.")
    for parameter in model.parameters():
        if parameter.requires_grad:
            parameter.data = parameter.data.float()
    model.train(model.training)


def adapter_weights(model: Any) -> dict[str, Tensor]:
    return get_peft_model_state_dict(model, save_embedding_layers=False) if hasattr(model, "peft_config") else {}


def _text_name(name: str) -> str:
    """A module's name in Qwen3.5's text class, given its name in either class."""
    return name.removeprefix(_PEFT_PREFIX).replace("model.language_model.", "model.")


def _checksum(weights: dict[str, Tensor]) -> str:
    digest = hashlib.sha256()
    for key, weight in sorted(weights.items()):
        digest.update(key.encode() + weight.view(torch.uint8).numpy().tobytes())
    return digest.hexdigest()


def load_adapter(model: Any, name: str | Path, **hub: Any) -> None:
    """Attach the adapter in a folder or Hub repository, whole."""
    with reading(name):
        config = PeftConfig.from_pretrained(str(locate(name, "adapter_config.json", **hub).parent))
        with safe_open(locate(name, _WEIGHTS, **hub), "pt") as file:
            stored = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
            saved = (file.metadata() or {}).get(_CHECKSUM)
    if saved and saved != _checksum(stored):
        raise InputError(f"the adapter in {name} has changed since it was saved, and is damaged. Copy it again.")
    if not isinstance(config, LoraConfig) or getattr(config, "alora_invocation_tokens", None):
        raise InputError(f"the adapter in {name} is not a plain LoRA. Merge it with PEFT and load the result.")
    # The vision tower takes no part in reading text.
    weights = {_text_name(key): value for key, value in stored.items() if ".visual." not in key}
    misfit = f"the adapter in {name} does not fit {model.name_or_path}: {{}}. Use the base that it was trained on."
    targets = {key.partition(".lora_")[0] for key in weights if ".lora_" in key}
    if not targets:
        raise InputError(misfit.format("it has no LoRA weights for the language model"))
    if strays := targets - dict(model.named_modules()).keys():
        raise InputError(misfit.format(f"there is no layer {min(strays)}"))
    if isinstance(config.target_modules, str):  # A pattern written for one class may match nothing in the other.
        config.target_modules = sorted(targets)
    else:
        config.target_modules = sorted(map(_text_name, config.target_modules or targets))
    config.rank_pattern = {_text_name(key): value for key, value in (config.rank_pattern or {}).items()}
    config.alpha_pattern = {_text_name(key): value for key, value in (config.alpha_pattern or {}).items()}
    config.inference_mode = False
    with reading(name):
        attach_adapter(model, config)
    expected = adapter_weights(model)
    for key in sorted(expected.keys() | weights.keys()):
        shapes = [list(side[key].shape) if key in side else "absent" for side in (weights, expected)]
        if shapes[0] != shapes[1]:
            raise InputError(misfit.format(f"{key} is {shapes[0]} in the adapter and {shapes[1]} in the model"))
    set_peft_model_state_dict(model, weights)


def save_adapter(model: Any, folder: Path, base: str, revision: str | None, dtype: torch.dtype) -> None:
    """Write an adapter that `PeftModel.from_pretrained` reads too."""
    config = copy.copy(model.peft_config["default"])
    config.base_model_name_or_path, config.revision, config.inference_mode = base, revision, True
    if not isinstance(config.target_modules, str):
        config.target_modules = sorted(config.target_modules)
    config.save_pretrained(str(folder))
    weights = {_PEFT_PREFIX + key: value.to("cpu", dtype).contiguous() for key, value in adapter_weights(model).items()}
    # Only one entry: safetensors writes several in a random order, and the same model must give the same bytes.
    save_file(weights, folder / _WEIGHTS, metadata={_CHECKSUM: _checksum(weights)})
