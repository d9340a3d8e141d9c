"""Loading without the network when the Hub's cache already holds a commit's files.

transformers would still ask for each optional file that is absent, and with no network it retries each for half a
minute. A commit never changes, so there is nothing to learn from asking.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from huggingface_hub import try_to_load_from_cache

from . import checkpoint_base


def has_weights(folder: Path) -> bool:
    index = folder / "model.safetensors.index.json"
    shards = json.loads(index.read_bytes())["weight_map"].values() if index.exists() else ["model.safetensors"]
    return all((folder / shard).exists() for shard in set(shards))


def has_tokenizer(folder: Path) -> bool:
    return (folder / "tokenizer.json").exists() and (folder / "tokenizer_config.json").exists()


def load_tokenizer(name: str | Path, complete: Callable[[Path], bool], **hub: Any) -> Any:
    return checkpoint_base.load_tokenizer(name, **prefer_cache(name, hub, complete))  # type: ignore[arg-type]


def prefer_cache(name: str | Path, hub: dict[str, Any], complete: Callable[[Path], bool]) -> dict[str, Any]:
    """The options `hub`, with `local_files_only` if they name a commit whose cached folder is `complete`."""
    if re.fullmatch("[0-9a-f]{40}", hub.get("revision") or "") and not hub.get("force_download"):
        file = Path(hub.get("subfolder") or "", "config.json").as_posix()
        with suppress(OSError, ValueError, KeyError):  # Loading names the fault.
            found = try_to_load_from_cache(str(name), file, hub.get("cache_dir"), hub["revision"])
            if isinstance(found, str) and complete(Path(found).parent):
                return hub | {"local_files_only": True}
    return hub


def prefer_cached_weights(
    name: str | Path, hub: dict[str, Any], complete: Callable[[Path], bool] = has_weights
) -> dict[str, Any]:
    """The Auto classes look for an adapter first, with options of its own."""
    hub = prefer_cache(name, hub, complete)
    return hub | {"adapter_kwargs": {"local_files_only": True}} if hub.get("local_files_only") else hub
