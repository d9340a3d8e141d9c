"""Turning exam questions into records (paper, section 3.1 and appendix D.1)."""

import string
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import chinese_or_english
from agrijev.modeling_agrijev.records import Candidate, Record

QUESTION = "Select the correct answer from the supplied options."
YES_NO = (Candidate("yes", "yes"), Candidate("no", "no"))


def yes_or_no(state: str, question: str, answer: bool) -> Record:
    return Record(state, question, YES_NO, ordered=True, gold="yes" if answer else "no")


def exam_question(
    view: str,
    row_id: str,
    stem: object,
    options: Sequence[object],
    answers: Collection[str],
    *,
    multi_select: bool = False,
    distinct_by: Callable[[str], str] | None = None,
) -> Row:
    """One record for a single-choice question, or one yes/no record for each option of a multi-select one.

    `answers` are option letters. With `distinct_by`, a question is dropped if that makes two options equal.
    """
    state, texts = _cell(stem), [_cell(option) for option in options]
    letters = string.ascii_uppercase[: len(texts)]
    by_letter = dict(zip(letters, texts, strict=True))
    task = "multi_select" if multi_select else "single_choice"
    row = Row(view, row_id, state, task=task, language=chinese_or_english(state))
    if not state:
        return row.drop("empty question")
    if not all(texts):
        return row.drop("empty option")
    if distinct_by and len(set(map(distinct_by, texts))) < len(texts):
        return row.drop("duplicate options")
    if not answers or not set(answers) <= set(letters) or (len(answers) > 1 and not multi_select):
        return row.drop("no usable key")
    if multi_select:
        return replace(row, records=_option_decisions(state, by_letter, answers))
    candidates = tuple(Candidate(_option_id(letter), text) for letter, text in by_letter.items())
    (answer,) = answers
    return replace(row, records=(Record(state, QUESTION, candidates, ordered=True, gold=_option_id(answer)),))


def table_question(
    view: str,
    row_id: object,
    fields: Mapping[str, Any],
    columns: Sequence[str] = ("question", "A", "B", "C", "D", "answer"),
    distinct_by: Callable[[str], str] | None = None,
) -> Row:
    """A single-choice question from a table whose `columns` are the stem, the options and the key's letter."""
    stem, *options, answer = (fields[column] for column in columns)
    return exam_question(view, str(row_id), stem, options, [_cell(answer).upper()], distinct_by=distinct_by)


def _option_decisions(stem: str, options: Mapping[str, str], answers: Collection[str]) -> tuple[Record, ...]:
    # Every decision sees all the options, as an examinee would, so the decisions also share their state.
    state = "\n".join([stem, *(f"{letter}. {text}" for letter, text in options.items())])
    return tuple(
        yes_or_no(state, f"One or more options are correct. Is this one of them? {letter}. {text}", letter in answers)
        for letter, text in options.items()
    )


def _option_id(letter: str) -> str:
    return f"option_{letter.lower()}"


def _cell(value: object) -> str:
    return "" if value is None else str(value).strip()
