"""Task files: a question and its candidates, in YAML."""

import re
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from agrijev.files.formats import require_file
from agrijev.files.json_values import unique_fields
from agrijev.files.names import flag, fold, suggest
from agrijev.files.options import ReadOptions
from agrijev.files.text import open_text
from agrijev.modeling_agrijev.records import FLAGS, TASK_FIELDS, InputError, Task, show

TaskLike = Task | Mapping[str, Any] | str | Path

MAX_TASK_BYTES = 1 << 20

_QUOTE_IT = "Put quotes around the whole text"
# YAML drops whatever follows " #". These are more likely part of a text, as in "grade #1", than a comment.
_HASH_IN_TEXT = re.compile(r"[ \t]+#([^\s#]| \d| of )|[^#]*[ \t]#\d")
_PASTED_SPACES = re.compile(r"(?m)^[- \xa0]+|:\xa0")  # YAML takes a web page's no-break space for a letter.
_HOLDS_NO_TEXT = re.compile(r"(?i)\s*(candidates|ordered|multi.label)\s*:")


class _TextLoader(yaml.BaseLoader):
    """Reads every value as text, so that `no`, `on` and `1.10` are labels, and refuses a repeated key."""

    size = 0
    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> str:
        """Hide a text's "?" from the scanner. YAML allows it in braces, but PyYAML would end the text there."""
        character: str = super().peek(index)
        return "_" if character == "?" and self._in_plain_text else character

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        self.constructed_objects.clear()  # So that an alias counts in full each time.
        self.size += 10 + len(node.value)
        if self.size > 2 * MAX_TASK_BYTES:
            raise InputError("it is too large with its aliases (*name) written out. List each candidate once.")
        return super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        bare = [key for key, value in node.value if node.flow_style and value.end_mark.index == key.end_mark.index]
        if 0 < len(bare) < len(node.value):
            raise InputError(f"in braces, the comma before {show(bare[0].value)} ends a text. {_QUOTE_IT}.")
        return unique_fields([(self.construct_scalar(key), self.construct_object(value)) for key, value in node.value])


def as_task(given: TaskLike | None) -> Task | None:
    """A `Task` as it is, or one read from a dict or a file."""
    if given is None or isinstance(given, Task):
        return given
    return _parse(dict(given)) if isinstance(given, Mapping) else read_task(Path(given))


def read_task(path: Path, options: ReadOptions | None = None) -> Task:
    """Read a question and its candidates from a YAML file.

    Args:
        path: The task file.
        options: Only its `note` is used, since the rest describes a file of rows.

    Example:
        record = read_task(Path("task.yaml")).record("Aphids on the beans")
    """
    require_file(path)
    if path.stat().st_size > MAX_TASK_BYTES:
        raise InputError(f"{path} is over {MAX_TASK_BYTES >> 20} MB. A task file holds only a question and candidates.")
    with open_text(path, ReadOptions(note=options.note) if options else ReadOptions()) as file:
        text = _PASTED_SPACES.sub(lambda match: match[0].replace("\xa0", " "), file.read())
    try:
        document = yaml.load(text, _TextLoader)
        _refuse_lost_text(text)
        return _parse(document)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        content = [*text.split("\n"), ""][line].strip()
        raise InputError(
            f"{path}, line {line + 1}: {show(content)} is not valid YAML ({error.problem}). "
            "Indent with spaces, and put quotes around text that holds ': ' or starts with punctuation."
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"{path}, line {line}: remove the control character {text[error.position]!a}.") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply. List the candidates directly under 'candidates'.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _refuse_lost_text(text: str) -> None:
    """Refuse valid YAML that says something other than what a person would read in it."""
    tokens: list[Any] = list(yaml.scan(text, _TextLoader))
    aliases = {token.value for token in tokens if isinstance(token, yaml.AliasToken)}
    for token, following in pairwise(tokens):
        start, end = token.start_mark.index, token.end_mark.index
        typed, line = text[start:end], text[text.rfind("\n", 0, end) + 1 : end]
        is_plain = isinstance(token, yaml.ScalarToken) and token.plain
        may_go_on = (is_plain or typed in (":", "-")) and not _HOLDS_NO_TEXT.match(line)
        comment = _HASH_IN_TEXT.match(text, end, following.start_mark.index)
        if comment and (may_go_on or not comment[1]):
            at, problem = comment.end(), f"'#' starts a comment. {_QUOTE_IT}, or write '# note' for a comment"
        elif (isinstance(token, yaml.AnchorToken) and token.value not in aliases) or (
            isinstance(token, yaml.TagToken) and not typed.startswith("!!")
        ):
            at, problem = start, f"YAML drops a word that starts with {typed[0]!r}. {_QUOTE_IT}"
        elif is_plain and line.lstrip().startswith("- ") and re.search(r"\n\s*- ", typed):
            at, problem = end, "this item continues the one above. Indent every '-' alike"
        else:
            continue
        number = text.count("\n", 0, at)
        raise InputError(f"line {number + 1}, {show(text.split(chr(10))[number].strip())}: {problem}.")


def _parse(document: Any) -> Task:
    fields = _fields(document, (*TASK_FIELDS, "questions", "text"))
    if isinstance(questions := fields.get("questions"), Mapping):
        if len(set(map(fold, map(str, questions)))) < len(questions):
            raise InputError(f"two of the questions {show(list(questions))} have one name. Rename one.")
        fields["questions"] = {name: _fields(question, TASK_FIELDS) for name, question in questions.items()}
    return Task.parse(fields)


def _fields(document: Any, known: tuple[str, ...]) -> dict[str, Any]:
    """The fields of a task or of one of its questions, under their proper names and in the forms that `Task` reads."""
    if not isinstance(document, Mapping):
        raise InputError(
            f"{show(document)} is not a task. Write 'question: ...', then 'candidates:' and a line for each."
        )
    fields = unique_fields([(re.sub("[ -]", "_", fold(str(name))), value) for name, value in document.items()])
    for name in fields:
        if name not in known:
            raise InputError(
                f"{show(name)} is not part of a task.{suggest(name, known)} "
                "Use 'question', 'candidates', 'ordered' and 'multi_label', and indent the candidates."
            )
    candidates: Any = fields.get("candidates")
    if hasattr(candidates, "tolist"):  # A NumPy array or a Series, from Python.
        candidates = candidates.tolist()
    if isinstance(candidates, list):
        candidates = [_candidate(given) for given in candidates]
    return fields | {name: flag(fields.get(name)) for name in FLAGS} | {"candidates": candidates or None}


def _candidate(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    fields = unique_fields([(fold(name), value) for name, value in given.items()])
    if len(given) == 1 and not fields.keys() & {"id", "name", "definition"}:  # "- pest: Insects feed on the crop."
        [(name, definition)] = given.items()
        return {"name": name, "definition": definition}
    return fields
