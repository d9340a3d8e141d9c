"""Turning annotated mentions into typing and assertion records (paper, section 3.1)."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from agrijev.hub_datasets.choices import yes_or_no
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import shuffled
from agrijev.modeling_agrijev.records import Candidate, Record

QUESTION = "What type of entity is the mention marked with [[ ]]?"

Inventory = Mapping[str, Candidate]  # By the label that the source uses.
Span = tuple[int, int]


def typing_row(row: Row, span: Span | None, label: str, inventory: Inventory) -> Row:
    """Ask for the type of `row.context[start:end]`, marked in place so that a repeated mention is not ambiguous."""
    if label not in inventory:
        return row.drop("type outside the inventory")
    if span is None:
        return row.drop("mention not in its text")
    text, (start, end) = row.context, span
    if not text[start:end].strip():
        return row.drop("empty mention")
    if "[[" in text or "]]" in text:
        return row.drop("text already holds the mention marks")
    state = f"{text[:start]}[[{text[start:end]}]]{text[end:]}"
    record = Record(state, QUESTION, tuple(inventory.values()), ordered=True, gold=inventory[label].id)
    return replace(row, task="typing", records=(record,))


def locate(mention: str, text: str, others: Sequence[str] = ()) -> Span | None:
    """Which occurrence is meant, for a source that lists mentions without positions.

    It is the first that is a whole word and is not inside a longer one of `others`, or the nearest to that.
    """
    longer = [span for other in others if mention in other and other != mention for span in _spans(other, text)]

    def flaws(span: Span) -> tuple[bool, bool]:
        start, end = span
        splits_a_word = any(re.fullmatch("[A-Za-z0-9]{2}", text[max(at - 1, 0) : at + 1]) for at in span)
        return splits_a_word, any(left <= start and end <= right for left, right in longer)

    return min(_spans(mention, text), key=flaws, default=None)


def tagged_rows(
    sentence: Row, tokens: Sequence[str], tags: Sequence[str], inventory: Inventory, gap: Callable[[str, str], str]
) -> Iterator[Row]:
    """One row for each span of BIO tags. `gap` gives what goes between the text so far and the next token."""
    text, previous = "", "O"
    spans: list[tuple[int, int, int, str]] = []
    for position, (token, tag) in enumerate(zip(tokens, tags, strict=True)):
        text += gap(text, token)
        start, text = len(text), text + token
        if tag.startswith("I-") and tag[2:] == previous[2:]:
            first, begin, _, opening = spans.pop()
            spans.append((first, begin, len(text), opening))
        elif tag != "O":
            spans.append((position, start, len(text), tag))
        previous = tag
    if not spans:
        yield replace(sentence, context=text).drop("no mention")
    for position, start, end, tag in spans:
        row = replace(sentence, id=f"{sentence.id}:{position}", context=text)
        yield typing_row(row, (start, end), tag[2:], inventory) if tag[0] == "B" else row.drop("span has no B- tag")


def word_gap(text: str, token: str) -> str:
    """Space words as prose does."""
    tight = not text or text[-1] in "([" or text[-1].isspace() or token[:1].isspace() or token in _CLOSING
    return "" if tight else " "


def assertions(typing: Row) -> Row:
    """A true and a false claim about a typing row's mention (paper, appendix A)."""
    (record,) = typing.records
    gold = next(candidate for candidate in record.candidates if candidate.id == record.gold)
    others = shuffled(set(record.candidates) - {gold}, f"false type {typing.id}", lambda candidate: candidate.id)
    claims = shuffled([gold, others[0]], f"claim order {typing.id}", lambda candidate: candidate.id)
    records = tuple(
        yes_or_no(
            record.state,
            f"Is the mention marked with [[ ]] of this type? {claim.name}: {claim.definition}",
            claim == gold,
        )
        for claim in claims
    )
    return replace(typing, view="assertion", task="assertion", records=records)


_CLOSING = frozenset(",.;:!?)]%")


def _spans(mention: str, text: str) -> list[Span]:
    spans, start = [], text.find(mention)
    while mention and start >= 0:
        spans.append((start, start + len(mention)))
        start = text.find(mention, start + 1)
    return spans
