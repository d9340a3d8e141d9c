"""Which column holds the text, the label and an exam's options."""

import re
import string
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from agrijev.files.names import fold, suggest
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import TASK_FIELDS, InputError, show

_TEXT = ("state", "text", "texts", "message", "messages", "sentence", "文本", "内容", "消息", "留言")
_QUESTION = ("question", "问题", "题目", "題目")
_ANSWER = ("answer", "答案")
_LABELS = ("gold", "label", "category", "class", "标签", "类别", *_ANSWER)
_OPTION = re.compile(r"(?:(?:option|choice|选项|選項)[ _]?)?([a-z])")
_REPEAT = re.compile(r" \(\d+\)$")  # How `tables` tells columns of one name apart.


@dataclass(frozen=True)
class Columns:
    """The column for each part of a record. `exam` maps letters to columns, and `own` the fields of a task."""

    text: str
    label: str | None
    exam: dict[str, str]
    own: dict[str, str]


def is_header(cells: Sequence[str], options: ReadOptions) -> bool:
    """Whether these cells name a column of texts."""
    wanted = (*_TEXT, *_QUESTION) if options.text_column is None else (fold(options.text_column),)
    return any(fold(cell) in wanted for cell in cells)


def find_text(names: Sequence[str], given: str | None) -> str:
    if given is not None:
        return require(names, given, "--text-column")
    found, questions = _matching(names, _TEXT), _matching(names, _QUESTION)
    if _matching(names, ["candidates"]):
        found = _matching(names, ["state"]) or found
    elif _exam(names):
        found = _matching(names, ["state"]) or questions or found
    elif _matching(names, ["state"]) and "state" not in names:  # In a farm table, "State" is often a place.
        found += questions
    elif not found:
        beside_label = len(names) == 2 and _matching(names, _LABELS)
        found = questions or [name for name in names if beside_label and fold(name) not in ("id", *_LABELS)]
    if len(found) > 1:
        raise InputError(f"the text could be in any of {show(found)}. Choose one with --text-column.")
    if not found:
        raise InputError(
            f"no column among {show(list(names))} is called 'state', 'text' or 'message'. "
            "Name the one with the texts with --text-column, or add a header row if there is none."
        )
    return found[0]


def find_label(names: Sequence[str]) -> str:
    """The column of labels in a file that must have one."""
    found = _matching(names, ["gold"]) or _matching(names, _LABELS) or _matching(names, ["labels"])
    if not found and "choice" in names:
        raise InputError(
            "there is no column of labels, and 'choice' holds a model's answers. If you have checked and corrected "
            "every one, add --label-column choice. Otherwise put the ones that you are sure of in a column 'label'."
        )
    if len(found) != 1:
        raise InputError(f"say which of the columns {show(found or list(names))} has the labels, with --label-column.")
    return found[0]


def find_columns(names: Sequence[str], text: str, label: str | None, may_be_exam: bool) -> Columns:
    """Complete the columns of one row. In JSON they can differ from row to row."""
    text = require(names, text, "--text-column")
    others = [name for name in names if name != text]
    own = {}
    if fold(text) == "state" or _matching(others, ["candidates"]):
        own = {field: name for field in TASK_FIELDS if (name := _only(others, [field]))}
    exam = _exam(others) if may_be_exam and "candidates" not in own else {}
    absent, after = (chr(ord("A") + len(exam) + step) for step in (0, 1))
    if exam and after in _letters(others):
        raise InputError(f"the option columns skip {absent}. Add that column, or rename the ones after it.")
    for name in exam.values():
        _only(others, [fold(name)])
    if label is None:
        label = _only(others, ["gold"]) or (_only(others, _ANSWER) if exam else None)
    elif label not in names:
        label = _only(others, [fold(label)])
    return Columns(text, label, exam, own)


def require(names: Sequence[str], wanted: str, option: str) -> str:
    found = wanted if wanted in names else _only(names, [fold(wanted)])
    if found is None:
        raise InputError(
            f"there is no column {show(wanted)} among {show(list(names))}.{suggest(wanted, names)} "
            f"Add it, or name another with {option}."
        )
    return found


def _matching(names: Sequence[str], wanted: Collection[str]) -> list[str]:
    return [name for name in names if fold(name) in wanted or _REPEAT.sub("", fold(name)) in wanted]


def _only(names: Sequence[str], wanted: Collection[str]) -> str | None:
    found = _matching(names, wanted)
    if len(found) > 1:
        raise InputError(f"the columns {show(found)} mean the same. Rename all but one.")
    return found[0] if found else None


def _letters(names: Sequence[str]) -> dict[str, str]:
    return {match[1].upper(): name for name in names if (match := _OPTION.fullmatch(fold(name)))}


def _exam(names: Sequence[str]) -> dict[str, str]:
    """The option columns from A on, if there are at least two."""
    letters = _letters(names)
    count = next((i for i, letter in enumerate(string.ascii_uppercase) if letter not in letters), 26)
    return {letter: letters[letter] for letter in string.ascii_uppercase[:count]} if count > 1 else {}
