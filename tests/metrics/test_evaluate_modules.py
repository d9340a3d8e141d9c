import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import evaluate
import pytest

from agrijev import metrics
from agrijev.push_scripts.metrics import stage_metric

CASES = {
    "macro_f1": (metrics.compute_macro_f1, {"labels": ["a", "b", "c"]}),
    "view_mean_accuracy": (metrics.compute_view_mean_accuracy, {"views": ["x", "x", "y", "y"]}),
    "reconstructed_exact_match": (metrics.compute_exact_match, {"questions": ["p", "q", "r", "r"]}),
}
INPUTS = {"predictions": [None, "a", "b", "b"], "references": ["a", "a", "b", "b"]}


@pytest.fixture(autouse=True)
def private_caches(tmp_path_factory, monkeypatch):
    cache = tmp_path_factory.getbasetemp() / "evaluate"
    monkeypatch.setattr(evaluate.config, "HF_METRICS_CACHE", cache)
    monkeypatch.setenv("HF_HOME", str(cache))


@pytest.mark.parametrize("name", metrics.METRICS)
def test_a_module_gives_what_its_plain_function_gives(name):
    function, extra = CASES[name]
    inputs = INPUTS | extra | {"groups": list("ghii"), "baseline": list("aaaa"), "resamples": 20}
    metric = evaluate.load(metrics.metric_path(name))
    assert metric.name == name
    assert metric.compute(**inputs) == function(**inputs)
    with pytest.raises(ValueError, match="no records"):
        metric.compute(**{column: [] for column in metric.features})
    with pytest.raises(ValueError, match="differ in length"):
        metric.compute(**inputs | {"predictions": ["a"]})
    with pytest.raises(ValueError, match="not a string"):
        metric.compute(**inputs | {"references": ["a", "a", "b", 2]})


def test_rows_can_be_added_one_at_a_time():
    metric = evaluate.load(metrics.metric_path("reconstructed_exact_match"))
    metric.add(prediction=None, reference="yes", questions="p")
    metric.add_batch(predictions=["yes"], references=["yes"], questions=["q"])
    assert metric.compute()["exact_match"] == 0.5


@pytest.mark.parametrize("how", ["compute", "add_batch", "add"])
def test_combined_modules_give_every_result(how):
    combined = evaluate.combine({name: metrics.metric_path(name) for name in CASES}, force_prefix=True)
    columns = INPUTS | CASES["view_mean_accuracy"][1] | CASES["reconstructed_exact_match"][1]
    options = CASES["macro_f1"][1] | {"partial": ["x"]}
    if how == "add_batch":
        combined.add_batch(**columns)
    if how == "add":
        for prediction, reference, view, question in zip(*columns.values(), strict=True):
            combined.add(prediction, reference, views=view, questions=question)
    assert combined.compute(**options | (columns if how == "compute" else {})) == {
        f"{name}_{key}": value
        for name, (function, extra) in CASES.items()
        for key, value in function(**INPUTS | extra).items()
    }
    with pytest.raises(TypeError, match="grups"):
        combined.compute(**columns | options, grups=list("ghii"))


@pytest.mark.parametrize("name", metrics.METRICS)
def test_a_cards_example_runs_in_the_checkout(name, repository, monkeypatch):
    monkeypatch.chdir(repository)
    (example,) = re.findall(r"(?s)```python\n(.*?)```", Path("metrics", name, "README.md").read_text())
    assert f'load("./metrics/{name}")' in example and "assert" in example
    exec(example, {})


def test_the_repository_needs_no_symbolic_link(repository):
    listed = subprocess.run(["git", "ls-files"], cwd=repository, capture_output=True, text=True)
    if listed.returncode:
        pytest.skip("needs a git checkout")
    assert [name for name in listed.stdout.splitlines() if (repository / name).is_symlink()] == []


def test_each_card_runs_on_its_staged_folder_without_agrijev(tmp_path):
    script = "import sys; sys.modules['agrijev'] = None\n"
    for name in metrics.METRICS:
        folder = stage_metric(name, f"acme/{name}", tmp_path / "acme" / name).folder
        script += re.findall(r"(?s)```python\n(.*?)```", Path(folder, "README.md").read_text())[0]
    assert script.count("assert") >= len(metrics.METRICS)
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("name", metrics.METRICS)
def test_docstring_examples(name):
    results = doctest.testmod(import_module(CASES[name][0].__module__))
    assert results.attempted and not results.failed


def test_an_unknown_metric_is_named():
    with pytest.raises(ValueError, match=r"'f1'.*macro_f1"):
        metrics.metric_path("f1")


def test_the_manuals_examples_hold(repository):
    examples = re.findall(r"(?s)```python\n(.*?)```", (repository / "docs/metrics.md").read_text(encoding="utf-8"))
    assert examples
    for example in examples:
        exec(example, {})
