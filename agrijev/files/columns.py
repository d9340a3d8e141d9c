"""Which column holds the text, the label and an exam's options."""

import re
import string
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from agrijev.files.names import fold, suggest
from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import FLAGS, TASK_FIELDS, InputError, is_blank, show

# The name of a column that scoring added. Each later scoring puts another "previous_" in front.
RESULT = re.compile(r"(?s)(?:previous_)*(?:.+\.)?(choice|probability|probabilities|needs_review|review_reason|p\(.*\))")

_TEXT = ("text", "texts", "message", "messages", "sentence", "文本", "内容", "消息", "留言")
_QUESTION = ("question", "问题", "题目", "題目")
_ANSWER = ("answer", "答案")
_LABELS = ("gold", "label", "category", "class", "标签", "类别", *_ANSWER)
_BOOKKEEPING = ("id", "question_id", "group", "split", "license", "labels", "column 1", "instructions", *FLAGS)
_DESCRIBES_TEXTS = re.compile(
    r"(\w+ )?\w*(body|comment|complaint|content|description|enquiry|feedback|input|inquiry|message|note|observation"
    r"|query|queries|question|remark|reply|report|response|review|sms|symptom|text|transcript|tweet)s?"
    r"|描述|反馈|评论|备注"
)
_NO_WORDS = re.compile(r"[\W\d_]*|(?=.*\d)[A-Za-z\d_:./+#-]+")  # Signs, numbers, dates and codes such as F1.
_SENTENCE = re.compile(r"\w\w\w[.!?]\s*$|[。！？]|(\S+\s+){6}")  # No place's name is like this.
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
    wanted = ("state", *_TEXT, *_QUESTION) if options.text_column is None else (fold(options.text_column),)
    return any(fold(cell) in wanted for cell in cells)


def is_surely_header(cells: Sequence[str]) -> bool:
    """Whether these cells name a column such as `id` or `label`, as neither a title nor a row of data would."""
    return bool(_matching(cells, ["id", "group", "split", "gold", "label", "labels", "candidates"]))


def describes_texts(name: str) -> bool:
    """Whether `name`, such as "Farmer complaint", could head a column of texts. That is too little to choose one."""
    return bool(_DESCRIBES_TEXTS.fullmatch(fold(name)))


def sample_of(rows: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Each column's first value with words, or else its first that is not blank."""
    sample: dict[str, Any] = {}
    for fields in rows:
        for name, value in fields.items():
            sample[name] = max(sample.get(name, value), value, key=lambda each: (_has_words(each), not _blank(each)))
    return sample


def find_text(sample: Mapping[str, Any], options: ReadOptions) -> str:
    """Find the column of texts from a value of each column, or raise an error that names the choices."""
    names = list(sample)
    if options.text_column is not None:
        return require(names, options.text_column, "--text-column")
    state, texts, questions = (_matching(names, wanted) for wanted in (["state"], _TEXT, _QUESTION))
    exam = list(_exam(names).values())
    used = [*state, *exam, *_matching(names, [*_BOOKKEEPING, *_LABELS, fold(options.label_column or "")])]
    free = [name for name in names if name not in used and not RESULT.fullmatch(fold(name))]
    free += _matching(names, _ANSWER) if not exam and options.label_column is None else []  # A survey's texts.
    worded = [name for name in free if _has_words(sample[name])]
    possible = [name for name in free if name in worded or _blank(sample[name])]
    if _matching(names, ["candidates"]):
        found = state if "state" in names else state + texts
    elif (
        "state" in names
        and not texts
        and _matching(names, ["question", "instructions"])
        and _SENTENCE.search(str(sample["state"]))
    ):
        found = ["state"]  # A record that takes its candidates from the task.
    elif state:  # In a farm table this is often a place, so it must be the only text.
        found = [name for name in names if name in state + texts + possible or (name in free and describes_texts(name))]
    elif exam and questions:
        found = questions + texts
    else:
        found = texts or questions or (possible if len(free) == 1 else [])
        # A column "Messages" may count or number them. A blank "text" is just a run of missing texts.
        if found and not _has_words(sample[found[0]]) and not (found == ["text"] and _blank(sample["text"])):
            found = [name for name in names if name in found + worded]
    if len(found) > 1:
        raise InputError(f"the text could be in any of {show(found)}. Choose one with --text-column.")
    if not found:
        raise InputError(
            f"no column among {show(names)} is called 'text' or 'message'. "
            "Name the one with the texts with --text-column, or add a header row if there is none."
        )
    return found[0]


def find_label(names: Sequence[str]) -> str:
    """Find the column of labels in a file that must have one. A model's own answers are never taken unasked."""
    found = _matching(names, ["gold"]) or _matching(names, _LABELS)
    answers = _matching(names, ["labels"]) or _matching(names, ["choice"])
    if not found and answers and any(RESULT.fullmatch(fold(name)) for name in names):
        raise InputError(
            f"there is no column of labels, and {show(answers[0])} holds a model's answers. If you have checked and "
            f"corrected every one, add --label-column {answers[0]}. Otherwise put the ones that you are sure of in a "
            "column 'label'."
        )
    found = found or answers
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


def _has_words(value: Any) -> bool:
    return isinstance(value, str) and not _NO_WORDS.fullmatch(value.strip())


def _blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and is_blank(value))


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
