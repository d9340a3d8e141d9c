"""Codes that a checkpoint has learnt for one inventory."""

from .records import Candidate, InputError, show


def stored_order(given: tuple[Candidate, ...], stored: tuple[Candidate, ...]) -> tuple[Candidate, ...]:
    """The given candidates in the order of the codes that a checkpoint learnt. Only their ids may differ."""
    if given == stored:
        return given
    codes = {(c.name, c.definition): code for code, c in enumerate(stored)}
    meanings = {(c.name, c.definition) for c in given}
    if meanings != codes.keys() or len(given) != len(stored):
        name, _ = min(meanings ^ codes.keys() or meanings)
        raise InputError(
            f"this checkpoint was tuned on one inventory, {show([c.name for c in stored])}, and the candidate "
            f"{show(name)} is new, missing or defined differently. Leave the candidates out, or train again."
        )
    return tuple(sorted(given, key=lambda c: codes[c.name, c.definition]))
