"""Hashes of the texts that a checkpoint was trained on, so that they are not mistaken for fresh evidence.

They stay in the checkpoint's folder, and `agrijev publish` never sends them.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from agrijev.hub_datasets.text import key as key_of_version_1
from agrijev.modeling_agrijev.checkpoint import SEEN_FILE
from agrijev.modeling_agrijev.records import InputError

_IN_A_NUMBER = re.compile(r"(?<=\d)\W(?=\d)|(?<!\w)[-.](?=\d)")
_HEADERS = ("agrijev-seen-texts-1", "agrijev-seen-texts-2")


def text_key(text: str) -> str:
    """What is left of a text without case, width, spaces and punctuation, except those that are part of a number."""
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    numeric = {match.start() for match in _IN_A_NUMBER.finditer(folded)}
    return "".join(c for at, c in enumerate(folded) if unicodedata.category(c)[0] in "LMNS" or at in numeric)


class SeenTexts:
    """A set of texts, kept as hashes. It reads the `content` of a seen-texts.txt.

    Version 1 dropped vowel signs and decimal points before hashing. Its hashes are shorter, and are kept as they are.
    """

    def __init__(self, content: bytes | None = None) -> None:
        header, *digests = (content or _HEADERS[-1].encode()).decode(errors="replace").split() or [""]
        if header not in _HEADERS:
            raise InputError(f"the checkpoint's {SEEN_FILE} is damaged, or newer than this code. Upgrade agrijev.")
        self._digests = set(digests)

    @classmethod
    def read(cls, folder: str | Path) -> "SeenTexts":
        """Those of a checkpoint's or an encoder's folder. Any other name has none."""
        path = Path(folder, SEEN_FILE)
        return cls(path.read_bytes() if path.is_file() else None)

    def __contains__(self, text: str) -> bool:
        return bool(self._digests) and not self._digests.isdisjoint(
            (_digest(text_key(text), 10), _digest(key_of_version_1(text), 8))
        )

    def file_with(self, texts: Iterable[str]) -> dict[str, bytes]:
        """The name and content of the file that holds these texts and `texts`."""
        digests = self._digests | {_digest(text_key(text), 10) for text in texts}
        return {SEEN_FILE: "\n".join([_HEADERS[-1], *sorted(digests), ""]).encode()}


def _digest(key: str, size: int) -> str:
    return hashlib.blake2b(key.encode(), digest_size=size).hexdigest()
