"""Matching names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from agrijev.modeling_agrijev.records import NONE, Candidate, InputError, show

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": None}


def fold(name: str) -> str:
    """`name` without its letter case, character width, outer spaces and doubled spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that names the nearest of `known`, or nothing if none is near."""
    folded = {fold(each): each for each in known}
    nearest = difflib.get_close_matches(fold(name)[:200], folded, n=1, cutoff=0.5)
    return f" Did you mean {show(folded[nearest[0]])}?" if nearest else ""


def flag(value: object) -> object:
    """True or False for text that spells one. Any other value is left for `Task.parse` to judge."""
    return _FLAGS.get(fold(value), value) if isinstance(value, str) else value


def match_label(label: str, candidates: tuple[Candidate, ...]) -> str:
    """The id of the candidate that `label` names, or "none". Ids outrank names, and an exact match a loose one."""
    for attribute in ("id", "name"):
        for normal in (str.strip, fold):
            wanted = normal(label)
            ids = [each.id for each in candidates if normal(getattr(each, attribute)) == wanted]
            if len(ids) == 1:
                return ids[0]
            if ids:
                raise InputError(f"the label {show(label)} fits several candidates. Use one of the ids {show(ids)}.")
    if fold(label) == NONE:
        return NONE
    ids = [each.id for each in candidates]
    nearest = suggest(label, ids + [each.name for each in candidates])
    raise InputError(f"the label {show(label)} is not a candidate.{nearest} Use one of {show(ids)}, or 'none'.")


def match_labels(labels: str | list[object], candidates: tuple[Candidate, ...]) -> tuple[str, ...] | None:
    """The ids in a list, or in a cell such as "pest; water". The word "none" says that none applies."""
    if isinstance(labels, str):
        if not labels.strip():
            return None
        known = {fold(text) for each in candidates for text in (each.id, each.name)}
        if fold(labels) == NONE and NONE not in known:
            return ()
        parts = [labels]
        for separator in ("[;；|\n]", "[,，、]"):  # A name may hold a separator itself.
            parts = [each for part in parts for each in ([part] if fold(part) in known else re.split(separator, part))]
        labels = [part.strip() for part in parts if part.strip()]
    return tuple(dict.fromkeys(match_label(str(label), candidates) for label in labels))


def join_labels(labels: Iterable[str]) -> str:
    return "; ".join(labels) or NONE
