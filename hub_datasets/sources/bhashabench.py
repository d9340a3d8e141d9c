"""BhashaBench-Krishi in English, for training. Written from the documented columns; not run on the real file."""

from collections.abc import Iterator
from dataclasses import replace

from agrijev.hub_datasets.choices import table_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    HubDataset,
    Source,
)
from agrijev.hub_datasets.formats import parquet_rows
from agrijev.hub_datasets.partition import TRAINING
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import key

COLUMNS = ("question", "option_a", "option_b", "option_c", "option_d", "correct_answer")


def convert(files: Files) -> Iterator[Row]:
    seen = set()
    for number, fields in enumerate(parquet_rows(files["English/test.parquet"])):
        row = replace(table_question(TRAINING.name, number, fields, COLUMNS, distinct_by=key), split="train")
        for record in row.records:
            # The paper keeps 12,242 questions in 12,111 groups, so a stem alone does not make a duplicate.
            question = key(record.state), frozenset(key(candidate.name) for candidate in record.candidates)
            if question in seen:
                row = row.drop("duplicate question")
            seen.add(question)
        yield row


SOURCE = Source(
    name="bhashabench",
    folder="bhashabench",
    credit="Devane et al. (2025), BhashaBench-Krishi",
    license="CC-BY-4.0",
    redistributable=False,  # It is gated.
    supervision=NATIVE_KEY,
    origin=HubDataset("bharatgenai/BhashaBench-Krishi", ("English",), gated=True),
    views=(TRAINING,),
    convert=convert,
)
