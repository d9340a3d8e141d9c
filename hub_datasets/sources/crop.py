"""The CROP benchmark, in its own option order and in another."""

import io
from collections.abc import Iterator
from dataclasses import replace

import openpyxl

from agrijev.hub_datasets.choices import table_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import key, shuffled
from agrijev.modeling_agrijev.records import Record

PATH = "Benchmark/benchmark.xlsx"
ORIGIN = GitHub("RenqiChen/The_Crop", "ec50270de0bd9581bb5d3579821a67fd76af168d", (PATH,))


def convert(files: Files) -> Iterator[Row]:
    header, *lines = openpyxl.load_workbook(io.BytesIO(files[PATH]), read_only=True).worksheets[0].values
    for line in lines:
        fields = dict(zip(header, line, strict=True))
        # The paper's rule (appendix A). It ignores signs and decimal points, so the rows that it drops are valid.
        row = table_question("crop", fields["id"], fields, ("Question", *"ABCD", "Answer"), distinct_by=key)
        yield row
        yield replace(row, view="crop_reordered", records=tuple(_reordered(record, row.id) for record in row.records))


def _reordered(record: Record, seed: str) -> Record:
    """The same candidates, with their ids, in an order that is never the original one."""
    candidates = record.candidates
    while candidates == record.candidates:
        seed += "+"
        candidates = tuple(shuffled(candidates, seed, lambda candidate: candidate.id))
    return replace(record, candidates=candidates)


SOURCE = Source(
    name="crop",
    folder="crop",
    credit="Zhang et al. (2024), CROP",
    license="CC-BY-NC-4.0",
    supervision=NATIVE_KEY,
    origin=ORIGIN,
    views=(View("crop", 5_043, 5_033), View("crop_reordered", 5_043, 5_033)),
    convert=convert,
)
