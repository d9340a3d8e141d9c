"""Matching names as people type them."""

import ast
import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache

from agrijev.modeling_agrijev.records import NONE, Candidate, InputError, is_blank, show

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": None}
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, 0xFEFF])
# A list as Python, NumPy, JSON or R prints it.
_STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_LIST = re.compile(r"(?s)(?:c|set)?[\[({](.*)[\])}]")


def trim(name: str) -> str:
    """Return `name` without its outer spaces and invisible marks."""
    return name.translate(_INVISIBLE).strip()


def fold(name: str) -> str:
    """Return `name` without its letter case, character width, invisible marks, outer spaces and doubled spaces."""
    return " ".join(unicodedata.normalize("NFKC", trim(name)).casefold().split())


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest of `known`, or nothing if none is near."""
    folded = {fold(each): each for each in known}
    nearest = difflib.get_close_matches(fold(name)[:200], folded, n=1, cutoff=0.5)
    return f" Did you mean {show(folded[nearest[0]])}?" if nearest else ""


def flag(value: object) -> object:
    """True or False for text that spells one. Any other value is left for `Task.parse` to judge."""
    return _FLAGS.get(fold(value), value) if isinstance(value, str) else value


def match_label(label: str | list[object], candidates: tuple[Candidate, ...]) -> str:
    """Return the id of the one candidate that `label` names, or "none"."""
    if isinstance(label, str) and (found := _find(label, candidates)):
        return found
    ids = match_labels(label, candidates) or ()
    if len(ids) != 1:
        raise InputError(
            f"{show(label)} is {len(ids)} labels, and the task takes one. "
            "Give one, or add 'multi_label: true' to the task."
        )
    return ids[0]


def match_labels(labels: str | list[object], candidates: tuple[Candidate, ...]) -> tuple[str, ...] | None:
    """Return the ids in a list, or in a cell such as "pest; water". "none" gives no ids, and a blank cell None."""
    if isinstance(labels, str) and is_blank(labels):
        return None
    ids: dict[str, None] = {}
    for label in _split(labels, candidates) if isinstance(labels, str) else map(str, labels):
        if not (found := _find(label, candidates)):
            known = [each.id for each in candidates]
            nearest = suggest(label, known + [each.name for each in candidates])
            if sum(bool(_find(word, candidates)) for word in re.split(r"[\W_]+", label) if word) > 1:
                nearest = " Put ';' between labels."
            named = show(label) if label == str(labels).strip() else f"{show(label)} in {show(labels)}"
            raise InputError(f"the label {named} is not a candidate.{nearest} Use one of {show(known)}, or 'none'.")
        ids[found] = None
    return () if list(ids) == [NONE] and all(each.id != NONE for each in candidates) else tuple(ids)


@lru_cache(maxsize=1024)
def _find(label: str, candidates: tuple[Candidate, ...]) -> str | None:
    """Find the id that `label` names. Ids outrank names, and an exact match a loose one."""
    for attribute, normal in _MATCHES:
        wanted = normal(label)
        ids = [each.id for each in candidates if normal(getattr(each, attribute)) == wanted]
        if len(ids) > 1:
            raise InputError(f"the label {show(label)} fits several candidates. Use one of the ids {show(ids)}.")
        if ids:
            return ids[0]
    return NONE if fold(label) == NONE else None


def _loosen(label: str) -> str:
    """Undo what tools do to a label: a CSV's guard ('-ve), a form's underscores, and pandas' 1.0 for 1."""
    return re.sub(r"^'(?=[=+\-@])|(?<=\d)\.0$", "", fold(label)).replace("_", " ")


_MATCHES: list[tuple[str, Callable[[str], str]]] = [
    ("id", str.strip), ("id", fold), ("name", str.strip), ("name", fold), ("id", _loosen), ("name", _loosen),
]  # fmt: skip


def _split(cell: str, candidates: tuple[Candidate, ...]) -> list[str]:
    """Split a cell into labels. A name may hold a separator itself, so what is a label already stays whole."""
    parts = [cell.strip()]
    if not _find(cell, candidates) and (listed := _LIST.fullmatch(parts[0])):
        if not re.sub(_STRING, "", listed[1]).strip(", \n"):
            with suppress(SyntaxError, ValueError):
                return [ast.literal_eval(item) for item in re.findall(_STRING, listed[1])]
        parts = [listed[1]]
    for separator in ("[;；|\n]", "[,，、]", r"\b\s*/\s*(?=.)", r"\s+"):  # KoboToolbox and ODK separate by spaces.
        split: list[str] = []
        for part in parts:
            pieces = [piece.strip() for piece in re.split(separator, part) if piece.strip()]
            is_phrase = r"\s" in separator and not any(_find(piece, candidates) for piece in pieces)
            split += [part] if _find(part, candidates) or is_phrase else pieces
        parts = split
    return parts or [cell]


def join_labels(labels: Iterable[str]) -> str:
    return "; ".join(labels) or NONE
