"""The usual arguments of transformers' `from_pretrained`: what each means here, or why it cannot apply."""

from collections.abc import Mapping
from typing import Any

from .records import InputError, show

_HUB = ("cache_dir", "force_download", "local_files_only", "token")
# The Auto classes and `pipeline` pass these, or they ask for what is always done.
_WITHOUT_EFFECT = {
    "_commit_hash", "_from_auto", "_from_pipeline", "adapter_kwargs", "code_revision", "low_cpu_mem_usage",
    "name_or_path", "trust_remote_code", "use_safetensors", "weights_only",
}  # fmt: skip
_ONE_DEVICE = "a pass keeps its prefixes' states on one device, so the model cannot be split. Name one device."
_UNQUANTISED = "the engine multiplies plain weights with its own routines. To halve the memory, use dtype='bfloat16'."
_REASONS = {
    **dict.fromkeys(("quantization_config", "load_in_8bit", "load_in_4bit", "gguf_file"), _UNQUANTISED),
    **dict.fromkeys(("max_memory", "offload_folder", "offload_state_dict", "tp_plan"), _ONE_DEVICE),
    "proxies": "huggingface_hub reads them from the environment. Set HTTPS_PROXY.",
    "ignore_mismatched_sizes": "a model with a misshapen weight would give wrong answers. Leave it out.",
    "output_loading_info": "there is nothing to report, since a missing or misshapen weight is an error.",
}


def split_options(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the Hub's options, and the `device`, `dtype` and `attn_implementation` of the language model."""
    given = {key: value for key, value in options.items() if value is not None}
    hub = {key: given.pop(key) for key in _HUB if key in given}
    loading = {
        "device": _one_device(given.pop("device", given.pop("device_map", None))),
        "dtype": given.pop("dtype", given.pop("torch_dtype", None)),
        "attn_implementation": given.pop("attn_implementation", None),
    }
    if loading["attn_implementation"] not in (None, "sdpa", "eager"):
        raise InputError(
            f"attn_implementation={show(loading['attn_implementation'])} cannot apply: sharing prefixes needs a mask "
            "that such kernels do not take. Use 'sdpa' or 'eager'."
        )
    for key, reason in _REASONS.items():
        if given.pop(key, False) is not False:
            raise InputError(f"{key} cannot apply: {reason}")
    if unknown := given.keys() - _WITHOUT_EFFECT:
        raise TypeError(f"loading a model does not take {sorted(unknown)}")
    return hub, loading


def _one_device(device_map: Any) -> Any:
    if not isinstance(device_map, Mapping):
        return "auto" if device_map in ("balanced", "balanced_low_0", "sequential") else device_map
    if len(devices := set(device_map.values())) != 1 or "disk" in devices:
        raise InputError(f"the device_map {show(device_map)} cannot apply: {_ONE_DEVICE}")
    return devices.pop()
