"""Loading a chat model whole, at a known revision, on a device and in a dtype that suit the machine."""

import difflib
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import AutoModelForCausalLM
from transformers.utils import cached_file

from .cpu_linear import cpu_has_bf16
from .hub_cache import prefer_cached_weights
from .records import InputError, show

_DIGEST = "files-"


@contextmanager
def reading(what: object) -> Iterator[None]:
    """Turn the libraries' many errors for missing and damaged files into one that names `what`."""
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"cannot load {str(what)!r}. Check the name or folder and the network, or copy it again. ({cause})"
        ) from error


def choose_device(device: str | torch.device | None) -> torch.device:
    present = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    if device in (None, "auto"):
        return present or torch.device("cpu")
    try:
        return torch.empty(0, device=device).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise InputError(f"the device {show(str(device))} is not available. Use {present or 'cpu'}.") from error


def choose_dtype(dtype: str | torch.dtype | None, device: torch.device) -> torch.dtype:
    """BF16 where the hardware computes in it. Elsewhere it saves memory but is slower than FP32."""
    if dtype not in (None, "auto"):
        chosen = getattr(torch, dtype, None) if isinstance(dtype, str) else dtype
        if chosen not in (torch.float32, torch.bfloat16, torch.float16):
            raise InputError(f"the dtype {show(dtype)} is not supported. Use float32 or bfloat16.")
        return chosen
    if device.type == "cuda":
        native = torch.cuda.get_device_capability(device) >= (8, 0)
    elif device.type == "mps":
        native = torch.backends.mps.is_macos_or_newer(14, 0)
    else:
        native = device.type == "cpu" and cpu_has_bf16()
    return torch.bfloat16 if native else torch.float32


def locate(name: str | Path, filename: str, **hub: Any) -> Path:
    """The local path of one file of a folder or a Hub repository."""
    try:
        with reading(name):
            return Path(str(cached_file(name, filename, **hub)))
    except InputError:
        folder = Path(name)
        if folder.is_dir() or (str(name).count("/") == 1 and not folder.parent.is_dir()):  # It reads as OWNER/NAME.
            raise
    known = ["starter", *(str(config.parent) for config in folder.parent.glob("*/config.json"))]
    nearest = "".join(f" Did you mean {each!r}?" for each in difflib.get_close_matches(str(name), known, n=1))
    raise InputError(
        f"there is no folder {str(name)!r}.{nearest} Name a model's folder, or a Hub model that can be reached, "
        "as OWNER/NAME."
    )


def pin(name: str | Path, revision: str | None, **hub: Any) -> tuple[str, str]:
    """A name and a revision that will mean the same weights later, from any working folder."""
    folder = Path(name)
    if not folder.is_dir():
        if revision and revision.startswith(_DIGEST):
            raise InputError(f"the base model's folder {name} is gone. Put it back, or load with base=NEW_FOLDER.")
        return str(name), locate(name, "config.json", revision=revision, **hub).parent.name
    digest = _DIGEST + digest_weights(folder)
    if revision and revision.startswith(_DIGEST) and revision != digest:
        raise InputError(f"the weights in {name} are not those that the checkpoint was made with. Restore them.")
    return str(folder.resolve()), digest


def digest_weights(folder: Path) -> str:
    """A hash of 256 samples from each weight file: enough to tell two models apart without reading gigabytes."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.safetensors")) or sorted(folder.glob("*.bin")):
        size = path.stat().st_size
        with path.open("rb") as file:
            for offset in range(0, size, max(4096, size // 256)):
                file.seek(offset)
                digest.update(file.read(4096))
    return digest.hexdigest()[:40]


def hub_revision(revision: str | None) -> str | None:
    """What to ask the Hub for: nothing, if `revision` is a folder's digest."""
    return None if revision and revision.startswith(_DIGEST) else revision


def load_language_model(name: str | Path, device: Any, dtype: Any, **hub: Any) -> Any:
    """The frozen text model. Of a multimodal Qwen3.5 checkpoint, only the language model is read."""
    device = choose_device(device)
    dtype = choose_dtype(dtype, device)
    with reading(name):
        loaded: Any = AutoModelForCausalLM.from_pretrained(
            name,
            dtype=dtype,
            device_map=device,
            use_safetensors=True,
            use_kernels=False,
            trust_remote_code=False,
            ignore_mismatched_sizes=True,  # They are refused below, by name.
            output_loading_info=True,
            **prefer_cached_weights(name, hub),
        )
    model, report = loaded
    if faults := sorted({*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])}):
        raise InputError(
            f"{name} lacks {len(faults)} weights of a causal language model, or has them in another shape, such as "
            f"{faults[0]}. Use a complete chat model."
        )
    return model.requires_grad_(False).eval()
