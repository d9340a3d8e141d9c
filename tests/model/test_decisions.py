"""Jev's questions, large inventories, several labels and rotations."""

import json
import math
import random
from dataclasses import replace

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from typesafe_sdk import Choice, Noul, Score

import agrijev
from agrijev import InputError, Record, Task
from agrijev.modeling_agrijev.ballots import Voting
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import CODES
from agrijev.modeling_agrijev.system_one import choice_confidence, score_confidence

TASK = Task.parse({"question": "What is it?", "candidates": {"pest": "Insects.", "rust": "A fungus.", "hail": None}})
QUESTIONS = {
    "kind": {"type": "choice", "instructions": "What is it?", "criteria": {"rust": "A fungus.", "hail": None}},
    "harm": {"type": "score", "instructions": "How bad?", "criteria": ["slight", {"level": "bad"}, "all lost"]},
    "spray": {"type": "noul", "instructions": "Spray?", "criteria": {"true": "It would help."}},
}


@pytest.fixture
def model(tiny_llama):
    return agrijev.load(tiny_llama, layout="inventory-first", dtype="float32")


def test_confidence_has_jevs_values():
    assert choice_confidence([0.88, 0.12, 0]) == pytest.approx(0.82)
    assert score_confidence([0, 0.95, 0.05]) == pytest.approx(0.925)
    assert choice_confidence([1.0]) == score_confidence([1.0]) == 1
    assert score_confidence([0.5, 0, 0.5]) == 0


def test_system_one_gives_the_decisions_of_score_in_jevs_fields(model):
    answers, state = model.system_one({"crop": "小麦"}, QUESTIONS), '{"crop": "小麦"}'
    kind = model.score(state, "What is it?", {"rust": "A fungus.", "hail": ""})
    harm = model.score(state, "How bad?", ["slight", '{"level": "bad"}', "all lost"], ordered=True).probabilities
    spray = model.score(state, "Spray?", {"yes": "It would help.", "no": ""})
    assert answers["kind"]["choice"] == kind.choice
    assert answers["kind"]["probabilities"] == pytest.approx(kind.probabilities, abs=1e-4)
    assert answers["harm"]["score"] == pytest.approx(harm['{"level": "bad"}'] + 2 * harm["all lost"], abs=1e-4)
    assert answers["harm"]["legend"] == {"0": "slight", "1": {"level": "bad"}, "2": "all lost"}
    assert answers["spray"]["noul"] == pytest.approx(spray.probabilities["yes"], abs=1e-4)
    assert "confidence" not in answers["spray"]


def test_system_one_takes_the_sdks_objects(model):
    kinds = {"choice": Choice, "score": Score, "noul": Noul}
    objects = {id_: kinds[fields["type"]](**fields) for id_, fields in QUESTIONS.items()}
    noul = model.system_one("x", QUESTIONS)["spray"]["noul"]
    assert model.system_one("x", objects)["spray"]["noul"] == pytest.approx(noul, abs=1e-4)


def test_a_long_state_is_read_once_even_with_no_cache(model):
    state = "the wheat leaves " * 300
    model.engine.clear_cache(budget=0)
    model.system_one(state, {str(n): {"type": "noul", "instructions": f"Is it {n}?"} for n in range(20)})
    assert model.engine.tokens_computed < len(model.encode(TASK.record(state))) + 20 * 40


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"type": "box"}, r"questions\['q'\]\['type'\]"),
        ({"type": "noul"}, "needs instructions"),
        ({"type": "noul", "instruction": "Spray?"}, "no field 'instruction'"),
        ({"type": "score", "criteria": {"0": "low"}}, "lowest first"),
        ({"type": "choice", "criteria": {"a": 5}}, "5 cannot be read"),
        ({"type": "choice", "criteria": dict.fromkeys(map(str, range(256)))}, "limit is 255"),
    ],
)
def test_a_bad_question_is_named(model, question, message):
    with pytest.raises(InputError, match=message):
        model.system_one("x", {"q": question})


@given(count=st.integers(1, 255), rotations=st.integers(1, 3), seed=st.integers(0, 99))
def test_ballots_recover_the_odds_of_a_consistent_model(count, rotations, seed):
    """Each prompt adds its own offset to every logit, as a softmax allows."""

    class Encoder:
        def encode(self, record, candidates):
            assert len(candidates) <= len(CODES)
            return Prompt((), candidates)

    def logits(prompts):
        rows = [torch.tensor([truth[c.id] for c in prompt.candidates]) + rng.uniform(-9, 9) for prompt in prompts]
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True)

    rng = random.Random(seed)
    truth = {str(n): rng.uniform(-5, 5) for n in range(count)}
    record, voting = Task.parse({"question": "?", "candidates": list(truth)}).record(""), Voting(Encoder(), rotations)
    (scores,) = voting.scores([(record, voting.first_round(record, record.candidates))], logits)
    assert {id_: score - scores["0"] for id_, score in scores.items()} == pytest.approx(
        {id_: score - truth["0"] for id_, score in truth.items()}, abs=1e-4
    )


def test_255_candidates_each_get_a_probability_whatever_their_order(model):
    names = [f"class {n}" for n in range(255)]
    decision = model.score("Spots.", "Which?", names)
    assert list(decision.probabilities) == names and min(decision.probabilities.values()) > 0
    assert sum(decision.probabilities.values()) == pytest.approx(1)
    assert model.score("Spots.", "Which?", names[::-1]).probabilities == pytest.approx(decision.probabilities, abs=1e-4)
    assert len(model.plan({"state": "", "question": "?", "candidates": names[:50]}).prompts) == 1


def test_rotations_average_the_logits_of_each_order(model, tmp_path):
    record = replace(TASK.record("Spots."), ordered=True)
    turned = [replace(record, candidates=record.candidates[n:] + record.candidates[:n]) for n in range(3)]
    singles = model.score_records(turned)
    model.rotations = 8
    model.save_pretrained(tmp_path)
    for decision in agrijev.load(tmp_path, dtype="float32").score_records(turned):
        assert decision.scores == pytest.approx(
            {id_: sum(d.scores[id_] for d in singles) / 3 for id_ in decision.scores}, abs=1e-4
        )
    model.bind(record.candidates)
    with pytest.raises(InputError, match="one code for each"):
        model.rotations = 2


def test_each_label_is_its_own_yes_no_decision(model):
    record = Record.parse({"state": "Spots.", "gold": ["hail", "pest"], "multi_label": True}, TASK)
    (decision,), singles = model.score_records([record]), model.score_records(record.single_choices())
    assert [single.gold for single in record.single_choices()] == ["yes", "no", "yes"]
    assert list(decision.probabilities.values()) == pytest.approx([d.probabilities["yes"] for d in singles], abs=1e-4)
    assert decision.labels == [c.id for c, d in zip(TASK.candidates, singles, strict=True) if d.choice == "yes"]
    assert [1 / (1 + math.exp(-score)) for score in decision.scores.values()] == pytest.approx(
        [*decision.probabilities.values()]
    )


def test_a_format_1_checkpoint_opens_with_the_same_answers(model, tmp_path):
    model.save_pretrained(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text()) | {"format_version": 1}
    del config["calibration"], config["rotations"]
    (tmp_path / "config.json").write_text(json.dumps(config))
    old = agrijev.load(tmp_path, dtype="float32")
    assert old.fingerprint == model.fingerprint
    assert old.score_records([TASK.record("x")]) == model.score_records([TASK.record("x")])
