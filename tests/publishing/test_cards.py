import json
import re
from pathlib import Path

import pytest
from huggingface_hub import ModelCard

from agrijev import InputError, cli
from agrijev.cards import card_text
from agrijev.evaluation.run_folder import Run
from agrijev.loading import stored_config
from agrijev.model_cards import starter_run
from agrijev.model_cards.rendering import render_card
from agrijev.push_scripts.describing import describe_checkpoint

MEANS = {"qwen3.5-0.8b": "53.55", "qwen3.5-2b": "59.19", "qwen3.5-4b": "70.47", "qwen3.5-9b": "75.44"}
HOSTILE = '<b>"pest"</b> | ```'


def run_example(card):
    exec(re.search(r"```python\n(.*?)```\n", card, re.DOTALL)[1], names := {})
    return names["decision"]


def train(base, output, *options):
    rows = [{"state": f"t{n}", "question": "Q?", "candidates": [HOSTILE, "rust"], "gold": "rust"} for n in range(12)]
    Path("rows.json").write_text(json.dumps(rows))
    assert cli.main(["train", *options, "--data=rows.json", f"--base={base}", "-o", output, "--set=max_updates=1"]) == 0


@pytest.mark.parametrize("recipe", MEANS)
def test_a_recipes_card_is_current_claims_no_result_and_its_example_runs(
    recipe, repository, tiny_llama, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    text = (repository / f"model_cards/cards/{recipe}.md").read_text()
    assert text == card_text(recipe, [])
    ours, theirs = text.split("## The paper's figures")
    assert "We have no trained weights" in ours and MEANS[recipe] in theirs and MEANS[recipe] not in ours
    assert (ModelCard(text).data.eval_results, ModelCard(text).data.license) == (None, "cc-by-nc-4.0")
    train(tiny_llama, f"checkpoints/{recipe}", recipe, "--dtype=float32")
    assert run_example(text).choice in ("disease", "pest")


def test_a_recipes_card_gains_the_results_of_a_run_on_its_base():
    run = Run.read(starter_run())
    with pytest.raises(InputError, match="not a scoring run of this model"):
        card_text("qwen3.5-4b", [run])
    run.info["system"]["revision"] = "851bf6e806efd8d0a36b00ddf55e13ccb7b8cd0a"
    card = ModelCard(card_text("qwen3.5-4b", [run]))
    results = {(result.dataset_name, result.metric_type): result.metric_value for result in card.data.eval_results}
    assert results["agriner", "accuracy"] == pytest.approx(
        run.info["views"]["agriner"]["metrics"]["accuracy"], abs=1e-6
    )
    assert any(name.startswith("crop (sample of") for name, _ in results) and "no results of our own" not in card.text


def test_the_starters_card_is_current(repository):
    card = describe_checkpoint(stored_config("starter"), "starter", "starter")
    assert (repository / "model_cards/cards/starter.md").read_text() == render_card(
        card, [Run.read(starter_run()).info]
    )


def test_training_writes_a_card_and_keeps_one_that_was_edited(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    train(tiny_llama, "mine")
    text = Path("mine/README.md").read_text()
    assert run_example(text).probabilities.keys() == {HOSTILE, "rust"}
    assert "<b>" not in text and str(tiny_llama) not in text
    train(tiny_llama, "mine", "--overwrite")
    Path("mine/README.md").write_text("My notes")
    train(tiny_llama, "mine", "--overwrite")
    assert [path.read_text() for path in Path("mine").glob("README.*.md")] == ["My notes"]
