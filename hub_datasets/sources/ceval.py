"""Two C-Eval exams. The test split is read by its documented columns, and has not been run on the real files."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import replace

from agrijev.hub_datasets.choices import table_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    GitHub,
    HubDataset,
    Source,
    View,
)
from agrijev.hub_datasets.formats import csv_rows, parquet_rows
from agrijev.hub_datasets.rows import Row

SUBJECTS = ("plant_protection", "veterinary_medicine")
ARCHIVE = "evaluation/ceval/ceval.zip"


def convert(files: Files) -> Iterator[Row]:
    for subject in SUBJECTS:
        for fields in parquet_rows(files[f"{subject}/test.parquet"]):
            yield table_question(f"ceval_{subject}", f"test:{fields['id']}", fields)


def convert_2023(files: Files) -> Iterator[Row]:
    """The 2023 release withholds the test answers, so its validation split stands in."""
    with zipfile.ZipFile(io.BytesIO(files[ARCHIVE])) as archive:
        for subject in SUBJECTS:
            for fields in csv_rows(archive.read(f"val/{subject}_val.csv")):
                yield table_question(f"ceval_{subject}", f"val:{fields['id']}", fields)


SOURCE = Source(
    name="ceval",
    folder="ceval",
    credit="Huang et al. (2023), C-Eval",
    license="CC-BY-NC-SA-4.0",
    supervision=NATIVE_KEY,
    origin=HubDataset("ceval/ceval-exam", SUBJECTS),
    views=tuple(View(f"ceval_{subject}") for subject in SUBJECTS),
    convert=convert,
)
STAND_IN = replace(
    SOURCE,
    name="ceval_val",
    origin=GitHub("hiyouga/LLaMA-Factory", "465ee8119aa489a41bee0b01b3c105a2f3dd137f", (ARCHIVE,)),
    convert=convert_2023,
    partial="the validation split, where the paper uses the test split",
    stands_in_for=SOURCE.name,
)
