"""ORKG AgriNER: typed mentions in the titles of papers."""

import re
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
    test = [
        row
        for path, data in files.items()
        if path.startswith(ORIGINALS)
        for row in _original(PurePosixPath(path).stem, data.decode())
    ]
    yield from test
    # Over a third of the test titles are also in train, where their lost words hide them from the overlap guard.
    lossy = {key("".join(tokens)) for tokens, _ in tagged_sentences(files[IOB.format("test")])}
    whole = [(words, set(words)) for words in map(_words, {row.context for row in test})]
    for name, split in (("train", "train"), ("dev", "validation")):
        for number, (tokens, tags) in enumerate(tagged_sentences(files[IOB.format(name)])):
            text, title = " ".join(tokens), Row("agriner", f"{name}:{number}", language="en", split=split)
            leaks = key(text) in lossy or _is_abridged(_words(text), whole)
            for row in tagged_rows(title, tokens, tags, inventories.AGRINER, word_gap):
                yield row.drop("a test title, but for lost words") if leaks else row


def _words(title: str) -> list[str]:
    return re.findall(r"\w+", title.casefold())


def _is_abridged(words: list[str], titles: list[tuple[list[str], set[str]]]) -> bool:
    """Whether `words` are at least half of some title's words, in their order."""
    distinct = set(words)
    remaining = (iter(title) for title, known in titles if distinct <= known and 2 * len(words) >= len(title))
    return any(all(word in rest for word in words) for rest in remaining)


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
