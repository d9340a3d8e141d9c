"""AgriCHN: Chinese sentences with BIO tags over 27 classes. Its three splits are pooled and split again by group."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.declaration import (
    ANNOTATION,
    Files,
    GitHub,
    Source,
)
from agrijev.hub_datasets.formats import tagged_sentences
from agrijev.hub_datasets.mentions import tagged_rows
from agrijev.hub_datasets.partition import ASSERTION, BIO, OWN_SPLIT, TRAINING, TYPING, UNSPLIT
from agrijev.hub_datasets.rows import Row


def convert(files: Files) -> Iterator[Row]:
    for path, data in files.items():
        for number, (characters, tags) in enumerate(tagged_sentences(data)):
            sentence = Row(TYPING.name, f"{PurePosixPath(path).stem}:{number}", language="zh", split=UNSPLIT)
            yield from tagged_rows(sentence, characters, tags, inventories.AGRICHN, lambda text, character: "")


SOURCE = Source(
    name="agrichn",
    folder="agrichn",
    credit="Houxx (2026), AgriCHN-2023",
    license="CC-BY-4.0",  # From the dataset's Hub card, as the paper reports it. The repository has no licence file.
    supervision=ANNOTATION,
    origin=GitHub("SleeperZLX/AgriCHN-2023", "ac53758e4a1e48e8e315edd87396df387cf1e664", ("dataset/*.txt",)),
    views=(TYPING, ASSERTION, BIO, TRAINING),
    convert=convert,
    partial=OWN_SPLIT,
)
