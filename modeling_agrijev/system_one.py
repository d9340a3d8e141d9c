"""Jev's three kinds of question as records, and decisions as Jev's answers."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from .records import Decision, InputError, Record, Task, join_columns, show

MAX_LEVELS = 10

_UNASKED = {
    "choice": "Which option fits the text?",
    "score": "Which level fits the text?",
    "noul": "Is this true of the text?",
    "x_multi_label": "Which options fit the text?",
}


class RequestError(InputError):
    """`location` is the path to the fault, such as ("questions", "urgency", "criteria")."""

    def __init__(self, location: tuple[Any, ...], problem: str) -> None:
        super().__init__(f"{location[0]}{''.join(f'[{show(step)}]' for step in location[1:])}: {problem}")
        self.location, self.problem = location, problem


@contextmanager
def at(*location: Any) -> Iterator[None]:
    try:
        yield
    except RequestError:
        raise
    except InputError as error:
        raise RequestError(location, str(error)) from None


@dataclass(frozen=True)
class Question:
    kind: str
    criteria: Any
    record: Record

    def answer(self, decision: Decision) -> dict[str, Any]:
        shares = decision.probabilities
        if self.kind == "noul":
            fields: dict[str, Any] = {"noul": shares["yes"]}
        elif self.kind == "x_multi_label":
            fields = {"labels": decision.labels, "probabilities": shares}
        elif self.kind == "choice":
            fields = {
                "choice": decision.choice,
                "probabilities": shares,
                "confidence": choice_confidence([*shares.values()]),
            }
        else:
            fields = {
                "score": sum(level * share for level, share in enumerate(shares.values())),
                "legend": dict(zip(shares, self.criteria, strict=True)),
                "probabilities": shares,
                "confidence": score_confidence([*shares.values()]),
            }
        review = {"x_needs_review": decision.needs_review, "x_review_reason": decision.review_reason}
        return {"type": self.kind} | fields | review


def choice_confidence(shares: Sequence[float]) -> float:
    """Jev's measure of how peaked a distribution is. It is not the chance of being right."""
    chance = 1 / len(shares)
    return 1.0 if len(shares) == 1 else max(0.0, (max(shares) - chance) / (1 - chance))


def score_confidence(shares: Sequence[float]) -> float:
    if len(shares) == 1:
        return 1.0
    likeliest, middle = shares.index(max(shares)), (len(shares) - 1) / 2
    spread = sum(share * abs(level - likeliest) for level, share in enumerate(shares))
    return max(0.0, 1 - spread * len(shares) / sum(abs(level - middle) for level in range(len(shares))))


def read_questions(state: Any, questions: Any, task: Task | None = None) -> dict[str, Question]:
    """Each question by its id. A question is a mapping, or one of the SDK's objects.

    With no `questions`, those of the model's own `task` are asked. An object state supplies that task's text columns.
    """
    with at("state"):
        if task and task.text and isinstance(state, Mapping):
            if absent := [name for name in task.text if name not in state]:
                raise InputError(f"it lacks {show(absent[0])}. This model reads {show(list(task.text))}.")
            cells = {name: state[name] for name in task.text}
            state = join_columns({n: str(c) if isinstance(c, int | float) else _optional(c) for n, c in cells.items()})
        text = Record(_content(state), "", ()).state
    if questions is None and task:
        return {
            name or "answer": Question("x_multi_label" if own.multi_label else "choice", None, own.record(text))
            for name, own in task.questions.items()
        }
    if not isinstance(questions, Mapping) or not questions:
        raise RequestError(("questions",), f"this is {show(questions)}. Map at least one id to a question.")
    read = {}
    for id_, fields in questions.items():
        with at("questions", id_):
            read[id_] = _question(id_, text, fields.model_dump() if hasattr(fields, "model_dump") else fields)
    return read


def _question(id_: str, text: str, fields: Any) -> Question:
    if not isinstance(fields, Mapping):
        raise InputError(f"{show(fields)} is not a question. Give its 'type', 'instructions' and 'criteria'.")
    kind, instructions, criteria = (fields.get(name) for name in ("type", "instructions", "criteria"))
    if not isinstance(kind, str) or kind not in _UNASKED:
        raise RequestError(("questions", id_, "type"), f"this is {show(kind)}. Use one of {list(_UNASKED)}.")
    if unknown := [
        name for name in fields if name not in ("type", "instructions", "criteria") and str(name)[:2] != "x_"
    ]:
        raise InputError(f"there is no field {show(unknown[0])}. Use 'type', 'instructions' and 'criteria'.")
    with at("questions", id_, "instructions"):
        question = _optional(instructions).strip()
    with at("questions", id_, "criteria"):
        candidates = _candidates(kind, criteria)
        if kind == "noul" and not question and not any(candidates.values()):
            raise InputError("a noul question needs instructions, or a description of true or false.")
        task = {"question": question or _UNASKED[kind], "candidates": candidates}
        form = {"ordered": kind == "score", "multi_label": kind == "x_multi_label"}
        return Question(kind, criteria, Record.parse({"state": text} | task | form))


def _candidates(kind: str, criteria: Any) -> Any:
    if kind == "score":
        if not isinstance(criteria, list | tuple) or not 1 <= len(criteria) <= MAX_LEVELS:
            raise InputError(f"this is {show(criteria)}. List up to {MAX_LEVELS} levels, lowest first.")
        return [{"id": str(level), "name": _content(name)} for level, name in enumerate(criteria)]
    if kind == "noul":
        sides = {} if criteria is None else criteria
        if not isinstance(sides, Mapping) or sides.keys() - {"true", "false"}:
            raise InputError(f"this is {show(criteria)}. Describe 'true', 'false' or both, or leave it out.")
        return {"yes": _optional(sides.get("true")), "no": _optional(sides.get("false"))}
    if not isinstance(criteria, Mapping) or not criteria:
        raise InputError(f"this is {show(criteria)}. Map each option's name to its description, or to null.")
    return {name: _optional(description) for name, description in criteria.items()}


def _optional(value: Any) -> str:
    return "" if value is None else _content(value)


def _content(value: Any) -> str:
    if isinstance(value, str):
        return value
    try:
        if isinstance(value, Mapping | list | tuple):
            return json.dumps(value, ensure_ascii=False, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        pass
    raise InputError(f"{show(value)} cannot be read. Give a text, or an object or array of JSON values.")
