"""LoRA adapters in PEFT's format. One that does not fit is an error: PEFT would warn and give the base's answers.

A model's adapter is read from its layers. PEFT keeps its config on whichever module it was given, and that config
does not tell which adapters are switched on.
"""

import hashlib
from pathlib import Path
from typing import Any

import torch
from peft import (
    LoraConfig,
    PeftConfig,
    PeftModel,
    get_peft_model_state_dict,
    inject_adapter_in_model,
    set_peft_model_state_dict,
)
from peft.tuners.lora import Linear as LoraLinear
from peft.tuners.tuners_utils import BaseTunerLayer
from peft.utils.other import AuxiliaryTrainingWrapper
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor

from .checkpoint_base import locate, reading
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


def alters_base(model: Any) -> bool:
    """Whether loading the model's adapter also changed its base weights, as PiSSA and trained biases do."""
    harmless = True, False, "gaussian", "eva", "orthogonal"
    configs = getattr(model, "peft_config", {}).values()
    return any(
        vars(c).get("init_lora_weights", True) not in harmless or vars(c).get("bias", "none") != "none" for c in configs
    )


def unwrap(model: Any) -> Any:
    """Return the language model inside PEFT's or `torch.compile`'s wrapper, or `model` if it has none."""
    model = vars(model)["_modules"].get("_orig_mod", model)
    if not isinstance(model, PeftModel):
        return model
    if model.active_peft_config.is_prompt_learning:
        raise InputError("prompt tuning adds tokens that AgriJev's prompts have no place for. Use a LoRA adapter.")
    return unwrap(model.get_base_model())


def adapter_layers(model: Any) -> dict[str, Any]:
    """The layers that PEFT has wrapped, by name."""
    kinds = BaseTunerLayer, AuxiliaryTrainingWrapper
    return {name: layer for name, layer in model.named_modules() if isinstance(layer, kinds)}


def base_of(layer: Any) -> Any:
    """The module that one of the `adapter_layers` wraps."""
    return layer.get_base_layer() if isinstance(layer, BaseTunerLayer) else layer.original_module


def active_names(layer: LoraLinear) -> list[str]:
    """The adapters that a LoRA layer adds to its base layer's output."""
    off = layer.disable_adapters or layer.merged
    return [] if off else [name for name in layer.active_adapters if name in layer.lora_A]


def _active(model: Any) -> list[tuple[str, Any, str]]:
    """Each active LoRA, as its layer's name, the layer and the adapter's name."""
    layers = [(path, layer) for path, layer in adapter_layers(model).items() if type(layer) is LoraLinear]
    return [(path, layer, name) for path, layer in layers for name in active_names(layer)]


def is_plain(model: Any) -> bool:
    """Whether the model's adapters, if any, are one LoRA or DoRA that leaves the head alone: what `adapter/` holds."""
    if any(type(layer) is not LoraLinear for layer in adapter_layers(model).values()):
        return False
    active, head = _active(model), model.get_output_embeddings()
    kinds = {(type(layer.lora_variant.get(name)).__name__, layer.lora_bias[name]) for _, layer, name in active}
    one_each = len({path for path, layer, _ in active if layer is not head}) == len(active)
    return one_each and len(kinds) <= 1 and all(kind in ("NoneType", "DoraLinearVariant") for kind, _ in kinds)


def adapter_scales(model: Any) -> dict[str, tuple[int, float]]:
    """The rank of each layer of a plain adapter, and the alpha that gives its present scaling."""
    return {path: (at.r[name], round(float(at.scaling[name] * at.r[name]), 10)) for path, at, name in _active(model)}


def adapter_weights(model: Any) -> dict[str, Tensor]:
    """The weights of a plain adapter, under PEFT's names."""
    weights: dict[str, Tensor] = {}
    for path, layer, name in _active(model):
        for part in ("lora_A", "lora_B"):
            weights |= getattr(layer, part)[name].state_dict(prefix=f"{path}.{part}.")
        if name in layer.lora_magnitude_vector:
            weights[f"{path}.lora_magnitude_vector"] = layer.lora_magnitude_vector[name].weight.detach()
    return weights


def _text_name(name: str) -> str:
    """A module's name in the language model, given its name there, in a multimodal model or in AgriJev's class."""
    return name.removeprefix(_PEFT_PREFIX).removeprefix("language_model.").replace("model.language_model.", "model.")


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
    expected = get_peft_model_state_dict(model, save_embedding_layers=False)
    for key in sorted(expected.keys() | weights.keys()):
        shapes = [list(side[key].shape) if key in side else "absent" for side in (weights, expected)]
        if shapes[0] != shapes[1]:
            raise InputError(misfit.format(f"{key} is {shapes[0]} in the adapter and {shapes[1]} in the model"))
    set_peft_model_state_dict(model, weights)


def _describe(model: Any) -> LoraConfig:
    """The config that makes the model's plain adapter again."""
    (_, layer, name), scales = _active(model)[0], adapter_scales(model)
    rank, alpha = next(iter(scales.values()))
    endings = {path.rpartition(".")[2] for path in scales}
    everywhere = scales.keys() == {path for path, _ in model.named_modules() if path.rpartition(".")[2] in endings}
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=rank,
        lora_alpha=int(alpha) if alpha.is_integer() else alpha,  # type: ignore[arg-type]
        rank_pattern={path: own for path, (own, _) in scales.items() if own != rank},
        alpha_pattern={path: own for path, (_, own) in scales.items() if own != alpha},
        lora_dropout=getattr(layer.lora_dropout[name], "p", 0.0),
        use_dora=name in layer.lora_variant,
        lora_bias=layer.lora_bias[name],
        fan_in_fan_out=layer.fan_in_fan_out,
    )
    config.target_modules = sorted(endings if everywhere else scales)  # PEFT's set would be saved in a random order.
    return config


def save_adapter(model: Any, folder: Path, base: str, revision: str | None, dtype: torch.dtype) -> None:
    """Write the model's plain adapter, so that `PeftModel.from_pretrained` reads it too."""
    config = _describe(model)
    config.base_model_name_or_path, config.revision, config.inference_mode = base, revision, True
    config.save_pretrained(str(folder))
    weights = {_PEFT_PREFIX + key: value.to("cpu", dtype).contiguous() for key, value in adapter_weights(model).items()}
    # Only one entry: safetensors writes several in a random order, and the same model must give the same bytes.
    save_file(weights, folder / _WEIGHTS, metadata={_CHECKSUM: _checksum(weights)})
