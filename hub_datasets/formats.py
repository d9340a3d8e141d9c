"""The upstream file formats that more than one converter reads."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq


def csv_rows(data: bytes) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))


def parquet_rows(data: bytes) -> list[dict[str, Any]]:
    return pq.ParquetFile(pa.BufferReader(data)).read(use_threads=False).to_pylist()


def tagged_sentences(data: bytes) -> Iterator[tuple[list[str], list[str]]]:
    """Tokens and tags from `token<TAB>tag` lines, with a blank line between sentences. A token may be a space."""
    for block in re.split(r"(?:\r?\n){2,}", data.decode().strip("\r\n")):
        pairs = [line.rsplit("\t", 1) for line in re.split(r"\r?\n", block)]
        yield [token for token, _ in pairs], [tag for _, tag in pairs]
