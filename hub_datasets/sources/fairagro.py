"""FAIRagro NER: typed mentions in research datasets' metadata, in English and German."""

import ast
from collections.abc import Iterator

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.declaration import (
    ANNOTATION,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.formats import csv_rows
from agrijev.hub_datasets.mentions import tagged_rows, word_gap
from agrijev.hub_datasets.rows import Row

PATH = "data/Corpus/dataset_files/test_sentence_corpus.csv"


def convert(files: Files) -> Iterator[Row]:
    for fields in csv_rows(files[PATH]):
        # `Language` was detected automatically, and names other languages for short English sentences.
        language = "de" if fields["Language"] == "de" else "en"
        sentence = Row("fairagro", fields["sentence_id"], language=language, document=fields["file_name"])
        tokens, tags = ast.literal_eval(fields["Tokens"]), ast.literal_eval(fields["Labels"])
        yield from tagged_rows(sentence, tokens, tags, inventories.FAIRAGRO, word_gap)


SOURCE = Source(
    name="fairagro",
    folder="fairagro",
    credit="Abdelmalak et al. (2025), FAIRagro NER",
    license="CC-BY-4.0",
    supervision=ANNOTATION,
    origin=GitHub("fairagro/pilot-uc-textmining-metadata", "c42c0ded120887e06f9b655d938f8a9c2b1413ff", (PATH,)),
    views=(View("fairagro"),),
    convert=convert,
)
