"""Hashes of the texts that a checkpoint was trained on, so that they are not mistaken for fresh evidence.

They stay in the checkpoint's folder, and `agrijev publish` never sends them.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from agrijev.hub_datasets.text import key

NAME = "seen-texts.txt"
_HEADER = "agrijev-seen-texts-1"


def text_digest(text: str) -> str:
    return hashlib.blake2b(key(text).encode(), digest_size=8).hexdigest()


def read_seen(model: str | Path) -> set[str]:
    path = Path(model, NAME)
    return set(path.read_text().split()) - {_HEADER} if model != "starter" and path.is_file() else set()


def seen_file(digests: Iterable[str]) -> dict[str, bytes]:
    """The file's name and content."""
    return {NAME: "\n".join([_HEADER, *sorted(digests), ""]).encode()}
