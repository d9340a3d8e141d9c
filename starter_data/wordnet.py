"""Sorting tasks drawn from WordNet 3.0 nouns (Princeton University, WordNet licence).

They cost few tokens and no inventory comes twice, so they teach the one thing that the base lacks: to answer with
the code that stands beside a meaning.
"""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from agrijev import Candidate, Record, Task

# A word, and the number of its sense where that is not the first.
CATEGORIES = """
bird fish insect reptile rodent dog horse cattle mollusk tree flower fungus grass vegetable edible_fruit cheese
bread dessert meat soup sauce beverage hand_tool kitchen_utensil weapon motor_vehicle boat aircraft furniture garment
footwear headdress fabric jewelry room building musical_instrument measuring_instrument toy medicine:2 bone muscle
disease injury emotion sport card_game crime metallic_element gemstone fuel color calendar_month holiday:2 country:2
city river language monetary_unit linear_unit science religion relative scientist musician athlete craftsman:3
politician soldier sound:4 storm road publication ceremony
""".split()  # noqa: SIM905
NAMED = ("calendar month", "holiday", "country", "city", "river", "language", "religion")
ALSO_ADJECTIVES = ("color", "language")
QUESTIONS = ("What kind of thing is this?", "Which category fits?", "What is described?", "Where does it belong?")


@dataclass(frozen=True)
class Category:
    name: str
    definition: str
    words: list[str]
    glosses: list[str]


def read_categories(folder: Path) -> list[Category]:
    """Each category with the words, commonest first, and the short glosses that fall under it and under no other."""
    senses = {}
    for line in _lines(folder / "index.noun"):
        word, _, count, *rest = line.split()
        senses[word] = rest[-int(count) :]
    others = ("index.verb", "index.adj", "verb.exc")
    ambiguous = {line.split()[0] for name in others for line in _lines(folder / name)}
    names, glosses, parents = {}, {}, {}
    for line in _lines(folder / "data.noun"):
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        names[fields[0]], glosses[fields[0]] = fields[4], gloss.split(";")[0].strip()
        parents[fields[0]] = [fields[n + 1] for n, field in enumerate(fields) if field in ("@", "@i")]
    roots = {}
    for entry in CATEGORIES:
        word, _, sense = entry.partition(":")
        roots[senses[word][int(sense or 1) - 1]] = word.replace("_", " ")

    @cache
    def roots_of(synset: str) -> frozenset[str]:
        return frozenset({synset} & roots.keys()).union(*map(roots_of, parents[synset]))

    mentions = Counter(word.strip(",()") for gloss in glosses.values() for word in gloss.split())
    members = defaultdict(list)
    for synset in names:
        if len(found := roots_of(synset)) == 1 and synset not in roots:
            members[min(found)].append(synset)
    categories = []
    for root, name in roots.items():
        meant = [names[s] for s in members[root] if senses[names[s].lower()][0] == s and mentions[names[s]] > 1]
        meant = [word for word in meant if word.islower() or name in NAMED]
        meant = [word for word in meant if word.lower() not in ambiguous or name in ALSO_ADJECTIVES]
        words = sorted(set(meant), key=lambda word: (-mentions[word], word))[:16]
        short = [glosses[s] for s in members[root] if 4 <= len(glosses[s].split()) <= 10 and mentions[names[s]] > 1]
        if len(words) >= 4 and len(short) >= 4:
            categories.append(Category(name, glosses[root] if len(glosses[root].split()) <= 14 else "", words, short))
    return categories


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if not line.startswith(" ")]


def draw_task(categories: list[Category], size: int, texts: int, glosses: bool, rng: random.Random) -> list[Record]:
    """A new inventory of `size` categories, and `texts` words or glosses spread evenly over it."""
    chosen = rng.sample(categories, size)
    defined = size <= 8 and rng.random() < 0.5
    task = Task(
        rng.choice(QUESTIONS), tuple(Candidate(c.name, c.name, c.definition if defined else "") for c in chosen)
    )
    golds = (chosen * texts)[:texts]
    return list(dict.fromkeys(task.record(rng.choice(c.glosses if glosses else c.words), c.name) for c in golds))
