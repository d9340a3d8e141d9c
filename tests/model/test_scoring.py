import copy

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import agrijev
from agrijev import InputError, Record
from agrijev.bench.plain import PlainScorer
from agrijev.modeling_agrijev.review import Review, Screen

CANDIDATES = {"pest": "Insects feed.", "disease": "A pathogen.", "hail": None}
RECORD = {"state": "Orange pustules.", "question": "What is it?", "candidates": CANDIDATES}
MIXED = [
    RECORD | {"gold": "disease"},
    {"state": "叶片", "instructions": "Which?", "candidates": [f"c{i}" for i in range(50)], "gold": "c37"},
    {
        "state": "",
        "question": "Is rice a grass?",
        "candidates": [{"id": 1, "name": "yes"}, {"id": 0, "name": "no"}],
        "gold": 1,
    },
]


@pytest.fixture(scope="module")
def paper(tiny_base):
    return agrijev.load(tiny_base, dtype="float32")


@pytest.fixture(scope="module")
def sorting(tiny_base):
    return agrijev.load(tiny_base, layout="inventory-first", dtype="float32")


def test_decisions_are_those_of_the_papers_plain_method(paper):
    plain = PlainScorer(paper.language_model, paper.tokenizer)
    for fields, decision in zip(MIXED, paper.score_records(iter(MIXED)), strict=True):
        expected = plain.score(Record.parse(fields))
        assert decision.probabilities == pytest.approx(expected, abs=1e-5)
        assert list(decision.scores.values()) == pytest.approx(plain.logits(Record.parse(fields)).tolist(), abs=1e-4)
        assert decision.choice == max(expected, key=expected.get)


@pytest.mark.parametrize("left", [False, True])
def test_forward_gives_the_candidate_set_loss_for_mixed_counts(paper, left):
    batch = paper.collate(MIXED)
    if left:
        for name in ("input_ids", "attention_mask"):
            batch[name] = torch.stack(
                [
                    row.roll(int((mask == 0).sum()))
                    for row, mask in zip(batch[name], batch["attention_mask"], strict=True)
                ]
            )
    output = paper(**batch)
    golds = [d.probabilities[str(r["gold"])] for r, d in zip(MIXED, paper.score_records(MIXED), strict=True)]
    assert output.loss.item() == pytest.approx(-torch.tensor(golds).log().mean().item(), abs=1e-4)
    assert output.logits.isfinite().sum(1).tolist() == [3, 50, 2]


@given(order=st.permutations(list(CANDIDATES)))
def test_inventory_first_ignores_the_callers_order_unless_asked(sorting, order):
    given_order = {name: CANDIDATES[name] for name in order}
    decision = sorting.score("Spots.", "What?", given_order)
    assert list(decision.probabilities) == order
    assert decision.scores == pytest.approx(sorting.score("Spots.", "What?", CANDIDATES).scores, abs=1e-4)
    prompt = sorting.encode(RECORD | {"candidates": given_order, "ordered": True})
    assert [candidate.id for candidate in prompt.candidates] == order


def test_metadata_and_gold_never_reach_the_prompt(paper):
    assert paper.encode(RECORD | {"gold": "hail", "id": "r1", "source": "log"}) == paper.encode(RECORD)


def test_a_dataset_goes_straight_in(sorting):
    datasets = pytest.importorskip("datasets")
    records = [RECORD | {"state": text, "candidates": ["a", "b"]} for text in ("one", "two")]
    from_dataset, from_list = sorting.score_records(datasets.Dataset.from_list(records)), sorting.score_records(records)
    assert [d.scores for d in from_dataset] == [pytest.approx(d.scores, abs=1e-4) for d in from_list]
    assert sorting.score_records([]) == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"candidates": []}, "no candidates"),
        ({"candidates": "a, b"}, "Give a list"),
        ({"candidates": ["a", "a"]}, "'a' appears twice"),
        ({"candidates": [True, False]}, "True, which is not text"),
        ({"candidates": [{"name": "a", "descripton": "x"}]}, "'descripton'"),
        ({"candidates": list(map(str, range(256)))}, "256 candidates and the limit is 255"),
        ({"gold": "rust"}, "'rust' is not a candidate id"),
        ({"question": " "}, "no question"),
        ({"state": None}, "no 'state'"),
        ({"state": "\ud83d"}, "half of a character"),
        ({"state": "word " * 5000}, "limit is 4,096 tokens"),
    ],
)
def test_bad_records_are_named_before_anything_is_scored(paper, change, message):
    before = paper.engine.tokens_computed
    with pytest.raises(InputError, match=rf"records\[1\] \(id 'r7'\): .*{message}"):
        paper.score_records([RECORD, RECORD | change | {"id": "r7"}])
    assert paper.engine.tokens_computed == before


def test_a_copy_scores_alike(paper):
    expected = paper.score_records([RECORD])[0].scores
    assert copy.deepcopy(paper).score_records([RECORD])[0].scores == pytest.approx(expected, abs=1e-4)


def test_a_change_of_dtype_is_followed(tiny_llama):
    model = agrijev.load(tiny_llama, dtype="bfloat16")
    model.score_records([RECORD])
    expected = PlainScorer(model.float().language_model, model.tokenizer).score(Record.parse(RECORD))
    assert model.score_records([RECORD])[0].probabilities == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("Rust on the blé, 20 %.", None),
        ("12345 🌾", None),
        ("The farmer calls it 稻瘟病 and wants a spray.", None),
        ("水稻叶片上有斑点 NPK", "Chinese"),
        ("गेहूं में पीला रतुआ", "Devanagari"),
        ("Ржавчина на пшенице", "Cyrillic"),
    ],
)
def test_unfamiliar_scripts_are_named(text, script):
    reason = Screen(Review(), ["LATIN"]).reason(text, agrijev.Decision("a", {}, {}))
    assert reason is None if script is None else script in reason


@pytest.mark.parametrize("text", ["", " \t\n", "\u200e", "\ufeff\u3164"])
@pytest.mark.parametrize("multi_label", [False, True])
def test_a_blank_text_is_flagged(sorting, text, multi_label):
    assert sorting.score(text, "What?", CANDIDATES, multi_label=multi_label).review_reason == "the text is blank"
    assert not sorting.score(f"{text}?", "What?", CANDIDATES, multi_label=multi_label).needs_review


def test_each_row_of_a_dataset_has_its_own_candidates(sorting):
    datasets = pytest.importorskip("datasets")
    records = [RECORD | {"candidates": each} for each in ({"rust": "A fungus.", "smut": ""}, {"bloat": "Gas."})]
    from_dataset, from_list = sorting.score_records(datasets.Dataset.from_list(records)), sorting.score_records(records)
    assert [d.scores for d in from_dataset] == [pytest.approx(d.scores, abs=1e-4) for d in from_list]
    for unclear in ([*records, RECORD], [record | {"ordered": True} for record in records]):
        with pytest.raises(InputError, match="a Dataset forgets"):
            sorting.score_records(datasets.Dataset.from_list(unclear))


def test_a_chat_template_is_not_told_the_date(tiny_llama):
    model = agrijev.load(tiny_llama)
    model.tokenizer.chat_template = "Today: {{ strftime_now('%d %B %Y, %H:%M') }}." + model.tokenizer.chat_template
    assert model.tokenizer.decode(model.encode(RECORD).tokens).startswith("Today: 26 July 2024, 00:00.")
