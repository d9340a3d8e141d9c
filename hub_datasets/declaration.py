"""How a source is declared: where its files are, whose they are, and the function that converts them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from agrijev.hub_datasets.rows import Row

Files = Mapping[str, bytes]

# Supervision: where a gold answer comes from.
ANNOTATION = "source_annotation"
NATIVE_KEY = "native_key"
GENERATED = "generated"
SILVER = "silver"


@dataclass(frozen=True)
class GitHub:
    """Files at one commit. `paths` are glob patterns over `sources/SHA256SUMS`, or paths that have no hash yet."""

    repository: str
    commit: str
    paths: tuple[str, ...]


@dataclass(frozen=True)
class HubDataset:
    """The test split of each config, which the converter gets as `<config>/test.parquet`."""

    repository: str
    configs: tuple[str, ...]
    gated: bool = False

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(f"{config}/test.parquet" for config in self.configs)


@dataclass(frozen=True)
class ModelFile:
    """A file of a Hub model that a converter needs beside the data."""

    repository: str
    commit: str
    path: str
    sha256: str


@dataclass(frozen=True)
class View:
    """A config of the built dataset, with the paper's counts for its main split where the paper states them."""

    name: str
    paper_records: int | None = None
    paper_groups: int | None = None
    split: str = "test"


@dataclass(frozen=True)
class Source:
    """One upstream resource. `convert` is pure: it gets each file's bytes by upstream path and yields rows.

    A source with `stands_in_for` is used only when that source cannot be had. `partial` says why its views are not
    the paper's. `notices` are licence texts that must travel with the data. `agrijev publish` leaves out a source that
    is not `redistributable`.
    """

    name: str
    folder: str
    credit: str
    license: str
    supervision: str
    origin: GitHub | HubDataset
    views: tuple[View, ...]
    convert: Callable[[Files], Iterable[Row]]
    partial: str = ""
    stands_in_for: str = ""
    notices: tuple[str, ...] = ()
    redistributable: bool = True
    model_files: tuple[ModelFile, ...] = ()
