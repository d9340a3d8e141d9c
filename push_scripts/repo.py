"""A repository in a folder, exactly as it will stand on the Hub, and the checks that come before its upload."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import distributions
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import InputError
from agrijev.push_scripts import checking

_NAME = re.compile(r"(?!.*(--|\.\.))[A-Za-z0-9_]([\w.-]{0,94}\w)?(?<!\.git)", re.ASCII)  # The Hub's rule.
_LISTING = "agrijev-release.txt"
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


def check_names(*names: str | None) -> None:
    """Refuse a namespace, repository name or tag that the Hub would."""
    for name in names:
        if name is not None and not _NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot be a name on the Hub. Use letters, digits, '-', '_' and '.'.")


def check_repos(repos: Sequence[Repo], token: str | bool | None = None) -> None:
    """Refuse repositories that hold a token or a local path, or that answer differently from their originals."""
    for repo in repos:
        repo.refuse_leaks()
    if fault := checking.find_fault(repos, token):
        raise InputError(f"{fault}. Nothing was sent.")


def write_release(folder: Path, stage: Callable[[Path], Sequence[Repo]], note: Callable[[str], None]) -> list[str]:
    """Have `stage` write repositories to `folder`, and return their ids. Only an earlier dry run is replaced."""
    ours = (folder / _LISTING).read_text(encoding="utf-8").splitlines() if (folder / _LISTING).is_file() else []
    if folder.is_file() or any(p.is_file() and p.relative_to(folder).as_posix() not in ours for p in folder.rglob("*")):
        raise InputError(f"{folder} holds files that no dry run wrote. Name another folder after --dry-run.")
    with staged(folder) as draft:
        repos = stage(draft)
        names = [path.relative_to(draft).as_posix() for repo in repos for path in repo.files.values()]
        (draft / _LISTING).write_text("\n".join([_LISTING, *names, ""]), encoding="utf-8")
        for repo in repos:
            sizes = (f"{path.stat().st_size:>14,}  {name}" for name, path in repo.files.items())
            note("\n".join([f"{repo.kind} {repo.id}", *sizes]))
    note(f"Wrote {folder}. Nothing was sent.")
    return [repo.id for repo in repos]


def _local_paths(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _local_paths(each)
    elif isinstance(value, str):
        for path in (PurePosixPath(value), PureWindowsPath(value)):
            if path.is_absolute() and len(path.parts) > 2:
                yield value
