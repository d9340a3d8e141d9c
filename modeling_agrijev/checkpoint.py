"""A checkpoint's folder: config.json, this code, the tokenizer, and weights in `adapter/` or `base/`.

The adapter has a folder of its own because `AutoModel` answers an adapter_config.json at the root by loading the
bare base model.
"""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from transformers import AutoTokenizer
from transformers.utils import cached_file

from .adapters import adapter_scales, is_plain, load_adapter, save_adapter
from .atomic import staged
from .base_model import digest_weights, fetch, hub_revision, load_language_model, pin, reading
from .configuration_agrijev import AgriJevConfig
from .hub_cache import has_chat_tokenizer, prefer_cache
from .languages import FILE as LANGUAGES_FILE
from .records import InputError
from .review import Review
from .twins import bare_twin, merged_twin

FP32 = torch.float32
SEEN_FILE = "seen-texts.txt"
CARRIED = (LANGUAGES_FILE, SEEN_FILE)  # Read with the model, and written again wherever it is saved.

_AUTO_MAP = {
    "AutoConfig": "configuration_agrijev.AgriJevConfig",
    "AutoModel": "modeling_agrijev.AgriJevForCandidateScoring",
}


def _checkpoint_fields(config_file: Path) -> dict[str, Any] | None:
    with reading(config_file):
        fields = json.loads(config_file.read_bytes())
    return fields if isinstance(fields, dict) and fields.get("model_type") == AgriJevConfig.model_type else None


def read_config(config_file: Path) -> AgriJevConfig | None:
    """A checkpoint's config, or None if the file is another model's."""
    if (fields := _checkpoint_fields(config_file)) is None:
        return None
    # A missing field would get its default, and a checkpoint without its adapter would still give answers.
    if missing := {"base_model", "layout", "has_adapter", "inventory", "merged_digest"} - fields.keys():
        raise InputError(f"{config_file} lacks {min(missing)!r}. Copy the checkpoint again.")
    try:
        return AgriJevConfig(**fields)
    except InputError as error:
        raise InputError(f"{config_file}: {error}") from None


def load_tokenizer(name: str | Path, complete: Callable[[Path], bool] = has_chat_tokenizer, **hub: Any) -> Any:
    with reading(name):
        # Given a config, it does not stop to ask whether a checkpoint's own code may be run.
        options = prefer_cache(name, hub, complete)
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False, **options)
    tokenizer.init_kwargs.pop("local_files_only", None)  # It would be saved with the tokenizer.
    return tokenizer


def read_checkpoint(
    name: str | Path, config: AgriJevConfig, device: Any, dtype: Any, location: dict[str, Any], hub: dict[str, Any]
) -> tuple[Any, Any, dict[str, bytes]]:
    """The language model, the tokenizer and the `CARRIED` files. `location` is the checkpoint's, not its base's."""

    def inside(folder: str) -> dict[str, Any]:
        return hub | location | {"subfolder": Path(location.get("subfolder") or "", folder).as_posix()}

    if config.merged_digest:
        source, where = name, inside("base")
    else:
        source, revision = pin(config.base_model, config.base_revision, **hub)
        where = hub | {"revision": hub_revision(revision)}
    own = cached_file(name, "tokenizer.json", _raise_exceptions_for_missing_entries=False, **hub, **location)
    if own or config.merged_digest:
        tokenizer = load_tokenizer(name, **hub, **location, config=config)
    else:
        tokenizer = load_tokenizer(source, **where)
    if config.merged_digest and config.merged_digest != digest_weights(fetch(name, ["*"], **where)):
        raise InputError(f"the weights in {name} have changed since they were saved, and are damaged. Copy it again.")
    model = load_language_model(source, device, config.dtype if dtype in (None, "auto") else dtype, **where)
    if config.has_adapter:
        load_adapter(model, name, **inside("adapter"))
    found = {f: cached_file(name, f, _raise_exceptions_for_missing_entries=False, **hub, **location) for f in CARRIED}
    if Review.parse(config.review).languages is not None and not found[LANGUAGES_FILE]:
        raise InputError(f"{name} lacks {LANGUAGES_FILE}. Copy the checkpoint again.")
    return model, tokenizer, {file: Path(path).read_bytes() for file, path in found.items() if path}


def check_replaceable(folder: Path) -> None:
    """Refuse a folder that holds anything but a checkpoint."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder for the checkpoint.")
    config = folder / "config.json"
    if folder.exists() and any(folder.iterdir()) and not (config.exists() and _checkpoint_fields(config)):
        raise InputError(f"{folder} holds files that are not an AgriJev checkpoint. Name a new or empty folder.")


def write_checkpoint(
    folder: Path,
    config: AgriJevConfig,
    model: Any,
    tokenizer: Any,
    merged: bool,
    adapter_dtype: torch.dtype,
    files: Mapping[str, bytes],
) -> None:
    """Write a checkpoint, whole or not at all. It fills in `config`, which must be a copy of the model's."""
    check_replaceable(folder)
    config.auto_map, config.architectures = _AUTO_MAP, ["AgriJevForCandidateScoring"]
    merged = merged or bool(config.merged_digest)  # Weights that came merged exist nowhere else.
    plain = is_plain(model)
    config.has_adapter = plain and bool(adapter_scales(model))
    with staged(folder) as draft:
        tokenizer.save_pretrained(draft)
        if merged or not plain:
            # A plain adapter stays apart, or loading in BF16 would round much of it away. Any other is loaded in FP32.
            whole, config.dtype = (bare_twin(model), config.dtype) if plain else (merged_twin(model, FP32), FP32)
            whole.save_pretrained(draft / "base", save_original_format=False)
            config.merged_digest = digest_weights(draft / "base")
        if config.has_adapter:
            revision = hub_revision(config.base_revision)
            save_adapter(model, draft / "adapter", config.base_model, revision, adapter_dtype)
        config.to_json_file(draft / "config.json", use_diff=False)
        for source in Path(__file__).parent.glob("[!_]*.py"):
            shutil.copyfile(source, draft / source.name)
        complete_draft(draft, folder, files)


def complete_draft(draft: Path, folder: Path, files: Mapping[str, bytes]) -> None:
    """Add `files`, and whatever the user keeps beside the earlier model in `folder`."""
    for weights in draft.rglob("*.safetensors"):  # safetensors ignores the umask, and lets only the owner read.
        shutil.copymode(draft / "config.json", weights)
    for name, content in files.items():
        (draft / name).write_bytes(content)
    for entry in folder.glob("*"):
        if entry.name not in ("adapter", "base") and not (draft / entry.name).exists():
            (shutil.copytree if entry.is_dir() else shutil.copy2)(entry, draft / entry.name)
