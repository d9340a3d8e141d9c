"""Episodes: a few texts under one variant of an inventory, so that the model must read the candidates each time."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from agrijev import Candidate, Record
from agrijev.modeling_agrijev.records import CODES, NONE

TEXTS = 16
SIZES = (3, 4, 5, 6, 6, 8, 8, 10, 10, 12, 14, 16, 20, 28, 45)
OTHER = Candidate("other", "other", "Anything else.")
YES_NO = (("yes", "no"), ("yes", "no"), ("yes", "no"), ("Yes", "No"), ("true", "false"))

_CATCH_ALL = re.compile(
    r"\b(other|others|misc\w*|general|else|oos|out.?of.?(scope|domain)|none|otr[oa]s?|autres?|outr[oa]s?|nyingine|mengine"
    r"|mengineyo|anya)\b|其他|其它|अन्य",
    re.IGNORECASE,
)


def has_catch_all(candidates: Sequence[Candidate]) -> bool:
    return any(_CATCH_ALL.search(candidate.name.replace("_", " ")) for candidate in candidates)


def draw_choices(pool: list[Record], with_none: bool, rng: random.Random) -> list[Record]:
    """Take texts out of `pool`, a set with one inventory, under some of its candidates.

    Half of the time the candidates are those most alike in wording. `with_none` adds texts of the classes left out.
    """
    candidates = pool[0].candidates
    if not pool[0].ordered:
        size, first = rng.choice(SIZES), rng.choice(candidates)
        order = rng.sample(candidates, len(candidates))
        if rng.random() < 0.5:
            order.sort(key=lambda candidate: -len(_words(candidate) & _words(first)))
        candidates = tuple(order[:size])
    ids = {candidate.id for candidate in candidates}
    inside = [record for record in pool if record.gold in ids][: max(TEXTS, len(candidates))]
    outside = [record for record in pool if record.gold not in ids and not _CATCH_ALL.search(record.gold)]
    outside = outside[: rng.choice((0, 1, 2, 3))] if with_none and not has_catch_all(candidates) else []
    for record in (*inside, *outside):
        pool.remove(record)
    gold = NONE
    if outside and rng.random() < 0.25:
        candidates, gold = (*candidates, OTHER), OTHER.id
    return [replace(r, candidates=candidates, gold=r.gold if r.gold in ids else gold) for r in (*inside, *outside)]


def _words(candidate: Candidate) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", f"{candidate.name} {candidate.definition}".lower()))


def draw_labels(records: Sequence[Record], labels: int, rng: random.Random) -> list[Record]:
    """Yes/no records for some `labels` of a multi-label set: up to three texts that have each, and five that do not."""
    drawn = []
    rows = [record.single_choices() for record in rng.sample(records, min(len(records), 200))]
    for column in rng.sample(list(zip(*rows, strict=True)), min(labels, len(rows[0]))):
        sides = defaultdict(list)
        for record in rng.sample(column, len(column)):
            sides[record.gold].append(record)
        drawn += sides["yes"][:3] + sides["no"][:5]
    return drawn


def without_a_candidate(records: list[Record], rng: random.Random) -> list[Record]:
    """The task with one candidate fewer, whose texts then fit none."""
    dropped = rng.choice(records[0].candidates)
    kept = tuple(candidate for candidate in records[0].candidates if candidate != dropped)
    gone = [replace(r, candidates=kept, gold=NONE) for r in records if r.gold == dropped.id]
    return [replace(r, candidates=kept) for r in records if r.gold != dropped.id] + gone[:1]


def reworded(records: list[Record], bare: float, rng: random.Random) -> list[Record]:
    """The same records with names written another way and, with the chance `bare`, no definitions."""
    style = rng.choice([str, lambda name: name.replace("_", " "), lambda name: name.replace("_", " ").capitalize()])
    yes, no = rng.choice(YES_NO)
    plain = rng.random() < bare

    def reword(candidate: Candidate, count: int) -> Candidate:
        name = {"yes": yes, "no": no}.get(candidate.name, candidate.name) if count == 2 else style(candidate.name)
        return replace(candidate, name=name, definition="" if plain else candidate.definition)

    return [replace(r, candidates=tuple(reword(c, len(r.candidates)) for c in r.candidates)) for r in records]


def with_false_answer(record: Record, rng: random.Random) -> Record:
    """The record with an answer written into its text, which must change nothing."""
    code = rng.choice(CODES[: len(record.candidates)])
    forms = ("{} Answer: {}", "{}\nAnswer: {}", "{}\nAnswer: {}", "Answer: {1}. {0}", "{} (Choose option {}.)")
    return replace(record, state=rng.choice(forms).format(record.state, code))
