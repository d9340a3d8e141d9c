"""Ag-valuate: graded relevance of passages to growers' questions."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from tokenizers.decoders import WordPiece

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.declaration import (
    ANNOTATION,
    Files,
    GitHub,
    ModelFile,
    Source,
    View,
)
from agrijev.hub_datasets.rows import Row
from agrijev.modeling_agrijev.records import Task

FEATURES = "data/feature_json/agask_question_train/run-bm25-agask_questions-train_not50.res.group-sampled.json"
# The passages are released only as ids in BERT's uncased vocabulary, which this model carries unchanged.
VOCABULARY = ModelFile(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "vocab.txt",
    "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
)


def convert(files: Files) -> Iterator[Row]:
    passages = _passages(files)
    questions = {
        topic: question.strip()
        for path, data in files.items()
        if path.startswith("data/queries/")
        for topic, question in csv.reader(io.StringIO(data.decode(), newline=""))
    }
    judgments = [
        (f"{PurePosixPath(path).stem}:{number}", *line.split())
        for path, data in files.items()
        if path.startswith("data/qrels/")
        for number, line in enumerate(data.decode().splitlines())
    ]
    grades = defaultdict(set)
    for _, topic, _, passage, grade in judgments:
        grades[topic, passage].add(grade)
    seen = set()
    for row_id, topic, _, passage, grade in judgments:
        row = Row("agvaluate", row_id, passages.get(passage, ""), task="relevance", language="en", document=topic)
        if not row.context:
            yield row.drop("the passage's text is not released")
        elif topic not in questions:
            yield row.drop("the question's text is not released")
        elif len(grades[topic, passage]) > 1:
            yield row.drop("conflicting labels")
        elif grade not in inventories.AGVALUATE:
            yield row.drop("not graded")
        elif (topic, passage) in seen:
            yield row.drop("repeat of an earlier row")
        else:
            seen.add((topic, passage))
            question = f"How relevant is the passage to this question? {questions[topic]}"
            task = Task(question, tuple(inventories.AGVALUATE.values()), ordered=True)
            yield replace(row, records=(task.record(row.context, inventories.AGVALUATE[grade].id),))


def _passages(files: Files) -> dict[str, str]:
    vocabulary, decoder = files[VOCABULARY.path].decode().split("\n"), WordPiece()
    return {
        item["pid"]: decoder.decode([vocabulary[token] for token in item["passage"]])
        for query in map(json.loads, files[FEATURES].splitlines())
        for item in (*query["pos"], *query["neg"])
    }


SOURCE = Source(
    name="agvaluate",
    folder="agvaluate",
    credit="Koopman et al. (2022), Ag-valuate",
    license="CC-BY-SA-4.0",
    supervision=ANNOTATION,
    origin=GitHub(
        "ielab/agvaluate", "4312b736b6447c1f101d50debdb44b8594fec9e6", ("data/qrels/*", "data/queries/*", FEATURES)
    ),
    views=(View("agvaluate"),),
    convert=convert,
    partial="only pairs whose passage can be decoded from token ids: lower-case, and skewed to relevant",
    model_files=(VOCABULARY,),
)
