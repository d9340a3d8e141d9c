"""Finding texts in a writing system that the model was not trained on."""

import unicodedata
from collections import Counter
from collections.abc import Collection


def count_scripts(text: str) -> Counter[str]:
    """How much of `text` is in each writing system: "LATIN", "CJK", "DEVANAGARI"..."""
    letters: Counter[str] = Counter()
    for character, count in Counter(unicodedata.normalize("NFKC", text)).items():
        if unicodedata.category(character) in ("Lu", "Ll", "Lo", "Mc"):
            # One Chinese character says about as much as three letters.
            weight = 3 if unicodedata.east_asian_width(character) == "W" else 1
            letters[unicodedata.name(character, "UNKNOWN").partition(" ")[0]] += count * weight
    return letters


def unfamiliar_script(text: str, scripts: Collection[str]) -> str | None:
    """Why `text` needs review, if it is mostly in writing systems other than `scripts`."""
    letters = count_scripts(text)
    foreign = Counter({script: count for script, count in letters.items() if script not in scripts})
    if 2 * foreign.total() <= letters.total():
        return None
    script = foreign.most_common(1)[0][0]
    name = "Chinese" if script == "CJK" else script.title()
    return f"written mostly in {name} script, which this model was not trained on"
