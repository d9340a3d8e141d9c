"""JSON and JSON Lines. Either may hold one list of objects or a run of objects, and both are read as a stream."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, TextIO

from agrijev.files.formats import RawRow, as_json
from agrijev.files.options import ReadOptions
from agrijev.files.text import MAX_ROW_CHARACTERS, TOO_LONG, open_text
from agrijev.modeling_agrijev.records import InputError, show

MAX_DEPTH = 32

_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep. Flatten it."
_READ_CHARACTERS = 1 << 16
_CONTENT = re.compile(r"[^\s\ufeff]")  # Joining files leaves their byte-order marks between records.


def read(path: Path, options: ReadOptions) -> Iterator[RawRow]:
    with open_text(path, options) as file:
        stream = _Stream(file)
        listed = stream.skip("[")
        for number in count(1):
            if listed and stream.skip("]"):
                if stream.peek():
                    raise InputError(f"{path}, line {stream.line}: more follows the list. Put all records in one list.")
                return
            if not stream.peek():
                if listed:
                    raise InputError(f"{path} ends before its list is closed with ']'. Export it again.")
                return
            line = stream.line
            place = f"record {number} (line {line})" if listed else f"line {line}"
            try:
                fields = stream.record()
            except InputError as error:
                raise InputError(f"{path}, {place}: {error}") from None
            yield RawRow(number if listed else line, place, fields)
            stream.skip(",")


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


class _Stream:
    """A window on a file, wide enough for the next value."""

    def __init__(self, file: TextIO) -> None:
        self.file, self.text, self.position, self.line = file, "", 0, 1

    def peek(self) -> str:
        """The next character that is not white space, or nothing at the end."""
        while not (match := _CONTENT.search(self.text, self.position)):
            self._advance(len(self.text))
            if not self._widen():
                return ""
        self._advance(match.start())
        return match[0]

    def skip(self, mark: str) -> bool:
        found = self.peek() == mark
        self.position += found
        return found

    def record(self) -> dict[str, Any]:
        value, end = self._decode()
        if end - self.position > MAX_ROW_CHARACTERS:
            raise InputError(TOO_LONG)
        if not isinstance(value, dict):
            raise InputError(f'{show(value)} is not a record. Write it as an object, such as {{"state": "..."}}.')
        _check(value, 1)
        self._advance(end)
        return value

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return DECODER.raw_decode(self.text, self.position)
            except json.JSONDecodeError as error:
                near_end = error.pos > len(self.text) - 16 or error.msg.startswith("Unterminated string")
                if near_end and len(self.text) - self.position > MAX_ROW_CHARACTERS:
                    raise InputError(TOO_LONG) from None
                if not (near_end and self._widen()):
                    line = self.line + self.text.count("\n", self.position, error.pos)
                    near = show(self.text[max(self.position, error.pos - 30) : error.pos + 30])
                    raise InputError(
                        f"this is not valid JSON ({error.msg}). Correct line {line} near {near}."
                    ) from None
            except RecursionError:
                raise InputError(_TOO_DEEP) from None
            except InputError:
                raise
            except ValueError:
                raise InputError("a number has thousands of digits. Put it in quotes.") from None

    def _advance(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position

    def _widen(self) -> bool:
        more = self.file.read(max(_READ_CHARACTERS, len(self.text) - self.position))
        if more:
            self.text, self.position = self.text[self.position :] + more, 0
        return bool(more)


def _check(value: Any, depth: int) -> None:
    """Refuse now what could not be written out after scoring."""
    if depth > MAX_DEPTH:
        raise InputError(_TOO_DEEP)
    for item in (*value, *value.values()) if isinstance(value, dict) else value:
        if isinstance(item, dict | list):
            _check(item, depth + 1)
        elif isinstance(item, str) and not item.isascii() and (half := re.search("[\ud800-\udfff]", item)):
            raise InputError(f"{show(item)} holds half of a character, {half[0]!a}. Remove it or export it again.")
