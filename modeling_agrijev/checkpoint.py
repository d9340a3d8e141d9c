"""A checkpoint's folder: config.json, this code, the tokenizer, and weights in `adapter/` or `base/`.

The adapter has a folder of its own because `AutoModel` answers an adapter_config.json at the root by loading the
bare base model.
"""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from .atomic import staged
from .checkpoint_adapters import adapter_scales, is_plain, load_adapter, save_adapter
from .checkpoint_base import (
    MODEL_FILES,
    TOKENIZER_FILES,
    digest_weights,
    fetch,
    hub_revision,
    load_language_model,
    load_tokenizer,
    locate,
    pin,
    reading,
)
from .configuration_agrijev import AgriJevConfig
from .engine_twins import bare_twin, merged_twin
from .languages import FILE as LANGUAGES_FILE
from .records import InputError
from .review import Review

FP32 = torch.float32
SEEN_FILE = "seen-texts.txt"
CARRIED = (LANGUAGES_FILE, SEEN_FILE)  # Read with the model, and written again wherever it is saved.
RESUME_FILE = "model.safetensors"  # The trainable weights, where transformers' Trainer looks for them.

_PIPELINES = {"zero-shot-classification": {"impl": "pipeline_agrijev.CandidateScoringPipeline", "pt": ["AutoModel"]}}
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


def fetch_checkpoint(name: str | Path, **hub: Any) -> tuple[Path, AgriJevConfig]:
    """Return a local folder with all of a checkpoint's files, from one commit, and its config."""
    if (config := read_config(config_file := locate(name, "config.json", **hub))) is None:
        raise InputError(f"{name} is not an AgriJev checkpoint. Wrap a plain chat model with from_base.")
    if not Path(name).is_dir():  # The branch may have moved meanwhile.
        hub["revision"] = config_file.parents[len(Path(hub.get("subfolder") or "").parts)].name
    return fetch(name, ["config.json", "adapter/*", "base/*", *TOKENIZER_FILES, *CARRIED], **hub), config


def read_checkpoint(
    folder: Path, config: AgriJevConfig, hub: dict[str, Any], loading: dict[str, Any]
) -> tuple[Any, Any, dict[str, bytes]]:
    """Load the language model, the tokenizer and the `CARRIED` files. `hub` and `loading` are for the base."""
    if config.merged_digest:
        name, base = str(folder), folder / "base"
        if config.merged_digest != digest_weights(base):
            raise InputError(f"the weights in {name} are missing or damaged. Copy the checkpoint again.")
    else:
        name, revision = pin(config.base_model, config.base_revision, **hub)
        base = fetch(name, MODEL_FILES, revision=hub_revision(revision), **hub)
    own = config.merged_digest or (folder / "tokenizer.json").exists()
    # Given a config, it does not stop to ask whether the checkpoint's own code may be run.
    tokenizer = load_tokenizer(folder, config=config) if own else load_tokenizer(base)
    dtype = config.dtype if loading["dtype"] in (None, "auto") else loading["dtype"]
    model = load_language_model(base, name, **loading | {"dtype": dtype})
    if config.has_adapter:
        load_adapter(model, folder, subfolder="adapter")
    files = {file: (folder / file).read_bytes() for file in CARRIED if (folder / file).exists()}
    if Review.parse(config.review).languages is not None and LANGUAGES_FILE not in files:
        raise InputError(f"{folder} lacks {LANGUAGES_FILE}. Copy the checkpoint again.")
    return model, tokenizer, files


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
    **sharding: Any,
) -> None:
    """Write a checkpoint, whole or not at all. It fills in `config`, which must be a copy of the model's."""
    check_replaceable(folder)
    config.auto_map, config.architectures = _AUTO_MAP, ["AgriJevForCandidateScoring"]
    config.custom_pipelines = _PIPELINES
    merged = merged or bool(config.merged_digest)  # Weights that came merged exist nowhere else.
    plain = is_plain(model)
    config.has_adapter = plain and bool(adapter_scales(model))
    with staged(folder) as draft:
        tokenizer.save_pretrained(draft)
        if merged or not plain:
            # A plain adapter stays apart, or loading in BF16 would round much of it away. Any other is loaded in FP32.
            whole, config.dtype = (bare_twin(model), config.dtype) if plain else (merged_twin(model, FP32), FP32)
            whole.save_pretrained(draft / "base", save_original_format=False, **sharding)
            config.merged_digest = digest_weights(draft / "base")
        if config.has_adapter:
            revision = hub_revision(config.base_revision)
            save_adapter(model, draft / "adapter", config.base_model, revision, adapter_dtype)
        config.to_json_file(draft / "config.json", use_diff=False)
        for source in Path(__file__).parent.glob("[!_]*.py"):
            shutil.copyfile(source, draft / source.name)
        complete_draft(draft, folder, files)


@contextmanager
def among_other_files(folder: Path) -> Iterator[Path]:
    """Yield a path to write a checkpoint at, and then move its files into `folder`, the config last.

    The folder itself stays, because a `Trainer`'s other processes and its logs write there meanwhile.
    """
    if any((folder / name).exists() for name in ("config.json", "adapter", "base", RESUME_FILE)):
        check_replaceable(folder)
    draft = folder / ".agrijev-draft"
    shutil.rmtree(draft, ignore_errors=True)
    yield draft
    (folder / "config.json").unlink(missing_ok=True)  # Without it, a mixture of two checkpoints cannot load.
    for name in ("adapter", "base"):
        shutil.rmtree(folder / name, ignore_errors=True)
    for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == "config.json"):
        entry.replace(folder / entry.name)
    draft.rmdir()


def complete_draft(draft: Path, folder: Path, files: Mapping[str, bytes]) -> None:
    """Add `files`, and whatever the user keeps beside the earlier model in `folder`."""
    for weights in draft.rglob("*.safetensors"):  # safetensors ignores the umask, and lets only the owner read.
        shutil.copymode(draft / "config.json", weights)
    for name, content in files.items():
        (draft / name).write_bytes(content)
    for entry in folder.glob("*"):
        if entry.name not in ("adapter", "base", RESUME_FILE) and not (draft / entry.name).exists():
            (shutil.copytree if entry.is_dir() else shutil.copy2)(entry, draft / entry.name)
