"""Normalising, hashing and shuffling text in ways that are the same on every machine."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_NOT_A_WORD = re.compile(r"[\W_]+")
_HAN = re.compile(r"[\u4e00-\u9fff]")


@lru_cache(maxsize=2**17)
def key(text: str) -> str:
    """What is left of a text without case, width, spaces and punctuation."""
    return _NOT_A_WORD.sub("", unicodedata.normalize("NFKC", text).casefold())


def digest(*parts: str) -> str:
    """Sixteen hex digits that depend on `parts` alone."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def shuffled(items: Iterable[T], seed: str, name: Callable[[T], str]) -> list[T]:
    """An order fixed by `seed` and the items' names. Unlike `random`, it cannot change with Python's version."""
    return sorted(items, key=lambda item: digest(seed, name(item)))


def chinese_or_english(text: str) -> str:
    """The language of a text from a source that mixes these two and does not say which is which."""
    return "zh" if _HAN.search(text) else "en"
