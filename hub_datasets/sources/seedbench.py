"""Five SeedBench tasks: single-choice and multi-select questions, with and without a passage, and topics."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from agrijev.hub_datasets.choices import exam_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import chinese_or_english
from agrijev.modeling_agrijev.records import Task

PAPER_RECORDS = {"1-1": 354, "1-2": 1_164, "3-1": 264, "3-2": 808, "3-5": 279}
MULTI_SELECT = ("1-2", "3-2")


def convert(files: Files) -> Iterator[Row]:
    for path, data in files.items():
        task = PurePosixPath(path).stem
        for number, item in enumerate(json.loads(data)):
            row = Row(_view(task), str(number))
            if re.search("正确答案|correct answer", item["question"], re.IGNORECASE):
                yield row.drop("the question may state its answer")
            elif task == "3-5":
                yield _topic(row, item["instruction"], item["question"].strip(), item["answer"])
            else:
                yield _choice(row, item["question"].strip(), item["answer"], task in MULTI_SELECT)


def _choice(row: Row, question: str, answer: str, multi_select: bool) -> Row:
    parts = re.fullmatch(r"((?s:.*))\n\s*A\.(.*)\n\s*B\.(.*)\n\s*C\.(.*)\n\s*D\.(.*)", question)
    if parts is None:
        return row.drop("the last four lines are not options A to D")
    stem, *options = parts.groups()
    return exam_question(row.view, row.id, stem, options, set(re.findall(r"\w", answer)), multi_select=multi_select)


def _topic(row: Row, instruction: str, text: str, answer: str) -> Row:
    """The instruction's first line asks the question and its bullets name the classes."""
    topics = re.findall(r"(?m)^- (.+)$", instruction)
    task = Task.parse({"question": instruction.splitlines()[0], "candidates": topics, "ordered": True})
    records = (task.record(text, answer),)
    return replace(row, context=text, records=records, task="topic", language=chinese_or_english(text))


def _view(task: str) -> str:
    return f"seedbench_{task.replace('-', '_')}"


SOURCE = Source(
    name="seedbench",
    folder="seedbench",
    credit="Ying et al. (2025), SeedBench",
    license="GPL-3.0",
    supervision=NATIVE_KEY,
    origin=GitHub(
        "open-sciencelab/SeedBench", "fa123921abe0f5956b2435956dec91eb631eb8f1", ("sft_model_eval/zero-shot/*.json",)
    ),
    views=tuple(View(_view(task), records) for task, records in PAPER_RECORDS.items()),
    convert=convert,
)
