import math

import pytest
import torch

import agrijev
from agrijev import Decision, InputError
from agrijev.modeling_agrijev.languages import FILE
from agrijev.modeling_agrijev.review import FITS_NONE, UNSURE, YES_NO, Review, Screen

DECISION = Decision("a", {}, {"a": 0.0, "b": 0.0})


@pytest.fixture
def model(tiny_llama):
    return agrijev.load(tiny_llama, layout="inventory-or-none", dtype="float32")


@pytest.mark.parametrize("count", [3, 50, 70])
def test_none_has_a_score_of_its_own_and_takes_no_probability(model, count):
    record = agrijev.Task.parse({"question": "What?", "candidates": [f"c{n}" for n in range(count)]}).record("wheat")
    [decision] = model.score_records([record])
    assert len(decision.scores) == count and sum(decision.probabilities.values()) == pytest.approx(1)
    if count <= 50:
        tokens = model.encode(record).tokens
        assert "\nnone of these: z\n" in model.tokenizer.decode(tokens)
        logits = model.language_model(torch.tensor([tokens], device=model.device)).logits[0, -1]
        assert decision.none_score == pytest.approx(float(logits[model.tokenizer.encode(" z")[0]]), abs=1e-4)
    odds = math.exp(decision.none_score) / sum(map(math.exp, decision.scores.values()))
    for factor, reason in ((0.9, FITS_NONE), (1.1, None)):
        model.config.review = {"none_odds": odds * factor}
        assert model.score_records([record])[0].review_reason == reason


def test_an_unsure_choice_is_flagged_until_a_threshold_is_calibrated(model):
    def reason():
        return model.score("wheat", "What?", ["a", "b", "c"]).review_reason

    top = max(model.score("wheat", "What?", ["a", "b", "c"]).probabilities.values())
    model.config.review = {"min_probability": top - 0.01}
    assert reason() is None
    model.config.review = {"min_probability": top + 0.01}
    assert reason() == UNSURE
    model.config.calibration = {"threshold": -1e9, "max_error": 0.5}
    assert reason() is None


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Aphids are covering the bean leaves.", None),
        ("bhendi jassids control", None),
        ("Las vacas no quieren comer desde ayer.", None),
        ("Mahindi", None),
        ("Ng'ombe wangu hali chakula tangu jana", "Swahili"),
        ("meri gaay kal se chara nahi kha rahi", "Hindi in Latin script"),
        ("Sapi saya tidak mau makan sejak kemarin", "another language"),
        ("水稻叶片上有斑点 NPK", "Chinese script"),
        ("Ржавчина на пшенице", "Cyrillic script"),
        ("\u200e ", "blank"),
    ],
)
def test_a_text_in_another_language_is_named(model, text, named):
    model.files[FILE] = (agrijev.models.loading.STARTER / FILE).read_bytes()
    model.config.scripts, model.config.review = ["LATIN"], {"languages": ["en", "es"]}
    reason = model.screen.reason(text, DECISION)
    assert reason is None if named is None else named in reason


def test_a_checkpoint_without_its_language_file_is_refused(model, tmp_path):
    model.files[FILE] = (agrijev.models.loading.STARTER / FILE).read_bytes()
    model.config.review = {"languages": ["en"]}
    model.save_pretrained(tmp_path / "model")
    assert agrijev.load(tmp_path / "model").files[FILE] == model.files[FILE]
    (tmp_path / "model" / FILE).unlink()
    with pytest.raises(InputError, match=f"lacks {FILE}"):
        agrijev.load(tmp_path / "model")


def test_a_row_with_no_label_fits_none():
    screen = Screen(Review(none_odds=1.0))
    assert [screen.reason("x", Decision("a", {}, {}, None, labels)) for labels in ([], ["a"])] == [FITS_NONE, None]


def test_a_model_that_cannot_answer_yes_or_no_says_so(model):
    model.config.review = {"yes_no": False}
    assert model.score("wheat", "Sprayed?", ["No", "Yes", "unknown"]).review_reason == YES_NO
    assert model.score("wheat", "What?", ["pest", "rust"], multi_label=True).review_reason == YES_NO
    assert not model.score("wheat", "What?", ["pest", "rust"]).needs_review
