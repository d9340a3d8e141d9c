"""What is timed: the records of each workload, built in or from a file."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import yaml

from agrijev.files.rows import EXAM_QUESTION, read_rows
from agrijev.modeling_agrijev.records import InputError, Record, Task
from agrijev.systems import WARM_UPS

REPORT_TOKENS, LONG_TOKENS = 700, 16_000
TRAINING_BATCH = 16


@dataclass(frozen=True)
class Workload:
    """Each of `requests` is given to a method in one call."""

    name: str
    title: str
    requests: Sequence[Sequence[Record]]
    warm_ups: Sequence[Record] = ()


def _built_in() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("workload.yaml").read_bytes())


def read_records(path: Path | None) -> list[Record]:
    """The records in a file or, without one, the built-in texts with their 27 candidates."""
    if path:
        return [row.record for row in read_rows(path) if row.record]
    return list(map(Task.parse_question(_built_in()).record, _built_in()["texts"]))


def spread(items: Sequence[Any], count: int) -> list[Any]:
    """At most `count` of `items`, evenly spaced."""
    count = min(count, len(items))
    return [items[number * len(items) // count] for number in range(count)]


def _distinct(path: Path | None, count: int, option: str) -> list[Record]:
    records = list({record.state: record for record in read_records(path)}.values())
    if len(records) < count:
        raise InputError(f"this needs {count} different texts, and has {len(records)}. {option}.")
    return spread(records, count)


def latency(path: Path | None, texts: int) -> Workload:
    records = _distinct(path, WARM_UPS + texts, f"Lower --texts, which is {WARM_UPS} fewer")
    title = f"{texts} texts, {len(records[0].candidates)} candidates, batch 1, {WARM_UPS} warm-ups"
    return Workload("latency", title, [[record] for record in records[WARM_UPS:]], records[:WARM_UPS])


def table(path: Path | None, rows: int, name: str = "table") -> Workload:
    """Built-in rows have their words shuffled, so that they share no more than real ones."""
    if path:
        records = _distinct(path, rows, "Lower --rows")
    else:
        rng, records = random.Random(0), []
        for record in islice(cycle(read_records(None)), rows):
            words = record.state.split()
            records.append(replace(record, state=" ".join(rng.sample(words, len(words)))))
    return Workload(name, f"{rows:,} rows, {len(records[0].candidates)} candidates", [records])


def exam(path: Path | None, texts: int) -> Workload:
    if path:
        records = read_records(path)
    else:
        asked = {"question": EXAM_QUESTION, "ordered": True}
        records = [Record.parse(asked | {"state": s, "candidates": c}) for s, c in _built_in()["exam"].items()]
    records = spread(records, texts)
    return Workload("exam", f"{len(records)} questions, each with its own options", [records])


def _about_a_report(tokenizer: Any, tokens: int) -> list[Record]:
    sentences, text = cycle(_built_in()["texts"]), ""
    while tokens > 0:
        text += (sentence := " " + next(sentences))
        tokens -= len(tokenizer.encode(sentence, add_special_tokens=False))
    asked = {"state": text.strip(), "candidates": ["yes", "no"]}
    return [Record.parse(asked | {"question": question}) for question in _built_in()["questions"]]


def questions(tokenizer: Any) -> Workload:
    records = _about_a_report(tokenizer, REPORT_TOKENS)
    return Workload("questions", f"one text of {REPORT_TOKENS} tokens, {len(records)} questions", [records])


def long(tokenizer: Any) -> Workload:
    return Workload("long", f"one text of {LONG_TOKENS:,} tokens", [_about_a_report(tokenizer, LONG_TOKENS)[:1]])


def training(path: Path | None) -> Workload:
    records = _distinct(path, TRAINING_BATCH, "Give more")
    records = [replace(record, gold=record.gold or record.candidates[0].id) for record in records]
    return Workload(
        "training", f"an update of {len(records)} records, {len(records[0].candidates)} candidates", [records]
    )


def start_up() -> Workload:
    return Workload("start-up", "a new process, to its first answer among 27 candidates", [read_records(None)[:1]])
