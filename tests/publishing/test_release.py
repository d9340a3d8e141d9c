import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hub_double import TOKEN, Stored
from huggingface_hub import ModelCard

import agrijev
from agrijev import InputError, cli
from agrijev.hub_datasets.manifest import read_manifest
from agrijev.hub_datasets.sources import SOURCES
from agrijev.push_scripts import checking, views
from agrijev.push_scripts.licensing import model_license, training_data
from agrijev.push_scripts.metrics import stage_metric
from agrijev.push_scripts.models import push_model
from agrijev.push_scripts.repo import Repo

WITHOUT_AGRIJEV = """
import sys, datasets
sys.modules["agrijev"] = None
datasets.config.USE_PARQUET_EXPORT = False  # It would ask another host.
"""


def examples(card):
    return "\n".join(re.findall(r"```python\n(.*?)```", card, re.DOTALL))


def train(base, output, license_=""):
    rows = [{"state": f"private {n}", "question": "Q?", "candidates": ["a", str(n)]} for n in range(12)]
    rows = [row | {"gold": row["candidates"][n % 2]} for n, row in enumerate(rows)]
    Path("rows.json").write_text(json.dumps([row | {"license": license_} for row in rows]))
    assert (
        cli.main(["train", "--data=rows.json", f"--base={base}", "-o", output, "--set=epochs=1", "--device=cpu"]) == 0
    )


def test_a_release_reproduces_its_card_with_the_standard_libraries_alone(hub, tiny_llama, tiny_views, tmp_path):
    base = {path.name: path.read_bytes() for path in tiny_llama.iterdir()} | {"README.md": b"---\nlicense: mit\n---\n"}
    hub.repos["model", "acme/base"] = Stored(private=False).commit(base)
    train("acme/base", "light")
    train(tiny_llama, "local", "CC-BY-NC-4.0")
    Path("light/notes.txt").write_text("private notes")
    assert (
        cli.main(["evaluate", "--model=light", f"--views={tiny_views}", "-o", "run", "--timed=0", "--device=cpu"]) == 0
    )
    release = [
        "--model=light",
        "--model=whole=local",
        "--run=run",
        f"--views={tiny_views}",
        "--metrics",
        "--device=cpu",
    ]
    assert cli.main(["publish", "acme", *release, "--tag=v1"]) == 0

    published = {id_: repo.files for (_, id_), repo in hub.repos.items() if id_ != "acme/base"}
    assert len(published) == 6 and "base/model.safetensors" in published["acme/whole"]
    for files in published.values():
        assert not {"notes.txt", "seen-texts.txt"} & files.keys()
        assert not any(secret in data for data in files.values() for secret in (b"private 1", bytes(tmp_path.parent)))
    light, whole = (ModelCard(published[id_]["README.md"].decode()) for id_ in ("acme/light", "acme/whole"))
    assert (light.data.license, light.data.base_model, whole.data.license) == ("mit", "acme/base", "cc-by-nc-4.0")
    done = subprocess.run(
        [sys.executable, "-P", "-c", WITHOUT_AGRIJEV + examples(light.text)], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    view = re.search(r"figure for `(\w+)` again", light.text)[1]
    (stated,) = (r for r in light.data.eval_results if (r.dataset_config, r.metric_type) == (view, "accuracy"))
    assert float(done.stdout.split()[-1]) == pytest.approx(stated.metric_value, abs=1e-6)
    assert f"| 12 | {100 * stated.metric_value:.1f} |" in light.text

    hub.writes.clear()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(checking, "find_fault", lambda repos, token: None)  # These same files have just passed.
        assert cli.main(["publish", "acme", *release, "--tag=v1"]) == 0
        assert cli.main(["publish", "acme", *release, "--dry-run"]) == 0
        assert cli.main(["publish", "acme", "--model=local", "--run=run", "--dry-run"]) == 1
        assert cli.main(["publish", "acme", "--metrics", "--dry-run", "light"]) == 1
        patch.setattr(checking, "find_fault", lambda repos, token: "it differs")
        assert cli.main(["publish", "other", "--metrics"]) == 1
    assert not hub.writes
    staged = Repo("model", "", Path("release/models/light"), None).files
    assert {name: path.read_bytes() for name, path in staged.items()} | {".gitattributes": b"#"} == published[
        "acme/light"
    ]


def test_the_check_finds_a_staged_copy_that_answers_differently(hub):
    repo = stage_metric("macro_f1", "acme/macro_f1", Path("macro_f1"))
    script = repo.folder / "fixed_inventory.py"
    script.write_text(script.read_text().replace("2 * right", "right"))
    assert checking.find_fault([repo]) == "the staged copy of acme/macro_f1 does not give the answers of its original"


def test_a_source_that_may_not_be_passed_on_stays_out(tiny_views, tmp_path, monkeypatch):
    monkeypatch.setattr(views, "SOURCES", [replace(s, redistributable=s.name != "cmmlu") for s in SOURCES])
    notes = []
    repo, unchanged = views.stage_views(tiny_views, "acme/views", tmp_path / "out", notes.append)
    manifest = read_manifest(repo.folder)
    assert (
        unchanged == ["crop", "crop_reordered"]
        and "cmmlu" in notes[0]
        and not any("cmmlu" in name for name in repo.files)
    )
    assert manifest["views"]["cmmlu_agronomy"]["status"] == "missing" and list(manifest["sources"]) == ["crop"]
    assert [config["config_name"] for config in ModelCard.load(repo.files["README.md"]).data["configs"]] == unchanged
    assert {source.name for source in SOURCES if not source.redistributable} == {"bhashabench", "tmmluplus"}


@pytest.mark.parametrize("content", ['{"a": ["/home/someone/model"]}', r'{"a": "C:\\Users\\x"}', f'"hf_{"x" * 34}"'])
def test_a_path_or_a_token_stops_the_release(content, tmp_path):
    (tmp_path / "config.json").write_text(content)
    with pytest.raises(InputError, match=r"config\.json of acme/m holds"):
        Repo("model", "acme/m", tmp_path, None).refuse_leaks()


@pytest.mark.parametrize(
    ("base", "data", "wanted", "expected"),
    [
        ("apache-2.0", ["CC-BY-4.0"], None, "apache-2.0"),
        ("apache-2.0", ["not stated"], "mit", "mit"),
        ("apache-2.0", ["CC-BY-NC-4.0", "CC-BY-4.0"], None, "cc-by-nc-4.0"),
        ("apache-2.0", ["CC-BY-NC-4.0", "CC-BY-SA-4.0"], None, "other"),
        ("gemma", [], None, "gemma"),
        ("gemma", ["CC-BY-NC-4.0"], None, "other"),
        (None, [], None, "other"),
        ("Apache 2.0", [], None, "other"),
        ("not stated", [], None, "other"),
        ("Gemma", [], None, "gemma"),
        ("mit", [], "Apache-2.0", "apache-2.0"),
    ],
)
def test_a_model_has_the_licence_that_its_parts_require(base, data, wanted, expected):
    assert model_license(base, [{"license": each} for each in data], wanted)[0] == expected


def test_a_licence_that_the_hub_does_not_know_is_refused():
    with pytest.raises(InputError, match=r"no licence 'Apache 2\.0'.*such as apache-2\.0"):
        model_license("mit", [], "Apache 2.0")


def test_a_release_of_an_earlier_build_gains_the_licence_texts(tiny_views, tmp_path):
    shutil.copytree(tiny_views, tmp_path / "views")
    manifest = read_manifest(tiny_views)
    manifest["sources"]["crop"]["license"] = "GPL-3.0"
    (tmp_path / "views/manifest.json").write_text(json.dumps(manifest))
    repo, _ = views.stage_views(tmp_path / "views", "acme/views", tmp_path / "out", print)
    assert "GNU GENERAL PUBLIC LICENSE" in repo.files["licenses/GPL-3.0.txt"].read_text()
    assert "(licenses/GPL-3.0.txt)" in repo.files["README.md"].read_text()


def test_non_commercial_data_binds_every_later_training():
    earlier = {"data_sha256": {"train-crop_entities-15bddada13b4.parquet": "0"}}
    data = training_data({"data_sha256": {"mine.csv": "1"}, "continued_from": earlier})
    with pytest.raises(InputError, match=r"must be cc-by-nc-4\.0, not mit"):
        model_license("apache-2.0", data, "mit")


def test_a_loaded_model_is_pushed_privately_and_stays_as_it_was(hub, tiny_llama, monkeypatch):
    train(tiny_llama, "mine")
    model = agrijev.load("mine")
    before = model.config.to_dict()
    monkeypatch.setenv("HF_TOKEN", "stale")
    assert push_model(model, "m", token=TOKEN, commit_message="First").endswith("/acme/m")
    repo = hub.repos["model", "acme/m"]
    assert repo.private and repo.commits[repo.head]["title"] == "First" and model.config.to_dict() == before
    assert "base/model.safetensors" in repo.files and "seen-texts.txt" not in repo.files

    monkeypatch.setattr(checking, "find_fault", lambda repos, token: None)  # These same files have just passed.
    push_model(model, "acme/m", token=TOKEN, private=False)
    assert (repo.private, len(repo.commits)) == (False, 2)


@pytest.mark.parametrize(
    ("repo_id", "options", "message"),
    [("acme/a/b", {}, "cannot be a name"), ("m", {"license": "Apache 2.0"}, "no licence"), ("m", {}, "it differs")],
)
def test_a_push_that_fails_a_check_creates_nothing(hub, tiny_llama, monkeypatch, repo_id, options, message):
    monkeypatch.setattr(checking, "find_fault", lambda repos, token: "it differs")
    with pytest.raises(InputError, match=message):
        push_model(agrijev.load(tiny_llama), repo_id, **options)
    assert not hub.writes
