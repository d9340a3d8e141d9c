"""Opening a text file in whatever encoding it was saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import chardet

from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import InputError, show

MAX_ROW_CHARACTERS = 4_000_000
TOO_LONG = f"it is longer than {MAX_ROW_CHARACTERS:,} characters. Split it into several rows."

_GARBLED = re.compile("[\xa1-\u036f]{4,}")  # No language in Latin script has this many such letters in a row.
_FIX = "Save it as UTF-8, or name its encoding with --encoding."


@contextmanager
def open_text(path: Path, options: ReadOptions) -> Iterator[TextIO]:
    """Open `path` past any byte-order mark, with every line end as a line feed. No byte is ever replaced."""
    encoding = options.encoding or _encoding_of(path, options)
    try:
        file = path.open(encoding=encoding)
    except LookupError:
        raise InputError(f"{show(encoding)} is not an encoding. Use a name such as utf-8, gbk or cp1252.") from None
    with file:
        try:
            if file.read(1) != "\ufeff":
                file.seek(0)
            yield file
        except UnicodeDecodeError as error:
            near = error.object[max(0, error.start - 30) : error.end + 10].decode(error.encoding, "replace")
            raise InputError(f"{path} is not {encoding} text near {show(near)}. {_FIX}") from None
        except UnicodeError as error:
            raise InputError(f"{path} is not {encoding} text: {error}. {_FIX}") from None


def _encoding_of(path: Path, options: ReadOptions) -> str:
    content = path.read_bytes()
    found = chardet.detect(content, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(content) + 1)
    if found["encoding"] is None and (b"\0" in content or found["mime_type"] != "application/octet-stream"):
        raise InputError(f"{path} does not look like text. Check that its name ends as its format does. {_FIX}")
    encoding = found["encoding"] or "utf-8"  # chardet gives no name to ASCII with a few control characters.
    if not encoding.lower().startswith(("utf", "ascii")):
        if garbled := _GARBLED.search(content.decode(encoding, "replace")):
            raise InputError(f"{path} may be {encoding}, but that gives {show(garbled[0])}. {_FIX}")
        options.note(f"Reading {path.name} as {encoding}. If its texts come out garbled, use --encoding.")
    return encoding
