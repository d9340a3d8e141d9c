"""Parquet, read and written a batch at a time."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from agrijev.files.formats import RawRow, as_text
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import InputError, show

_BATCH_ROWS = 1024


def read(path: Path, options: ReadOptions) -> Iterator[RawRow]:
    for number, fields in enumerate(_rows(path), 1):
        candidates = fields.get("candidates")
        if isinstance(candidates, dict) and None in candidates.values():
            # A struct has every row's names, so null could be "not offered" or "no definition".
            raise InputError(
                f"{path}, row {number}: the candidates {show(candidates)} include a null. "
                "Store them as a list of names, or a list of {id, name, definition}."
            )
        yield RawRow(number, f"row {number}", fields)


def write(path: Path, columns: Mapping[str, Any], rows: Iterable[Mapping[str, Any]]) -> None:
    schema = pa.schema({name: _arrow_type(kind) if isinstance(kind, set) else kind for name, kind in columns.items()})
    rows = iter(rows)
    with pq.ParquetWriter(path, schema) as writer:
        while batch := list(islice(rows, _BATCH_ROWS)):
            arrays = [_array([row.get(field.name) for row in batch], field.type) for field in schema]
            writer.write_batch(pa.record_batch(arrays, schema=schema))


def column_types(path: Path) -> dict[str, Any]:
    return {field.name: field.type for field in pq.read_schema(path)}


def _rows(path: Path) -> Iterator[dict[str, Any]]:
    try:
        with pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
            if len(set(names := file.schema_arrow.names)) < len(names):
                raise ValueError(f"two of its columns, {show(names)}, have one name")
            for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                yield from batch.to_pylist(maps_as_pydicts="strict")
    except (pa.ArrowException, OSError, KeyError, ValueError, OverflowError) as error:
        raise InputError(f"{path} cannot be read as Parquet: {show(str(error))}. Export it again.") from None


def _arrow_type(kinds: set[type]) -> pa.DataType:
    kinds = kinds - {type(None)}
    if kinds == {bool}:
        return pa.bool_()
    if kinds == {int}:
        return pa.int64()
    return pa.float64() if kinds and kinds <= {int, float} else pa.string()


def _array(values: list[Any], kind: pa.DataType) -> pa.Array:
    if kind == pa.string():
        values = [None if value is None else as_text(value) for value in values]
    elif kind == pa.float64():
        values = [None if value is None else float(value) for value in values]
    return pa.array(values, kind)
