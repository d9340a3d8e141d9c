"""Opening a text file in whatever encoding it was saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

import chardet

from agrijev.files.options import ReadOptions
from agrijev.modeling_agrijev.records import InputError, show

MAX_ROW_CHARACTERS = 4_000_000
TOO_LONG = f"it is longer than {MAX_ROW_CHARACTERS:,} characters. Split it into several rows."

_SAMPLE_BYTES = 200_000
_FIX = "Save it as UTF-8, or name its encoding with --encoding."
# Unicode, and the code pages in which Excel saves CSV. Each further candidate is one more way to misread.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5", "cp932", "cp949"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman"),
)


@contextmanager
def open_text(path: Path, options: ReadOptions) -> Iterator[TextIO]:
    """Open `path` past any byte-order mark, with every line end as a line feed. No byte is ever replaced."""
    encoding = options.encoding or _detect(path, options)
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


def _detect(path: Path, options: ReadOptions) -> str:
    sample = _telling_lines(path)
    encoding = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise InputError(f"{path} does not look like text. Check that its name ends as its format does. {_FIX}")
    if not codecs.lookup(encoding).name.startswith("utf"):
        example = re.search(r".{0,20}[^\0-\x7f].{0,20}", sample.decode(encoding, "replace"))
        reads = f", which gives {show(example[0].strip())}" if example else ""
        options.note(f"Reading {path.name} as {encoding}{reads}. If that is garbled, use --encoding.")
    return encoding


def _telling_lines(path: Path) -> bytes:
    """The lines that are not plain ASCII. The rest read the same either way, and would drown these out."""
    sample = bytearray()
    with path.open("rb") as file:
        for line in iter(partial(file.readline, _SAMPLE_BYTES + 1), b""):
            if not line.isascii() or b"\0" in line:
                sample += line
                if len(sample) > _SAMPLE_BYTES:
                    break
    return bytes(sample)
