"""CMMLU's agronomy exam."""

from collections.abc import Iterator

from agrijev.hub_datasets.choices import table_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.formats import csv_rows
from agrijev.hub_datasets.rows import Row

PATH = "data/test/agronomy.csv"


def convert(files: Files) -> Iterator[Row]:
    for fields in csv_rows(files[PATH]):
        yield table_question("cmmlu_agronomy", fields[""], fields, ("Question", *"ABCD", "Answer"))


SOURCE = Source(
    name="cmmlu",
    folder="cmmlu",
    credit="Li et al. (2023), CMMLU",
    license="CC-BY-NC-SA-4.0",
    supervision=NATIVE_KEY,
    origin=GitHub("haonan-li/CMMLU", "d6e7b716d8ac694f38969a6c0407437d1fded799", (PATH,)),
    views=(View("cmmlu_agronomy"),),
    convert=convert,
)
