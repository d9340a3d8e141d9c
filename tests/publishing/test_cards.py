import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from hub_double import card_errors
from huggingface_hub import ModelCard

import agrijev
from agrijev import InputError, cli
from agrijev.evaluation.run_folder import Run
from agrijev.model_cards import STARTERS, starter_run
from agrijev.model_cards.rendering import Card, render_card
from agrijev.models.loading import stored_config
from agrijev.publishing import make_card
from agrijev.push_scripts.describing import describe_checkpoint, describe_model
from agrijev.training.recipe import read_recipe

MEANS = {"qwen3.5-0.8b": "53.55", "qwen3.5-2b": "59.19", "qwen3.5-4b": "70.47", "qwen3.5-9b": "75.44"}
HOSTILE = '<b>"pest"</b> | ```'


def run_example(card):
    exec(re.search(r"```python\n(.*?)```\n", card, re.DOTALL)[1], names := {})
    return names["decision"]


def train(base, output, *options, data="rows.json"):
    names = [HOSTILE, "rust"]
    rows = [{"state": f"t{n}", "question": "Q?", "candidates": names, "gold": names[n % 2]} for n in range(12)]
    Path(data).write_text(json.dumps(rows))
    assert cli.main(["train", *options, f"--data={data}", f"--base={base}", "-o", output, "--set=max_updates=1"]) == 0


@pytest.mark.parametrize("recipe", MEANS)
def test_a_recipes_card_is_current_claims_no_result_and_its_example_runs(
    recipe, repository, tiny_llama, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    text = (repository / f"model_cards/cards/{recipe}.md").read_text()
    assert text == make_card(recipe)
    ours, theirs = text.split("## The paper's figures")
    assert "We have no trained weights" in ours and MEANS[recipe] in theirs and MEANS[recipe] not in ours
    assert (ModelCard(text).data.eval_results, ModelCard(text).data.license) == (None, "cc-by-nc-4.0")
    train(tiny_llama, f"checkpoints/{recipe}", recipe, "--dtype=float32")
    assert run_example(text).choice in ("disease", "pest")


def test_a_recipes_card_takes_only_a_run_of_that_recipe(tiny_llama, tiny_views, tmp_path, monkeypatch):
    def trained(output, *options, data="train-agrichn-0.json"):  # Named as a file of the training release is.
        train(tiny_llama, output, "qwen3.5-4b", "--dtype=float32", *options, data=data)
        run = f"runs/{Path(output).name}"
        assert cli.main(["evaluate", f"--model={output}", f"--views={tiny_views}", "-o", run, "--timed=0"]) == 0
        return Run.read(run)

    monkeypatch.chdir(tmp_path)
    run = trained("models/ours")
    tiny = {"base": str(tiny_llama), "revision": run.info["system"]["revision"], "max_updates": 1}
    monkeypatch.setattr("agrijev.publishing.read_recipe", lambda name: read_recipe(name) | tiny)
    card = ModelCard(make_card("qwen3.5-4b", [run.folder]))
    (result,) = (r for r in card.data.eval_results if (r.dataset_config, r.metric_type) == ("crop", "accuracy"))
    assert result.metric_value == pytest.approx(run.info["views"]["crop"]["metrics"]["accuracy"], abs=1e-6)
    assert "no results of our own" not in card.text

    others = [trained("checkpoints/control", "--set=objective=token-sft"), trained("mine", data="mine.json")]
    renamed = Run(Path("renamed"), others[0].info | {"system": others[0].info["system"] | {"model": "ours"}})
    renamed.save()
    for runs in ([others[0]], [others[1]], [renamed], [run, others[0]], [Run.read(starter_run())]):
        with pytest.raises(InputError, match=r"is not a (scoring )?run of"):
            make_card("qwen3.5-4b", [each.folder for each in runs])


def test_a_run_that_an_earlier_version_stored_goes_on_its_own_models_card(repository, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(repository / "tests/released/stored", tmp_path / "stored"))
    for model, own, other in (("light", "run", "calibrated-run"), ("calibrated", "calibrated-run", "run")):
        assert ModelCard(make_card(model, [own])).data.eval_results
        with pytest.raises(InputError, match="not a scoring run of this model"):
            make_card(model, [other])


def test_a_card_promises_no_error_bound_after_the_weights_change(repository, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(repository / "tests/released/stored", tmp_path / "stored"))
    model = agrijev.load("calibrated")
    assert "an error of at most" in render_card(describe_model(model, "m", "m"))
    with torch.no_grad():
        next(weight for name, weight in model.named_parameters() if "lora_B" in name).add_(1)
    with pytest.warns(UserWarning, match="weights have changed"):
        assert "an error of at most" not in render_card(describe_model(model, "m", "m"))


def test_any_files_name_gives_valid_metadata():
    names = ["test (1)", "test [1]", "测试", "检验", "a/b/c", "x" * 200, "données"]
    view = Run.read(starter_run()).info["views"]["kcc_query_type"]
    text = render_card(Card("m", "m", "a/b", None, "paper", "mit", ""), [{"views": dict.fromkeys(names, view)}])
    assert card_errors(text) == []
    assert {result.dataset_name.partition(" (sample")[0] for result in ModelCard(text).data.eval_results} == set(names)


@pytest.mark.parametrize("name", STARTERS)
def test_a_starters_card_is_current(name, repository):
    run = Run.read(starter_run(name)).info
    card = describe_checkpoint(stored_config(name), name, name)
    assert card.summary and (repository / f"model_cards/cards/{name}.md").read_text() == render_card(card, [run])


def test_the_example_on_a_card_with_several_questions_runs(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = agrijev.load(tiny_llama)
    questions = {name: {"question": f"Which {name}?", "candidates": [name, "other"]} for name in ("crop", "pest")}
    model.bind(None, agrijev.Task.parse({"questions": questions}))
    model.save_pretrained("mine")
    text = make_card("mine")
    assert run_example(text).probabilities.keys() == {"crop", "other"} and "Which pest?" in text


def test_a_checkpoints_card_needs_neither_training_nor_evaluation():
    script = "import sys, agrijev.models.cards; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "agrijev.models.cards" in loaded and not {"agrijev.training", "agrijev.evaluation"} & set(loaded)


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
