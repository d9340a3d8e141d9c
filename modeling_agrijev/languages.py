"""Telling a text's writing system and its language, to find texts that a model is not known to read well."""

import re
import unicodedata
import zlib
from collections import Counter

import numpy as np
from safetensors.numpy import load

FILE = "languages.safetensors"
BUCKETS = 1 << 14
NAMES = {
    "en": "English", "es": "Spanish", "fr": "French", "pt": "Portuguese", "sw": "Swahili", "hi": "Hindi",
    "hi-Latn": "Hindi in Latin script", "other": "another language",
}  # fmt: skip
SCRIPTS = ("LATIN", "DEVANAGARI")  # Those of the languages above.

_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963])+")  # Python's \w leaves out vowel signs.
_WORDS_READ = 100


def count_scripts(text: str) -> Counter[str]:
    """How much of `text` is in each writing system: "LATIN", "CJK", "DEVANAGARI"..."""
    letters: Counter[str] = Counter()
    for character, count in Counter(unicodedata.normalize("NFKC", text)).items():
        if unicodedata.category(character) in ("Lu", "Ll", "Lo", "Mc"):
            # One Chinese character says about as much as three letters.
            weight = 3 if unicodedata.east_asian_width(character) == "W" else 1
            letters[unicodedata.name(character, "UNKNOWN").partition(" ")[0]] += count * weight
    return letters


def words_of(text: str) -> list[str]:
    """The first words of `text`, in lower case."""
    return _WORD.findall(unicodedata.normalize("NFKC", text[: 20 * _WORDS_READ]).casefold())[:_WORDS_READ]


def features(words: list[str]) -> list[int]:
    """The bucket of each word, and of each run of two to four of its letters."""
    padded = [f" {word} " for word in words]
    runs = [
        word[start : start + size] for word in padded for size in (2, 3, 4) for start in range(len(word) - size + 1)
    ]
    return [zlib.crc32(run.encode()) % BUCKETS for run in (*padded, *runs)]


class LanguageIdentifier:
    """A logistic regression on `features`, read from the content of a checkpoint's languages.safetensors."""

    def __init__(self, content: bytes) -> None:
        weights = load(content)
        self.languages = sorted(weights)
        self._weights = np.stack([weights[language] for language in self.languages], axis=1).astype(np.float32)

    def probabilities(self, words: list[str]) -> dict[str, float]:
        """Each language's probability. The last row of the weights is the bias."""
        buckets = features(words)
        logits = self._weights[buckets].sum(0) / max(1, len(buckets)) ** 0.5 + self._weights[-1]
        shares = np.exp(logits - logits.max())
        return dict(zip(self.languages, (shares / shares.sum()).tolist(), strict=True))
