import random
from dataclasses import replace
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from agrijev.hub_datasets import inventories
from agrijev.hub_datasets.grouping import SHINGLE, SHORTEST, near_duplicates
from agrijev.hub_datasets.mentions import typing_row
from agrijev.hub_datasets.partition import UNSPLIT, VALIDATION_RECORDS, partition
from agrijev.hub_datasets.rows import Row


def sentence(seed):
    return "".join(random.Random(seed).choices("abcdefghijklmnopqrstuvwxyz", k=120))


def row(text, view="typing", split=UNSPLIT, row_id=None):
    return typing_row(Row(view, row_id or text, text, split=split, source="s"), (0, 1), "R", inventories.AGRINER)


@given(st.lists(st.lists(st.integers(0, 5), min_size=1, max_size=8), max_size=8))
def test_near_duplicates_equal_a_comparison_of_all_pairs(recipes):
    texts = {"".join(sentence(part)[: 15 + 9 * part] for part in recipe) for recipe in recipes}
    sets = {t: {t[n : n + SHINGLE] for n in range(len(t) - SHINGLE + 1)} for t in texts if len(t) >= SHORTEST}
    expected = {(a, b) for a, b in permutations(sets, 2) if 5 * len(sets[a] & sets[b]) >= 4 * len(sets[a])}
    assert set(near_duplicates(texts)) == expected


def test_a_chinese_sentence_pairs_with_its_paragraph_and_a_heading_does_not():
    line = "这个品种在江边低洼田块连续三年试种后表现出较强的耐涝能力"
    paragraph = f"防治方法{line}但是米质一般而且不适合机械收割需要另行安排人工"
    assert near_duplicates([line, paragraph, "防治方法"]) == [(line, paragraph)]


def test_variants_of_a_text_share_a_group_and_a_split():
    texts = [text for n in range(100) for text in (sentence(n), f"{sentence(n).upper()}!", f"{sentence(n)} more")]
    rows = partition([row(text) for text in texts])
    assert all(len({(each.group, each.split) for each in rows[n : n + 3]}) == 1 for n in range(0, 300, 3))
    assert {(each.view, each.split) for each in rows} == {
        ("typing", "test"),
        ("training", "train"),
        ("training", "validation"),
    }


def test_the_guard_drops_training_rows_and_never_test_rows():
    test = row(sentence(0), "exam", "test")
    texts = [f"{sentence(0).upper()}?", sentence(0)[:100], sentence(0) + sentence(1), sentence(2)]
    rows = partition([test, *(row(text, "training", "train") for text in texts)])
    assert [each.dropped for each in rows] == ["", "same as a test text", *["nearly the same as a test text"] * 2, ""]


def test_validation_is_kept_out_of_training():
    rows = partition([row("Oat rust", "v", "validation"), row("oat rust.", "v", "train")])
    assert [each.dropped for each in rows] == ["", "same as a validation text"]


def test_events_are_never_trained_on_and_split_with_their_text():
    typing = [row(sentence(n)) for n in range(60)]
    rows = partition([*typing, *(replace(each, view="event") for each in typing)])
    assert [each.split == "test" for each in rows[:60]] == [bool(each.records) for each in rows[60:]]
    assert all(each.dropped for each in rows if not each.records)


def test_validation_is_capped_and_the_split_ignores_row_order_and_other_views():
    rows = [row(f"text {n}") for n in range(7000)]
    placed = partition(rows)
    assert sum(each.split == "validation" and not each.dropped for each in placed) == VALIDATION_RECORDS
    assert partition([*rows[::-1], row("other", "exam", "test")])[-2::-1] == placed
