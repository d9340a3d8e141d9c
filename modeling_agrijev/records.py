"""What goes into the model and what comes out: candidates, tasks, records and decisions."""

import reprlib
import string
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

CODES = string.ascii_uppercase + string.ascii_lowercase[:24]  # Paper, appendix D.
MAX_CANDIDATES = 255
MAX_QUESTIONS = 100
NONE = "none"  # The label of a text that fits no candidate, unless a candidate has this id.

_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that show nothing.
_short = reprlib.Repr()
_short.maxstring = 80
_short.maxlist = 12
_short.maxlevel = 2
show = _short.repr


class InputError(ValueError):
    """Something that the user supplied cannot be used. The message names the value and the fix."""


@dataclass(frozen=True)
class Candidate:
    """One possible answer. The model reads `name` and `definition`; results use `id`."""

    id: str
    name: str
    definition: str = ""


@dataclass(frozen=True)
class Task:
    """What to ask of many texts: a question and its candidates, or several named questions.

    `text` names the columns that the model reads. A task with several questions has only those and `named`.

    ```python
    Task.parse({"question": "What is the problem?", "candidates": ["pest", "water"]}).record("Aphids on the beans.")
    ```
    """

    question: str = ""
    candidates: tuple[Candidate, ...] = ()
    ordered: bool = False
    multi_label: bool = False
    text: tuple[str, ...] = ()
    named: tuple[tuple[str, "Task"], ...] = ()

    @property
    def questions(self) -> dict[str, "Task"]:
        """Each question by its name. A lone question's name is empty."""
        return dict(self.named) or {"": replace(self, text=())}

    def to_dict(self) -> dict[str, Any]:
        """The fields from which `parse` makes this task again."""
        text = {"text": list(self.text)} if self.text else {}
        if self.named:
            return text | {"questions": {name: question.to_dict() for name, question in self.named}}
        flags = {name: getattr(self, name) for name in FLAGS}
        return text | {"question": self.question, "candidates": list(map(asdict, self.candidates))} | flags

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Task":
        """Read `text`, and either `questions` or `question` (or `instructions`), `candidates` and the flags."""
        text = fields.get("text") or ()
        columns = tuple(_label(name, "a text column") for name in (text if isinstance(text, list | tuple) else [text]))
        if fields.get("questions") is None:
            return replace(cls.parse_question(fields), text=columns)
        if beside := [name for name in TASK_FIELDS if fields.get(name) is not None]:
            raise InputError(f"{beside[0]!r} stands beside 'questions'. Indent it under one question's name.")
        questions = fields["questions"]
        if not isinstance(questions, Mapping) or not 1 <= len(questions) <= MAX_QUESTIONS:
            raise InputError(
                f"'questions' is {show(questions)}. Give 1 to {MAX_QUESTIONS} questions, each under a name."
            )
        named = []
        for name, question in questions.items():
            try:
                if not isinstance(question, Mapping) or question.keys() - set(TASK_FIELDS):
                    raise InputError(f"it is {show(question)}. Give only {', '.join(TASK_FIELDS)}.")
                named.append((_label(name, "its name"), cls.parse_question(question)))
            except InputError as error:
                raise InputError(f"the question {show(name)}: {error}") from None
        return cls(text=columns, named=tuple(named))

    @classmethod
    def parse_question(cls, fields: Mapping[str, Any]) -> "Task":
        """Read one question, ignoring every other field."""
        question = fields.get("question")
        if question is None:
            question = fields.get("instructions")
        if question is None or not _text(question, "question").strip():
            raise InputError("there is no question. Add a 'question' that says what to decide.")
        flags = {name: fields.get(name) for name in FLAGS}
        for name, value in flags.items():
            if not isinstance(value, bool | None):
                raise InputError(f"{name!r} is {show(value)}. Use true or false.")
        return cls(
            question, parse_candidates(fields.get("candidates")), bool(flags["ordered"]), bool(flags["multi_label"])
        )

    def record(self, state: str, gold: Any = None) -> "Record":
        """Ask this task's one question of one text."""
        if self.named:
            raise InputError(f"the task has the questions {show(list(self.questions))}. Use Classifier.annotate.")
        return Record(state, self.question, self.candidates, self.ordered, gold, self.multi_label)


@dataclass(frozen=True)
class Record:
    """One decision to make (paper, section 3.1).

    `gold` is a candidate id, "none" for a text that fits no candidate, or a tuple of ids if several may apply
    (`multi_label`). It never reaches the prompt.
    """

    state: str
    question: str
    candidates: tuple[Candidate, ...]
    ordered: bool = False
    gold: Any = None
    multi_label: bool = field(default=False, repr=False)

    def __post_init__(self) -> None:
        _text(self.state, "state")
        if self.gold is not None:
            ids = [candidate.id for candidate in self.candidates]
            for gold in self.gold if self.multi_label else [self.gold]:
                if gold not in ids and (gold != NONE or self.multi_label):
                    raise InputError(f"the gold answer {show(gold)} is not a candidate id. Use one of {show(ids)}.")

    @property
    def fits_none(self) -> bool:
        """Whether the text is labelled as fitting no candidate."""
        return self.gold == NONE and all(candidate.id != NONE for candidate in self.candidates)

    @property
    def task(self) -> Task:
        return Task(self.question, self.candidates, self.ordered, self.multi_label)

    def single_choices(self) -> list["Record"]:
        """This record or, if several candidates may apply, one yes/no record for each."""
        if not self.multi_label:
            return [self]
        records = []
        for candidate in self.candidates:
            meaning = candidate.name + (
                "" if candidate.definition in ("", candidate.name) else f": {candidate.definition}"
            )
            sides = Candidate("yes", "yes", meaning), Candidate("no", "no", "only other things")
            gold = None if self.gold is None else "yes" if candidate.id in self.gold else "no"
            question = f'{self.question} Does any part of the text fit "{candidate.name}"?'
            records.append(Record(self.state, question, sides, gold=gold))
        return records

    @classmethod
    def parse(cls, fields: Mapping[str, Any], task: Task | None = None) -> "Record":
        """Read a record, taking from `task` what it leaves out. Other fields are the caller's own metadata."""
        if not isinstance(fields, Mapping):
            raise InputError(f"{show(fields)} is not a record. Give 'state', 'question' and 'candidates' by name.")
        if fields.get("state") is None:
            raise InputError(f"there is no 'state' among {show(list(fields))}. Put the text to judge in 'state'.")
        own = {key: fields[key] for key in TASK_FIELDS if fields.get(key) is not None}
        if task is None:
            task = Task.parse_question(own)
        elif own:
            inherited = {"instructions": task.question, "candidates": task.candidates}
            task = Task.parse_question(inherited | {name: getattr(task, name) for name in FLAGS} | own)
        gold = fields.get("gold")
        if gold is not None and task.multi_label:
            gold = tuple(_label(each, "gold") for each in (gold if isinstance(gold, list | tuple) else [gold]))
        elif gold is not None:
            gold = _label(gold, "gold")
        return task.record(fields["state"], gold)


@dataclass(frozen=True)
class Decision:
    """The likeliest candidate's id, and every candidate's probability and logit by id, in the order given.

    For a multi-label record, `labels` lists the ids that apply. Each probability and log-odds then stands alone.
    `none_score` is the logit of "none of these", if the model's layout offers it.
    """

    choice: str
    probabilities: dict[str, float]
    scores: dict[str, float]
    review_reason: str | None = None
    labels: list[str] | None = None
    none_score: float | None = None

    @property
    def needs_review(self) -> bool:
        """Whether a person should check this decision. `review_reason` says why."""
        return self.review_reason is not None

    def matches(self, gold: Any) -> bool:
        """Whether the choice, or the whole set of labels, is the right answer `gold`."""
        return self.choice == gold if self.labels is None else set(self.labels) == set(gold)


FLAGS = ("ordered", "multi_label")
TASK_FIELDS = ("question", "instructions", "candidates", *FLAGS)


def join_columns(cells: Mapping[str, str]) -> str:
    """The text that the model reads of a row: its one cell or, of several, each that is not blank under its name."""
    if len(cells) == 1:
        return next(iter(cells.values()))
    lines = (
        f"{' '.join(name.casefold().split())}: {cell.strip()}" for name, cell in cells.items() if not is_blank(cell)
    )
    return "\n".join(lines)


def is_blank(text: str) -> bool:
    """Whether a text has nothing visible in it."""
    return all(unicodedata.category(each)[0] in "CMZ" or each in _FILLERS for each in text)


def parse_candidates(given: Any) -> tuple[Candidate, ...]:
    """Read a list of `{id, name, definition}`, a list of names, or a mapping of name to definition."""
    if isinstance(given, Mapping):
        given = [{"name": name, "definition": definition} for name, definition in given.items()]
    if isinstance(given, str | bytes) or not isinstance(given, Sequence | None):
        raise InputError(f"'candidates' is {show(given)}. Give a list of names, or a mapping of name to definition.")
    if not given:
        raise InputError("there are no candidates. List the possible answers under 'candidates'.")
    if len(given) > MAX_CANDIDATES:
        raise InputError(
            f"there are {len(given)} candidates and the limit is {MAX_CANDIDATES}. "
            "Group them, and decide the group first and its member second."
        )
    candidates: dict[str, Candidate] = {}
    for candidate in map(_candidate, given):
        if candidate.id in candidates:
            raise InputError(f"the candidate id {show(candidate.id)} appears twice. Give each candidate its own id.")
        candidates[candidate.id] = candidate
    return tuple(candidates.values())


def _candidate(given: Any) -> Candidate:
    if isinstance(given, Candidate):
        return given
    fields = given if isinstance(given, Mapping) else {"name": given}
    if unknown := fields.keys() - {"id", "name", "definition"}:
        raise InputError(
            f"a candidate has the field {show(min(unknown, key=str))}. Use only 'id', 'name' and 'definition'."
        )
    id_, name, definition = fields.get("id"), fields.get("name"), fields.get("definition")
    name = _label(id_ if name is None else name, "a candidate's name")
    return Candidate(
        name if id_ is None else _label(id_, "a candidate's id"),
        name,
        "" if definition is None else _text(definition, f"the definition of {show(name)}"),
    )


def _label(value: Any, what: str) -> str:
    label = str(value) if type(value) is int else value
    if label is None or not _text(label, what).strip():
        raise InputError(f"{what} is empty. Fill it in.")
    return label


def _text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{what} is {show(value)}, which is not text. Put it in quotes.")
    try:
        value.encode()
    except UnicodeEncodeError as error:
        broken = ascii(value[error.start])
        raise InputError(f"{what} holds half of a character, {broken}. Remove it or export the text again.") from None
    return value
