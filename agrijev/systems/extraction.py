"""Finding the one option code in a generated answer, by the rules of the paper's appendix D."""

import json
import re
from collections.abc import Sequence
from typing import Any

from agrijev.modeling_agrijev.records import CODES, Candidate

_WORD = r"[^\W_\u2e80-\u9fff]"  # Chinese has no spaces, so a letter beside it is not inside a word.
_LETTER = rf"(?<!{_WORD})(?<!{_WORD}['’-])([A-Za-z])(?!['’-]?{_WORD})"
_OPENING = r"""[\s"'“‘`*_(\[{<（【「]*"""
_LEAD = rf"{_OPENING}(?:(?i:option|code)\b|选项)?{_OPENING}"
_STATEMENT = r"(?i:\banswer(?: code)?[\s*]*(?:is\b[\s*]*[:：]?|[:：=]))|答案\s*(?:[是为]\s*[:：]?|[:：])"
_FENCE = re.compile(r"```(?:json)?\s*(.*?)\s*```", re.DOTALL)


class InvalidAnswerError(ValueError):
    """The output names no single listed option."""


def extract_code(output: str, candidates: Sequence[Candidate]) -> str:
    """The code that `output` gives: alone, enclosed or punctuated, as JSON, or in an "Answer" statement.

    >>> extract_code("The answer is (B).", [Candidate("x", "rust"), Candidate("y", "hail")])
    'B'
    """
    text = output.strip()
    if fenced := _FENCE.fullmatch(text):
        text = fenced[1]
    if re.match(r'\{\s*"', text):
        text = _json_answer(text)
    options = dict(zip(CODES, candidates, strict=False))
    stated = re.search(f"(?:{_STATEMENT}){_LEAD}{_LETTER}", text)
    found = stated or re.match(_LEAD + _LETTER, text)
    if not found:
        raise InvalidAnswerError("no code")
    code, before, after = found[1], text[: found.start(1)], text[found.end() :]
    if code not in options:
        raise InvalidAnswerError("a code that is not listed")
    chosen = options[code]
    said = _plain(after)
    # With no punctuation, "A" may be an article, and any letter may start a name such as "E coli".
    runs_on = re.match(r"[ \t]*\w", after) and said != _plain(chosen.name)
    if runs_on and (code in "AaI" or not stated):
        raise InvalidAnswerError("no code")
    if said and said != _plain(chosen.name) and any(said == _plain(other.name) for other in candidates):
        raise InvalidAnswerError("one option's code with another's name")
    rest = f"{before} {after}"
    for own in filter(None, sorted((chosen.definition, chosen.name), key=len, reverse=True)):
        rest = rest.replace(own, " ", 1)
    if any(letter != code and (letter.isupper() or letter in options) for letter in re.findall(_LETTER, rest)):
        raise InvalidAnswerError("two codes")
    return code


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).casefold()


def _json_answer(text: str) -> str:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len({key.casefold() for key, _ in pairs}) < len(pairs):
            raise InvalidAnswerError("duplicate JSON keys")
        return {key.casefold(): value for key, value in pairs}

    try:
        fields = json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError:
        raise InvalidAnswerError("incomplete JSON") from None
    answers = [fields[key] for key in ("answer", "code", "option") if key in fields]
    if not answers or not isinstance(answers[0], str):
        raise InvalidAnswerError("no code")
    if any(answer != answers[0] for answer in answers):
        raise InvalidAnswerError("two codes")
    return answers[0]
