"""Reasons why a person should check a decision."""

import unicodedata
from collections import Counter
from collections.abc import Collection


def unfamiliar_script(text: str, scripts: Collection[str]) -> str | None:
    """Why `text` needs review, if it is mostly in writing systems other than `scripts` ("LATIN", "CJK"...)."""
    letters: Counter[str] = Counter()
    for character, count in Counter(unicodedata.normalize("NFKC", text)).items():
        if character.isalpha():
            # One Chinese character says about as much as three letters.
            weight = 3 if unicodedata.east_asian_width(character) == "W" else 1
            letters[unicodedata.name(character, "UNKNOWN").partition(" ")[0]] += count * weight
    foreign = Counter({script: count for script, count in letters.items() if script not in scripts})
    if 2 * foreign.total() <= letters.total():
        return None
    script = foreign.most_common(1)[0][0]
    return (
        f"written mostly in {script if script == 'CJK' else script.title()} script, which this model was not trained on"
    )
