"""Loading a chat model whole, at a known revision, on a device and in a dtype that suit the machine."""

import difflib
import hashlib
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import snapshot_download
from safetensors import SafetensorError
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import cached_file

from .engine_cpu_linear import cpu_has_bf16
from .records import InputError, show

TOKENIZER_FILES = (
    "tokenizer*", "*chat_template*", "special_tokens_map.json", "added_tokens.json", "vocab.*", "merges.txt",
)  # fmt: skip
MODEL_FILES = ("config.json", "generation_config.json", "model*.safetensors*", *TOKENIZER_FILES)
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


def choose_device(device: str | int | torch.device | None) -> torch.device:
    """Return `device` if torch can compute on it. The default is the GPU if so, and otherwise the CPU."""
    automatic = device in (None, "auto")
    present = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    try:
        # torch lists a GPU even if it has no kernels for it, and fails only at the first one.
        probe = torch.ones(1, device=(present or "cpu") if automatic else device).add(1)
        probe.cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        if not automatic:
            raise InputError(f"the device {show(str(device))} is not available. Use cpu. ({cause})") from error
        warnings.warn(f"torch cannot compute on this GPU, so the CPU is used. ({cause})", stacklevel=2)
        return torch.device("cpu")
    return present if automatic and present else probe.device


def computes_in_bf16(device: torch.device) -> bool:
    """Whether the hardware has BF16 arithmetic. `torch.cuda.is_bf16_supported` also counts emulation, as on a T4."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    if device.type == "mps":
        return torch.backends.mps.is_macos_or_newer(14, 0)
    return device.type == "cpu" and cpu_has_bf16()


def choose_dtype(dtype: str | torch.dtype | None, device: torch.device) -> torch.dtype:
    """Return `dtype`. The default is BF16 where the hardware computes in it: elsewhere it is slower than FP32."""
    if dtype in (None, "auto"):
        return torch.bfloat16 if computes_in_bf16(device) else torch.float32
    chosen = getattr(torch, dtype, None) if isinstance(dtype, str) else dtype
    if chosen not in (torch.float32, torch.bfloat16, torch.float16):
        raise InputError(f"the dtype {show(dtype)} is not supported. Use float32 or bfloat16.")
    return chosen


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


def fetch(name: str | Path, patterns: Iterable[str], subfolder: str | None = None, **hub: Any) -> Path:
    """Return a local folder that has the files which match `patterns`: `name` itself, or a Hub snapshot."""
    if not Path(name).is_dir():
        wanted = [Path(subfolder or "", pattern).as_posix() for pattern in patterns]
        with reading(name):
            name = snapshot_download(str(name), allow_patterns=wanted, **hub)
    return Path(name, subfolder or "")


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


def load_tokenizer(folder: Path, **options: Any) -> Any:
    """Load the tokenizer in a local folder."""
    with reading(folder):
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False, **options)
    tokenizer.init_kwargs.pop("local_files_only", None)  # It would be saved with the tokenizer.
    return tokenizer


def load_language_model(folder: Path, name: str, device: Any, dtype: Any, **options: Any) -> Any:
    """Load the frozen text model `name` from a local folder. By default, one too large for the GPU goes to the CPU."""
    chosen = choose_device(device)
    with suppress(torch.OutOfMemoryError):
        return _load(folder, name, chosen, choose_dtype(dtype, chosen), **options)
    if device not in (None, "auto"):
        raise InputError(f"{name} does not fit in the memory of {chosen}. Use a smaller model, or the device cpu.")
    warnings.warn(f"{name} does not fit in the GPU's memory, so the CPU is used.", stacklevel=2)
    return load_language_model(folder, name, "cpu", dtype, **options)


def _load(folder: Path, name: str, device: torch.device, dtype: torch.dtype, **options: Any) -> Any:
    """Of a multimodal Qwen3.5 checkpoint, only the language model is read."""
    with reading(name):
        loaded: Any = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype=dtype,
            device_map=device,
            use_safetensors=True,
            use_kernels=False,
            trust_remote_code=False,
            ignore_mismatched_sizes=True,  # They are refused below, by name.
            output_loading_info=True,
            **options,
        )
    model, report = loaded
    if faults := sorted({*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])}):
        raise InputError(
            f"{name} lacks {len(faults)} weights of a causal language model, or has them in another shape, such as "
            f"{faults[0]}. Use a complete chat model."
        )
    model.name_or_path = name
    return model.requires_grad_(False).eval()
