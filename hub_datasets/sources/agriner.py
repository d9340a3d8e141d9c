"""ORKG AgriNER: typed mentions in the titles of papers."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.declaration import (
    ANNOTATION,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.formats import tagged_sentences
from agrijev.hub_datasets.mentions import locate, tagged_rows, typing_row, word_gap
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import key

ORIGINALS = "original-annotated-data/test/"
IOB = "NCRFpp-input-format/iob/{}-iob.data"


def convert(files: Files) -> Iterator[Row]:
    # The IOB files lose words, even inside mentions, so the test view comes from the original annotations.
    for path, data in files.items():
        if path.startswith(ORIGINALS):
            yield from _original(PurePosixPath(path).stem, data.decode())
    # A third of the test titles are also in train. Having lost words, they would get past the overlap guard.
    test_titles = {key("".join(tokens)) for tokens, _ in tagged_sentences(files[IOB.format("test")])}
    for name, split in (("train", "train"), ("dev", "validation")):
        for number, (tokens, tags) in enumerate(tagged_sentences(files[IOB.format(name)])):
            title = Row("agriner", f"{name}:{number}", language="en", split=split)
            for row in tagged_rows(title, tokens, tags, inventories.AGRINER, word_gap):
                yield row.drop("same as a test text") if key(row.context) in test_titles else row


def _original(name: str, text: str) -> Iterator[Row]:
    title, *lines = (line.strip() for line in text.split("\n") if line.strip())
    entries = [[part.strip() for part in line.split(":", 1)] for line in lines]
    mentions = [mention for _, mention in entries]
    for number, (code, mention) in enumerate(entries):
        row = Row("agriner", f"test:{name}:{number}", title, language="en")
        label = "S" if code == "sol" else code.upper()
        yield typing_row(row, locate(mention, title, mentions), label, inventories.AGRINER)


SOURCE = Source(
    name="agriner",
    folder="agriner",
    credit="D'Souza (2024), ORKG Agri-NER",
    license="CC-BY-SA-4.0",
    supervision=ANNOTATION,
    origin=GitHub(
        "jd-coderepos/contributions-ner-agri",
        "14e6166ff1628b8d16a3aef2a7c06f4ba136726a",
        (f"{ORIGINALS}*.txt", IOB.format("*")),
    ),
    views=(View("agriner"),),
    convert=convert,
)
