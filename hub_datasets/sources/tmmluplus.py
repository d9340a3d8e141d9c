"""Three TMMLU+ exams in Traditional Chinese. Written from the documented columns; not run on the real files."""

from collections.abc import Iterator

from agrijev.hub_datasets.choices import table_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    HubDataset,
    Source,
    View,
)
from agrijev.hub_datasets.formats import parquet_rows
from agrijev.hub_datasets.rows import Row

SUBJECTS = ("agriculture", "veterinary_pathology", "veterinary_pharmacology")


def convert(files: Files) -> Iterator[Row]:
    for subject in SUBJECTS:
        for number, fields in enumerate(parquet_rows(files[f"{subject}/test.parquet"])):
            yield table_question(f"tmmluplus_{subject}", number, fields)


SOURCE = Source(
    name="tmmluplus",
    folder="tmmluplus",
    credit="Tam et al. (2024), TMMLU+",
    license="see the ikala/tmmluplus card",
    redistributable=False,  # Its terms have not been checked.
    supervision=NATIVE_KEY,
    origin=HubDataset("ikala/tmmluplus", SUBJECTS),
    views=tuple(View(f"tmmluplus_{subject}") for subject in SUBJECTS),
    convert=convert,
)
