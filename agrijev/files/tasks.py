"""Task files: a question and its candidates, in YAML."""

import re
from pathlib import Path
from typing import Any

import yaml

from agrijev.files.formats import require_file
from agrijev.files.json_values import unique_fields
from agrijev.files.names import flag, fold, suggest
from agrijev.files.options import ReadOptions
from agrijev.files.text import open_text
from agrijev.modeling_agrijev.records import FLAGS, TASK_FIELDS, InputError, Task, show

MAX_TASK_BYTES = 1 << 20


class _TextLoader(yaml.BaseLoader):
    """Reads every value as text, so that `no`, `on` and `1.10` are labels, and refuses a repeated key."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        return unique_fields([(self.construct_scalar(key), self.construct_object(value)) for key, value in node.value])


def read_task(path: Path, options: ReadOptions | None = None) -> Task:
    """Read a task file. `options.encoding` is not applied, since it describes the file of rows."""
    require_file(path)
    if path.stat().st_size > MAX_TASK_BYTES:
        raise InputError(f"{path} is over {MAX_TASK_BYTES >> 20} MB. A task file holds only a question and candidates.")
    with open_text(path, ReadOptions(note=options.note) if options else ReadOptions()) as file:
        text = file.read()
    try:
        return _parse(yaml.load(text, _TextLoader))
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


def _parse(document: Any) -> Task:
    if not isinstance(document, dict):
        raise InputError("this is not a task. Write 'question: ...', then 'candidates:' and a line for each.")
    fields = unique_fields([(re.sub("[ -]", "_", fold(name)), value) for name, value in document.items()])
    for name in fields:
        if name not in TASK_FIELDS:
            raise InputError(
                f"{show(name)} is not part of a task.{suggest(name, TASK_FIELDS)} "
                "Use 'question', 'candidates', 'ordered' and 'multi_label', and indent the candidates."
            )
    if isinstance(fields.get("candidates"), list):
        fields["candidates"] = [_candidate(given) for given in fields["candidates"]]
    flags = {name: flag(fields.get(name)) for name in FLAGS}
    return Task.parse(fields | flags | {"candidates": fields.get("candidates") or None})


def _candidate(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    fields = unique_fields([(fold(name), value) for name, value in given.items()])
    if len(given) == 1 and not fields.keys() & {"id", "name", "definition"}:  # "- pest: Insects feed on the crop."
        [(name, definition)] = given.items()
        return {"name": name, "definition": definition}
    return fields
