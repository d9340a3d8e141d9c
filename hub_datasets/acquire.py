"""Getting a source's files, from a folder or from upstream, and checking their hashes."""

import hashlib
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

import pooch
from huggingface_hub import cached_assets_path, hf_hub_download

from agrijev.hub_datasets.declaration import Files, GitHub, HubDataset, ModelFile, Source
from agrijev.modeling_agrijev.records import InputError

pooch.get_logger().setLevel(logging.WARNING)  # It would print a line for each of 300 files.


class UnavailableError(InputError):
    """A source cannot be had. The message says how to get it."""


@dataclass(frozen=True)
class Library:
    """Where files are looked for: `folder/<source>/<upstream path>` first, then upstream if `download` is set."""

    folder: Path | None
    download: bool

    def read(self, source: Source) -> Files:
        hashes = pinned_hashes(source)
        # Many small files are worth fetching at once. `datasets` is not safe in threads.
        with ThreadPoolExecutor(8 if isinstance(source.origin, GitHub) else 1) as pool:
            found = dict(
                zip(hashes, pool.map(lambda path: self._data(source, path, hashes[path]), hashes), strict=True)
            )
        return found | {file.path: self._model_file(source, file) for file in source.model_files}

    def _data(self, source: Source, path: str, expected: str | None) -> bytes:
        origin = source.origin
        local = Path(self.folder or "FOLDER", source.folder, path)
        if self.folder and local.is_file():
            return _checked(local.read_bytes(), expected, local, "Replace it with the unchanged upstream file.")
        advice = _how_to_get(origin, path, local)
        if not self.download:
            raise UnavailableError(f"{source.folder}/{path} is not in {self.folder}. Add --download, or {advice}")
        try:
            return _download(source, path, expected).read_bytes()
        except Exception as error:  # The HTTP clients' and datasets' errors share no narrower base.
            raise UnavailableError(f"{path} did not download ({_brief(error)}). Try again, or {advice}") from error

    def _model_file(self, source: Source, file: ModelFile) -> bytes:
        path = local = Path(self.folder or "FOLDER", source.folder, file.path)
        advice = f"Save {file.path} of the Hub model {file.repository} as {local}."
        if not (self.folder and local.is_file()):
            try:
                path = Path(hf_hub_download(file.repository, file.path, revision=file.commit))
            except Exception as error:
                raise UnavailableError(f"{file.path} did not download ({_brief(error)}). {advice}") from error
        return _checked(path.read_bytes(), file.sha256, path, advice)


def pinned_hashes(source: Source) -> dict[str, str | None]:
    """Each of a source's paths with its SHA-256, or with None if no copy of the file has been seen yet."""
    lines = files("agrijev.hub_datasets.sources").joinpath("SHA256SUMS").read_text(encoding="utf-8").splitlines()
    prefix = f"{source.folder}/"
    pins = {line[66:].removeprefix(prefix): line[:64] for line in lines if line.startswith(prefix, 66)}
    hashes: dict[str, str | None] = {}
    for pattern in (*source.origin.paths, *source.notices):
        hashes |= {path: pins.get(path) for path in [p for p in pins if fnmatchcase(p, pattern)] or [pattern]}
    return hashes


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _checked(data: bytes, expected: str | None, name: object, advice: str) -> bytes:
    if expected and (found := sha256(data)) != expected:
        raise UnavailableError(f"{name} has the SHA-256 {found[:12]}, not the pinned {expected[:12]}. {advice}")
    return data


def _address(origin: GitHub, path: str) -> str:
    endpoint = os.environ.get("AGRIJEV_GITHUB_ENDPOINT", "https://raw.githubusercontent.com").rstrip("/")
    return f"{endpoint}/{origin.repository}/{origin.commit}/{quote(path)}"


def _download(source: Source, path: str, expected: str | None) -> Path:
    """Return a file's place in the cache, after downloading it if it is absent or lacks the expected hash."""

    def from_hub(repository: str, target: str, _: object) -> None:
        from datasets import load_dataset  # Slow to import, and a build from a folder does not need it.

        load_dataset(repository, Path(path).parent.name, split="test").to_parquet(target)

    if isinstance(origin := source.origin, GitHub):
        address, version, downloader = _address(origin, path), origin.commit, None
    else:
        address, version, downloader = origin.repository, "hub", from_hub
    cached = cached_assets_path("agrijev", source.folder, version) / path
    return Path(pooch.retrieve(address, expected, cached.name, cached.parent, downloader=downloader))


def _how_to_get(origin: GitHub | HubDataset, path: str, local: Path) -> str:
    if isinstance(origin, GitHub):
        return f"save {_address(origin, path)} as {local}"
    config = Path(path).parent.name
    call = f"run load_dataset({origin.repository!r}, {config!r}, split='test').to_parquet({local.as_posix()!r})"
    return f"{call}. It is gated: first accept its terms on the Hub and run `hf auth login`." if origin.gated else call


def _brief(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
