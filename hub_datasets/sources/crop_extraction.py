"""CROP's entity and event extractions, which a language model generated."""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.choices import yes_or_no
from agrijev.hub_datasets.declaration import (
    GENERATED,
    SILVER,
    Files,
)
from agrijev.hub_datasets.mentions import locate, typing_row
from agrijev.hub_datasets.partition import ASSERTION, EVENT, OWN_SPLIT, TRAINING, TYPING, UNSPLIT
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.sources import crop
from agrijev.hub_datasets.text import key, shuffled

Extraction = dict[str, list[str]]


def convert_entities(files: Files) -> Iterator[Row]:
    rows = []
    for text, extraction in _extractions(files, TYPING.name):
        pairs = dict.fromkeys((label, mention.strip()) for label in extraction for mention in extraction[label])
        if not pairs:
            rows.append(text.drop("no mention"))
        mentions = [mention for _, mention in pairs]
        for number, (label, mention) in enumerate(pairs):
            span = locate(mention, text.context, mentions)
            row = replace(text, id=f"{text.id}:{number}")
            rows.append(typing_row(row, span, label, inventories.CROP_ENTITIES[text.language]))
    return _without_repeats(rows)


def convert_events(files: Files) -> Iterator[Row]:
    return _without_repeats([_events(text, extraction) for text, extraction in _extractions(files, EVENT.name)])


def _events(text: Row, extraction: Extraction) -> Row:
    """A yes for each recorded type of event and a no for one other type (closed world, paper appendix A)."""
    inventory = inventories.CROP_EVENTS[text.language]
    if not extraction:
        return text.drop("no event type")
    if extraction.keys() - {*inventory, *inventories.NO_EVENT}:
        return text.drop("type outside the inventory")
    order = shuffled(inventory, key(text.context), str)
    absent = [label for label in order if not extraction.get(label)]
    asked = [label for label in inventory if label not in absent[1:]]
    question = "Does the text report an event of this type? {0.name}: {0.definition}"
    records = tuple(yes_or_no(text.context, question.format(inventory[label]), label not in absent) for label in asked)
    return replace(text, task="event", records=records)


def _extractions(files: Files, view: str) -> Iterator[tuple[Row, Extraction]]:
    for path, data in files.items():
        name = PurePosixPath(path).stem
        for number, item in enumerate(json.loads(data)):
            text = re.sub(r"(?s)^[(（](.*)[)）]$", r"\1", item["input"].strip()).strip()
            row = Row(view, f"{name}:{number}", text, language=name[-2:], split=UNSPLIT)
            try:
                extraction = ast.literal_eval(item["output"])
            except (SyntaxError, ValueError):
                yield row.drop("labels do not parse"), {}
            else:
                yield row, extraction


def _without_repeats(rows: list[Row]) -> Iterator[Row]:
    """Some texts were labelled more than once. Keep the first where the labels agree, and none where they differ."""
    answers = defaultdict(set)
    for row in rows:
        if row.records:
            answers[row.records[0].state].add(tuple((record.question, record.gold) for record in row.records))
    seen = set()
    for row in rows:
        if not row.records:
            yield row
        elif len(answers[state := row.records[0].state]) > 1:
            yield row.drop("conflicting labels")
        else:
            yield row.drop("repeat of an earlier row") if state in seen else row
            seen.add(state)


ENTITIES = replace(
    crop.SOURCE,
    name="crop_entities",
    supervision=GENERATED,
    origin=replace(crop.ORIGIN, paths=("dataset/single_turn_QA/*_ner_*.json",)),
    views=(TYPING, ASSERTION, TRAINING),
    convert=convert_entities,
    partial=OWN_SPLIT,
)
EVENTS = replace(
    ENTITIES,
    name="crop_events",
    supervision=SILVER,
    origin=replace(crop.ORIGIN, paths=("dataset/single_turn_QA/*_ee_*.json",)),
    views=(EVENT,),
    convert=convert_events,
)
