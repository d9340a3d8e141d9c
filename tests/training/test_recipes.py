import random
from collections import Counter

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import agrijev
from agrijev import Candidate, InputError, Record
from agrijev.files.labelled import Example
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.models.seen_texts import SeenTexts
from agrijev.training.batches import micro_batches, plan_updates
from agrijev.training.data import hold_out
from agrijev.training.objectives import OBJECTIVES
from agrijev.training.recipe import Recipe, make_recipe, read_overrides, read_recipe

LETTERS = tuple(Candidate(name, name) for name in "abcd")
PINS = {"0.8b": "2fc06364", "2b": "15852e8c", "4b": "851bf6e8", "9b": "c2022362"}


def records(count, ordered=True):
    return [Record(f"text {n}", "Which?", LETTERS, ordered, "abcd"[n % 4]) for n in range(count)]


@pytest.mark.parametrize("size", PINS)
def test_the_papers_recipes_have_appendix_b(size):
    recipe = make_recipe(read_recipe(f"qwen3.5-{size}"))
    assert recipe.base == f"Qwen/Qwen3.5-{size.upper()}" and recipe.revision.startswith(PINS[size])
    assert (recipe.seed, recipe.epochs, recipe.batch_size, recipe.micro_batch_size) == (13, 1, 16, 1)
    assert (recipe.betas, recipe.epsilon, recipe.weight_decay, recipe.max_grad_norm) == ((0.9, 0.999), 1e-8, 0.01, 1)
    assert (recipe.lora_rank, recipe.lora_alpha, recipe.lora_dropout) == (16, 32, 0.05)
    assert (recipe.lora_targets, recipe.max_tokens, recipe.dtype) == (["q_proj", "v_proj"], 2048, "bfloat16")
    assert {recipe.rate_at(update, 2608) for update in range(2608)} == {1e-4}


def test_the_papers_release_makes_2608_updates_with_shuffled_candidates():
    given_records = records(41_724)
    updates = plan_updates(given_records, make_recipe(read_recipe("qwen3.5-0.8b")))
    assert [len(update) for update in updates] == [16] * 2607 + [12]
    planned = [record for update in updates for record in update]
    assert {(r.state, r.gold) for r in planned} == {(r.state, r.gold) for r in given_records}
    positions = Counter([c.id for c in r.candidates].index(r.gold) for r in planned if r.gold == "a")
    assert len(positions) == 4 and min(positions.values()) > 2400


@given(count=st.integers(1, 90), batch=st.integers(1, 20), bundle=st.integers(1, 20), epochs=st.integers(1, 3))
def test_every_record_is_used_once_an_epoch(count, batch, bundle, epochs):
    recipe = Recipe(base="x", layout="inventory-first", batch_size=batch, records_per_prefix=bundle, epochs=epochs)
    updates = plan_updates(records(count), recipe)
    assert all(updates)
    assert Counter(r.state for update in updates for r in update) == {f"text {n}": epochs for n in range(count)}


@pytest.mark.parametrize(("ordered", "orders"), [(False, range(5, 11)), (True, [1])])
def test_a_bundle_shares_one_order_and_levels_keep_theirs(ordered, orders):
    recipe = Recipe(base="x", layout="inventory-first", records_per_prefix=16, shuffle_candidates="unordered")
    updates = [{record.candidates for record in update} for update in plan_updates(records(160, ordered), recipe)]
    assert [len(update) for update in updates] == [1] * 10
    assert len(set().union(*updates)) in orders


def test_micro_batches_count_a_shared_prefix_once():
    prompts = [Prompt(((1,) * 900, (n,) * 40)) for n in range(7)]
    recipe = Recipe(base="x", micro_batch_size=16, micro_batch_tokens=100)
    assert list(micro_batches(prompts, recipe)) == [slice(0, 3), slice(3, 6), slice(6, 7)]


@pytest.mark.parametrize("name", OBJECTIVES)
def test_each_objective_is_the_papers_loss(tiny_base, name):
    model = agrijev.load(tiny_base, dtype="float32")
    objective = OBJECTIVES[name](model)
    prompts = [objective.encode(record) for record in (*records(2), Record("x", "Q?", LETTERS[:2]))]
    expected = []
    for prompt, gold in zip(prompts, [3, 0, 1], strict=True):
        codes = model.tokenizer.convert_tokens_to_ids(list("ABCD"[: len(prompt.candidates)]))
        answer = [codes[gold], model.tokenizer.eos_token_id][: 2 if name == "native-sft" else 1]
        ids = torch.tensor([[*prompt.tokens, *answer]], device=model.device)
        output = model.language_model(
            ids, labels=ids.masked_fill(torch.arange(ids.shape[1], device=ids.device) < len(prompt), -100)
        )
        logits = output.logits[0, len(prompt) - 1, codes]
        expected.append(float(logits.logsumexp(0) - logits[gold] if name == "candidate-set" else output.loss))
    assert objective.losses(prompts, [3, 0, 1]).tolist() == pytest.approx(expected, abs=1e-4)


@given(seed=st.integers(0, 999), count=st.integers(10, 200))
def test_validation_shares_no_group_or_text_with_training(seed, count):
    rng = random.Random(seed)
    examples = [
        Example(
            str(n),
            Record(rng.choice(["Text ", "text"]) + str(rng.randrange(9 * count)), "Q?", LETTERS, gold=rng.choice("ab")),
            rng.choice(["", str(rng.randrange(count))]),
            "",
        )
        for n in range(count)
    ]
    train, validation = hold_out(examples, seed, SeenTexts())
    assert 0 < len(validation) <= len(train) == count - len(validation)
    assert {e.group for e in train} & {e.group for e in validation} <= {""}
    assert not {e.record.state[4:].strip() for e in train} & {e.record.state[4:].strip() for e in validation}


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("epocs=2", "no setting 'epocs'.*epochs"),
        ("epochs=0", "'epochs' is 0"),
        ("epochs", "has no value"),
        ("seed=[", "not valid YAML"),
    ],
)
def test_bad_settings_are_named(assignment, message):
    with pytest.raises(InputError, match=message):
        make_recipe({"base": "x"} | read_overrides([assignment]))
