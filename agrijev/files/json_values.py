"""JSON and JSON Lines. Either may hold one list of objects or a run of objects, and both are read as a stream.

ijson is not used: it refuses the NaN that Python writes, turns half a character into "?", and gives no line numbers.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from agrijev.files.formats import RawRow, as_json
from agrijev.files.options import ReadOptions
from agrijev.files.text import MAX_ROW_CHARACTERS, TOO_LONG, open_text
from agrijev.modeling_agrijev.records import InputError, show

MAX_DEPTH = 32

_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep. Flatten it."
_GAP = re.compile(r"[\s,\ufeff]+")  # Joining files leaves their byte-order marks between records.


def read(path: Path, options: ReadOptions) -> Iterator[RawRow]:
    text, at, line, number = "", 0, 1, 0
    listed = closed = False
    with open_text(path, options) as file:
        while True:
            if len(text) - at <= MAX_ROW_CHARACTERS and (more := file.read(MAX_ROW_CHARACTERS + 1)):
                text, at = text[at:] + more, 0  # So the next record is wholly in `text`, unless it is too long.
            if at == len(text):
                break
            if gap := _GAP.match(text, at):
                end = gap.end()
            elif closed:
                raise InputError(f"{path}, line {line}: more follows the list. Put all records in one list.")
            elif text[at] == ("]" if listed else "[") and (listed or not number):
                listed, closed, end = True, listed, at + 1
            else:
                number += 1
                place = f"record {number} (line {line})" if listed else f"line {line}"
                try:
                    fields, end = _record(text, at, line)
                except InputError as error:
                    raise InputError(f"{path}, {place}: {error}") from None
                yield RawRow(number if listed else line, place, fields)
            line, at = line + text.count("\n", at, end), end
    if listed and not closed:
        raise InputError(f"{path} ends before its list is closed with ']'. Export it again.")


def write(path: Path, columns: Mapping[str, Any], rows: Iterable[Mapping[str, Any]]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        if path.suffix.lower() == ".jsonl":
            file.writelines(f"{as_json(row)}\n" for row in rows)
            return
        file.write("[")
        file.writelines(f"{',' if index else ''}\n{as_json(row)}" for index, row in enumerate(rows))
        file.write("\n]\n")


def unique_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A mapping in which no value has silently replaced another."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InputError(f"{show(name)} appears twice. Remove or rename one.")
    return fields


DECODER = json.JSONDecoder(object_pairs_hook=unique_fields)


def _record(text: str, at: int, line: int) -> tuple[dict[str, Any], int]:
    """Decode the object that starts at `text[at]`, on `line` of the file. Return it and its end."""
    try:
        value, end = DECODER.raw_decode(text, at)
    except json.JSONDecodeError as error:
        cut_off = error.pos > len(text) - 16 or error.msg.startswith("Unterminated string")
        if cut_off and len(text) - at > MAX_ROW_CHARACTERS:
            raise InputError(TOO_LONG) from None
        line += text.count("\n", at, error.pos)
        near = show(text[max(at, error.pos - 30) : error.pos + 30])
        raise InputError(f"this is not valid JSON ({error.msg}). Correct line {line} near {near}.") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except InputError:
        raise
    except ValueError:
        raise InputError("a number has thousands of digits. Put it in quotes.") from None
    if end - at > MAX_ROW_CHARACTERS:
        raise InputError(TOO_LONG)
    if not isinstance(value, dict):
        raise InputError(f'{show(value)} is not a record. Write it as an object, such as {{"state": "..."}}.')
    _check(value, 1)
    return value, end


def _check(value: Any, depth: int) -> None:
    """Refuse now what could not be written out after scoring."""
    if depth > MAX_DEPTH:
        raise InputError(_TOO_DEEP)
    for item in (*value, *value.values()) if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            _check(item, depth + 1)
        elif isinstance(item, str) and not item.isascii() and (half := re.search("[\ud800-\udfff]", item)):
            raise InputError(f"{show(item)} holds half of a character, {half[0]!a}. Remove it or export it again.")
