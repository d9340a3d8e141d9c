"""A repository that has been written to a folder, exactly as it will stand on the Hub."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import distributions
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from agrijev.modeling_agrijev.records import InputError

_TOKEN = re.compile(r"\bhf_[A-Za-z0-9]{30,}")
_VOCABULARIES = ("tokenizer.json", "vocab.json")


def code_license() -> bytes:
    """The text of AgriJev's licence, from the installed package's metadata."""
    # A checkout's own agrijev.egg-info can be found first, and it has no copy.
    return next(text for each in distributions(name="agrijev") if (text := each.read_text("licenses/LICENSE"))).encode()


@dataclass(frozen=True)
class Repo:
    """`kind` is "model", "dataset" or "space". `expected` is what the original answers: see `checking.py`."""

    kind: str
    id: str
    folder: Path
    expected: Any

    @cached_property
    def files(self) -> dict[str, Path]:
        paths = sorted(path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path for path in paths}

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256()
        for name, path in self.files.items():
            with path.open("rb") as file:
                digest.update(name.encode() + b"\0" + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def refuse_leaks(self) -> None:
        for name, path in self.files.items():
            if path.suffix in (".json", ".md", ".jinja") and path.name not in _VOCABULARIES:
                text = path.read_text(encoding="utf-8")
                if _TOKEN.search(text):
                    raise InputError(f"{name} of {self.id} holds an access token. Remove it, and revoke the token.")
                if local := next(_local_paths(json.loads(text) if path.suffix == ".json" else None), None):
                    raise InputError(f"{name} of {self.id} holds the local path {local}. Remove it from the original.")


def _local_paths(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _local_paths(each)
    elif isinstance(value, str):
        for path in (PurePosixPath(value), PureWindowsPath(value)):
            if path.is_absolute() and len(path.parts) > 2:
                yield value
