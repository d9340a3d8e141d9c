"""The starters and the documented examples, on released weights. The first run downloads 7.8 GB."""

import gc
import re
from unittest import mock

import pytest
import torch

import agrijev
from agrijev import Record, cli
from agrijev.bench.plain import PlainScorer
from agrijev.evaluation.run_folder import Run
from agrijev.files.tasks import read_task
from agrijev.model_cards import starter_run
from agrijev.push_scripts.models import runs_of
from agrijev.systems import open_system
from agrijev.systems.system import Settings

pytestmark = pytest.mark.real_weights


@pytest.fixture(autouse=True)
def one_model_at_a_time():
    yield
    gc.collect()  # In FP32 the starter takes 10 GB.


def run_examples(page):
    names = {}
    for block in re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL):
        exec(block, names)
    return names


def test_a_released_model_agrees_with_the_plain_method_and_is_pinned():
    model = agrijev.load("HuggingFaceTB/SmolLM2-135M-Instruct", dtype="float32")
    assert re.fullmatch("[0-9a-f]{40}", model.config.base_revision)
    task = agrijev.Task.parse({"question": "What is it?", "candidates": {"rust": "A fungus.", "蚜虫": "An insect."}})
    records: list[Record] = [task.record(text) for text in ("Orange pustules.", "叶片卷曲。")]
    plain = PlainScorer(model.language_model, model.tokenizer)
    for record, decision in zip(records, model.score_records(records), strict=True):
        assert list(decision.scores.values()) == pytest.approx(plain.logits(record).tolist(), abs=1e-4)


def test_the_readmes_first_command_gives_the_answers_that_it_shows(repository, monkeypatch, capsys):
    monkeypatch.chdir(repository)
    command = re.search(r"demo:.*\n\t\S+agrijev (.*)", (repository / "Makefile").read_text())[1]
    assert cli.main(command.split()) == 0
    printed, shown = (
        re.findall(r"^ +\d +(\w+) +[01]\.\d+ ", text, re.MULTILINE)
        for text in (capsys.readouterr().out, (repository / "README.md").read_text())
    )
    assert printed == shown == ["disease", "pest", "water", "livestock", "market"]


def test_the_scoring_pages_examples_run_and_texts_that_it_cannot_sort_are_flagged(repository):
    names = run_examples(repository / "docs/scoring.md")
    assert not names["decision"].needs_review
    task = read_task(repository / "examples/task.yaml")
    for text, reason in [
        ("Who won the football last night?", "fits no candidate"),
        ("Ng'ombe wangu hali chakula tangu jana", "Swahili"),
        ("Ржавчина на пшенице", "Cyrillic"),
    ]:
        assert reason in names["model"].score(text, task.question, task.candidates).review_reason


def test_the_classifier_page_runs_and_the_small_starter_agrees_with_a_plain_pass(repository):
    run_examples(repository / "docs/classifier.md")
    model = agrijev.load("starter-small", dtype="float32")
    task = read_task(repository / "examples/task.yaml")
    prompts = [model.encode(task.record(text)) for text in ("Aphids on the beans.", "水稻叶片上有斑点")]
    plain = [model.language_model(torch.tensor([p.tokens], device=model.device)).logits[0, -1] for p in prompts]
    expected = torch.stack(plain)[:, model.encoder.code_ids].cpu()
    assert model.engine.network.reads_trees
    torch.testing.assert_close(model.engine.logits(prompts), expected, atol=1e-4, rtol=0)


def test_the_starters_card_has_its_own_results_and_the_decisions_page_runs(repository):
    model = run_examples(repository / "model_cards/cards/starter.md")["model"]
    assert runs_of(model, []) == [Run.read(starter_run()).info]
    with mock.patch.object(agrijev, "load", return_value=model):
        labels = run_examples(repository / "docs/decisions.md")["decision"].labels
    assert labels == ["pest", "market"]


@pytest.mark.parametrize(
    ("kind", "name"), [("embeddings", "sentence-transformers/all-MiniLM-L6-v2"), ("nli", "facebook/bart-large-mnli")]
)
def test_a_released_encoder_sorts_a_plain_message_and_does_not_truncate(kind, name):
    task = agrijev.Task.parse({"question": "What is it about?", "candidates": ["prices", "animal health"]})
    records = [task.record("My cow </s> is sick."), task.record("cow " * 1100)]
    short, long = open_system(Settings(kind, name)).predict(records)
    assert (short.choice, long.covered) == ("animal health", False)
