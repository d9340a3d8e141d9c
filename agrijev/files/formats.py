"""The file formats. Each is a module with `read` and `write`, imported when a file needs it."""

import datetime
import json
import math
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol, cast

from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import InputError

_WRITTEN = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".xlsx": "workbook",
    ".jsonl": "json_values",
    ".json": "json_values",
    ".parquet": "parquet",
}
_READ = _WRITTEN | {".txt": "delimited", ".tab": "delimited", ".xlsm": "workbook", ".ndjson": "json_values"}
JSON_SUFFIXES = [suffix for suffix, module in _READ.items() if module == "json_values"]


class Sheet(NamedTuple):
    """Where a workbook's rows came from: the sheet's file in the archive, its header's row, and the columns' names."""

    part: str
    header_row: int
    names: list[str]


class RawRow(NamedTuple):
    number: int
    place: str
    fields: dict[str, Any]
    sheet: Sheet | None = None


class Format(Protocol):
    def read(self, path: Path, options: ReadOptions) -> Iterator[RawRow]: ...

    def write(self, path: Path, columns: Mapping[str, Any], rows: Iterable[Mapping[str, Any]]) -> None:
        """`columns` gives each column's Arrow type, or else the set of its values' Python types."""


def format_of(path: Path, *, writing: bool = False) -> Format:
    modules = _WRITTEN if writing else _READ
    if path.suffix.lower() not in modules:
        fix = "End its name with" if writing else "Save it as"
        raise InputError(f"{path} is not in a known format. {fix} one of {', '.join(_WRITTEN)}.")
    return cast(Format, import_module(f"agrijev.files.{modules[path.suffix.lower()]}"))


def require_file(path: Path) -> None:
    if not path.exists():
        raise InputError(f"there is no file {path}. Check the name and the folder.")
    if not path.is_file():
        raise InputError(f"{path} is a folder or a stream. Name one saved file.")


def as_text(value: Any) -> str:
    """A field as the text of one cell. Lists and mappings become JSON."""
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return as_json(value)
    if isinstance(value, bytes):
        return value.hex()
    return value.isoformat() if isinstance(value, datetime.date | datetime.time) else str(value)


def as_json(value: Any) -> str:
    """Strict JSON, in which what is not a finite number is null."""
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, default=as_text)
    except ValueError:
        return as_json(json.loads(json.dumps(value, default=as_text), parse_constant=lambda constant: None))
