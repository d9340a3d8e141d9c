"""Telling one set of weights from another, and the fingerprint of everything that decides a model's answers."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from .checkpoint_adapters import adapter_layers, adapter_scales, adapter_weights, base_of, is_plain
from .checkpoint_base import hub_revision
from .languages import FILE as LANGUAGES_FILE

FINGERPRINT_VERSION = 2
_SAMPLES = 4096
_DECIDING = (
    "base_revision", "merged_digest", "layout", "layout_version", "inventory", "scripts", "review", "calibration",
    "rotations",
)  # fmt: skip
_INCIDENTAL = ("architectures", "dtype", "transformers_version", "use_cache")


@dataclass(frozen=True)
class Digests:
    """Hashes of a model's base weights, and of its active adapter if it has one."""

    base: str
    adapter: str | None

    @classmethod
    def of(cls, model: Any) -> "Digests":
        """Read every weight once."""
        layers = adapter_layers(model)
        added = {id(weight) for layer in layers.values() for weight in layer.parameters()}
        added -= {id(weight) for layer in layers.values() for weight in base_of(layer).parameters()}
        named = list(model.named_parameters())
        base = ((name.replace(".base_layer", "").replace(".original_module", ""), w) for name, w in named)
        digests = cls(_checksum((name, weight) for name, weight in base if id(weight) not in added), None)
        if not is_plain(model):
            switches = [
                [name, each.disable_adapters, each.active_adapters, vars(each).get("scaling")]
                for name, each in layers.items()
            ]
            weights = _checksum((name, weight) for name, weight in named if id(weight) in added)
            return replace(digests, adapter=hash_json([switches, weights]))
        if not (scales := adapter_scales(model)):
            return digests
        digest = hashlib.sha256(hash_json(scales).encode())
        for key, weight in sorted(adapter_weights(model).items()):
            digest.update(key.encode() + weight.float().cpu().numpy().tobytes())
        return replace(digests, adapter=digest.hexdigest())


def hash_json(value: Any) -> str:
    """The SHA-256 of a value's JSON, with sorted keys."""
    return hashlib.sha256(json.dumps([FINGERPRINT_VERSION, value], sort_keys=True).encode()).hexdigest()


def _checksum(weights: Iterable[tuple[str, Tensor]]) -> str:
    """Hash each tensor's sum as integers, and samples of its bytes. SHA-256 of them all would add seconds to a load."""
    digest = hashlib.sha256()
    for name, weight in sorted(weights, key=lambda pair: pair[0]):
        raw = weight.detach().reshape(-1).view(torch.uint8)
        words = raw[: len(raw) // 8 * 8]
        total = (words.clone() if words.storage_offset() % 8 else words).view(torch.int64).sum()
        digest.update(f"{name} {int(total)}".encode() + raw[:: len(raw) // _SAMPLES | 1].cpu().numpy().tobytes())
    return digest.hexdigest()


def fingerprint(model: Any, architecture: Any, changed_base: str | None, adapter: str | None, dtype: Any) -> str:
    """Hash what decides the answers of an AgriJev model, given its language model's config and its weights' digests.

    The task is left out: it only fills in records, and a record is hashed with its results.
    """
    config, tokenizer = model.config, json.loads(model.tokenizer.backend_tokenizer.to_str())
    settings = json.loads(architecture.to_json_string(use_diff=False))
    pinned = hub_revision(config.base_revision) and not config.merged_digest  # A commit fixes the base's config too.
    return hash_json(
        {name: getattr(config, name) for name in _DECIDING}
        | {
            "architecture": {k: v for k, v in settings.items() if not (pinned or k in _INCIDENTAL or k[0] == "_")},
            "weights": [changed_base, adapter, str(dtype)],
            "tokenizer": [tokenizer[name] for name in ("model", "normalizer", "pre_tokenizer", "added_tokens")],
            "chat_template": model.tokenizer.chat_template,
            "languages": hashlib.sha256(model.files.get(LANGUAGES_FILE, b"")).hexdigest(),
        }
    )
