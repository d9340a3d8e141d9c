"""Which decisions a person should check, whatever labels the model was or was not calibrated on."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from .languages import NAMES, SCRIPTS, LanguageIdentifier, count_scripts, words_of
from .records import Decision, InputError, is_blank, show

BLANK = "the text is blank"
FITS_NONE = "the text fits no candidate"
YES_NO = "this model does not answer yes/no or multi-label questions well"
UNSURE = "the model is unsure"

_YES_NO = [
    set(pair.split("/"))
    for pair in ("yes/no", "true/false", "sí/no", "si/no", "oui/non", "sim/não", "是/否", "是/不是", "对/错")
]
_FEWEST_WORDS = 3  # A shorter text is often a name, which belongs to no language.
_FAMILIAR = 0.5  # A text is flagged if the model's languages together are less likely than this.


@dataclass(frozen=True)
class Review:
    """A checkpoint's own rules for flagging a decision. They claim no guarantee.

    Args:
        none_odds: A text fits no candidate if the raw odds of "none of these" against them all are above this.
        min_probability: A less likely choice is unsure. A calibrated threshold takes its place.
        languages: The languages in Latin or Devanagari script that the model reads well.
        yes_no: Whether it answers yes/no questions well, of which multi-label tasks are made too.
    """

    none_odds: float | None = None
    min_probability: float = 0.0
    languages: list[str] | None = None
    yes_no: bool = True

    @classmethod
    def parse(cls, fields: Mapping[str, Any] | None) -> "Review":
        with suppress(TypeError):
            parsed = cls(**fields or {})
            known = set(parsed.languages or ()) <= NAMES.keys()
            if known and 0 <= parsed.min_probability <= 1 and (parsed.none_odds is None or parsed.none_odds > 0):
                return parsed
        raise InputError(f"the review rules {show(fields)} cannot be used. Restore them, or set them to null.")


@dataclass(frozen=True)
class Screen:
    """Applies a model's `Review`. `scripts` are the writing systems that it reads, or None for all."""

    rules: Review
    scripts: Collection[str] | None = None
    identifier: LanguageIdentifier | None = None

    def reason(self, text: str, decision: Decision) -> str | None:
        """Why the text should be checked however sure the choice is, if it should."""
        if is_blank(text):
            return BLANK
        if not self.rules.yes_no and is_yes_no(decision):
            return YES_NO
        return self._unfamiliar(text) or (FITS_NONE if self.fits_none(decision) else None)

    def language_of(self, text: str) -> str | None:
        """The likeliest language of a text, if that can be told."""
        shares = self._language_shares(text, count_scripts(text))
        return max(shares, key=shares.__getitem__) if shares else None

    def fits_none(self, decision: Decision) -> bool:
        """Whether the model takes the text to fit no candidate."""
        if self.rules.none_odds is None:
            return False
        if decision.none_score is None:
            return decision.labels == []
        return decision.none_score - log_total(list(decision.scores.values())) > math.log(self.rules.none_odds)

    def _unfamiliar(self, text: str) -> str | None:
        if not self.scripts:
            return None
        letters = count_scripts(text)
        foreign = Counter({script: count for script, count in letters.items() if script not in self.scripts})
        if 2 * foreign.total() > letters.total():
            script = foreign.most_common(1)[0][0]
            name = "Chinese" if script == "CJK" else script.title()
            return f"written mostly in {name} script, which this model is not known to read well"
        shares = self._language_shares(text, letters)
        if shares and sum(shares[language] for language in self.rules.languages or ()) < _FAMILIAR:
            likeliest = max(shares, key=shares.__getitem__)
            return f"it seems to be in {NAMES[likeliest]}, which this model is not known to read well"
        return None

    def _language_shares(self, text: str, letters: Counter[str]) -> dict[str, float]:
        if not self.identifier or 2 * sum(letters[script] for script in SCRIPTS) <= letters.total():
            return {}
        words = words_of(text)
        return self.identifier.probabilities(words) if len(words) >= _FEWEST_WORDS else {}


def is_yes_no(decision: Decision) -> bool:
    """Whether a decision is multi-label, or has yes and no among its few candidates."""
    ids = {id_.casefold() for id_ in decision.scores}
    return decision.labels is not None or (len(ids) <= 3 and any(pair <= ids for pair in _YES_NO))


def log_total(scores: Sequence[float]) -> float:
    """The logarithm of the sum of the scores' exponentials."""
    top = max(scores)
    return top + math.log(sum(math.exp(score - top) for score in scores))
