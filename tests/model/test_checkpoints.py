import json
import shutil
import subprocess
import sys

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoModelForCausalLM, AutoModelForImageTextToText

import agrijev
from agrijev import InputError, Record
from agrijev.bench.plain import PlainScorer

RECORD = {"state": "Orange pustules.", "question": "What is it?", "candidates": ["pest", "disease", "hail"]}


def scores(model):
    return list(model.score_records([RECORD])[0].scores.values())


def plain_scores(model, tokenizer):
    return pytest.approx(PlainScorer(model, tokenizer).logits(Record.parse(RECORD)).tolist(), abs=1e-4)


def write_adapter(base, folder, loader=AutoModelForCausalLM, **settings):
    torch.manual_seed(3)
    config = LoraConfig(**{"r": 2, "target_modules": ["q_proj", "v_proj"], "init_lora_weights": False} | settings)
    model = get_peft_model(loader.from_pretrained(base), config)
    model.save_pretrained(folder)
    return model.eval()


@pytest.fixture(scope="module")
def adapter(tiny_base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapter")
    write_adapter(tiny_base, folder)
    return folder


@pytest.fixture(scope="module")
def model(tiny_base, adapter):
    return agrijev.load(tiny_base, adapter=adapter, dtype="float32")


@pytest.mark.parametrize(
    ("loader", "settings"),
    [
        (AutoModelForCausalLM, {}),
        (AutoModelForCausalLM, {"use_dora": True, "rank_pattern": {"v_proj": 4}}),
        (AutoModelForImageTextToText, {}),
        (AutoModelForImageTextToText, {"target_modules": "all-linear"}),
        (AutoModelForImageTextToText, {"target_modules": r"model\.language_model\..*\.(q_proj|in_proj_qkv)"}),
    ],
)
def test_an_adapter_from_either_class_gives_pefts_answers(tiny_base, tiny_tokenizer, tmp_path, loader, settings):
    expected = plain_scores(write_adapter(tiny_base, tmp_path / "adapter", loader, **settings), tiny_tokenizer)
    AutoModelForCausalLM.from_pretrained(tiny_base).save_pretrained(tmp_path / "text")
    tiny_tokenizer.save_pretrained(tmp_path / "text")
    for base in (tiny_base, tmp_path / "text"):
        assert scores(agrijev.load(base, adapter=tmp_path / "adapter", dtype="float32")) == expected
    assert scores(agrijev.load(tiny_base, dtype="float32")) != expected


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda weights: {key.replace("layers", "blocks"): w for key, w in weights.items()}, "there is no layer"),
        (lambda weights: dict(list(weights.items())[1:]), "absent in the adapter"),
        (lambda weights: {key: w for key, w in weights.items() if ".3." not in key}, "absent in the adapter"),
        (lambda weights: {key: w[:1].clone() for key, w in weights.items()}, r"is \[1, 32\] in the adapter"),
        (lambda weights: {}, "no LoRA weights"),
    ],
)
def test_an_adapter_that_does_not_fit_is_an_error(tiny_base, adapter, tmp_path, damage, message):
    weights = shutil.copytree(adapter, tmp_path / "adapter") / "adapter_model.safetensors"
    save_file(damage(load_file(adapter / weights.name)), weights)
    with pytest.raises(InputError, match=message):
        agrijev.load(tiny_base, adapter=weights.parent)


def test_both_checkpoints_load_without_agrijev(model, tmp_path):
    model.save_pretrained(tmp_path / "light")
    model.save_pretrained(tmp_path / "merged", merged=True)
    program = f"""
import json, sys
sys.modules["agrijev"] = None
from transformers import AutoModel
for name in ("light", "merged"):
    model = AutoModel.from_pretrained(name, trust_remote_code=True, dtype="float32")
    model.save_pretrained(name + "-again")
    print(json.dumps(list(model.score_records([{RECORD}])[0].scores.values())))
"""
    environment = {"HF_HOME": str(tmp_path / "hf"), "HF_HUB_OFFLINE": "1", "USER": "test"}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    results = [*map(json.loads, done.stdout.splitlines())]
    results += [scores(agrijev.load(tmp_path / name, dtype="float32")) for name in ("light-again", "merged-again")]
    assert results == [pytest.approx(scores(model), abs=1e-4)] * 4
    assert {path.suffix for path in tmp_path.glob("*-again/**/*.*")} == {".json", ".py", ".jinja", ".safetensors"}
    assert not (tmp_path / "light" / "base").exists()
    assert len({path.stat().st_mode for path in tmp_path.glob("*-again/**/*.*")}) == 1


def test_the_saved_adapter_is_pefts_and_auto_model_loads_the_checkpoint(model, tiny_base, tmp_path):
    model.save_pretrained(tmp_path)
    with_peft = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(tiny_base), tmp_path / "adapter")
    assert scores(model) == plain_scores(with_peft.cpu(), model.tokenizer)
    loaded = AutoModel.from_pretrained(tmp_path, trust_remote_code=True, dtype=torch.float32)
    assert loaded.fingerprint == model.fingerprint != agrijev.load(tiny_base, dtype="float32").fingerprint


def test_a_base_folder_may_move_but_not_change(tiny_llama, make_base, tmp_path):
    base = shutil.copytree(tiny_llama, tmp_path / "base")
    model = agrijev.load(base)
    model.save_pretrained(tmp_path / "light")
    model.save_pretrained(tmp_path / "merged", merged=True)
    moved = base.rename(tmp_path / "moved")
    with pytest.raises(InputError, match="is gone"):
        agrijev.load(tmp_path / "light")
    for loaded in (agrijev.load(tmp_path / "light", base=moved), agrijev.load(tmp_path / "merged")):
        assert scores(loaded) == pytest.approx(scores(model), abs=1e-4)
    with pytest.raises(InputError, match="not those that the checkpoint was made with"):
        agrijev.load(tmp_path / "light", base=make_base("llama", seed=1))


@pytest.mark.parametrize(
    "name", ["config.json", "tokenizer.json", "adapter/adapter_config.json", "adapter/adapter_model.safetensors"]
)
@pytest.mark.parametrize("deleted", [False, True])
def test_a_damaged_checkpoint_is_a_clear_error(model, tmp_path, name, deleted):
    model.save_pretrained(tmp_path)
    path = tmp_path / name
    path.unlink() if deleted else path.write_bytes(path.read_bytes()[:-40])
    if deleted and name == "tokenizer.json":  # The base has the same one.
        assert scores(agrijev.load(tmp_path, dtype="float32")) == pytest.approx(scores(model), abs=1e-4)
        return
    with pytest.raises(InputError, match="cannot load"):
        agrijev.load(tmp_path)


def test_the_same_model_is_saved_as_the_same_bytes(model, tmp_path):
    versions = set()
    for _ in range(8):
        model.save_pretrained(tmp_path)
        versions.add(tuple(path.read_bytes() for path in sorted(tmp_path.rglob("*.*"))))
    assert len(versions) == 1


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"there is no folder .*nope"):
        agrijev.load(tmp_path / "nope")


def test_a_base_with_missing_weights_is_refused(tiny_llama, tmp_path):
    weights = shutil.copytree(tiny_llama, tmp_path / "base") / "model.safetensors"
    save_file({key: w for key, w in load_file(tiny_llama / weights.name).items() if "1.mlp" not in key}, weights)
    with pytest.raises(InputError, match="lacks 3 weights"):
        agrijev.load(weights.parent)


def test_a_newer_format_or_another_layout_is_refused(model, tmp_path):
    model.save_pretrained(tmp_path)
    with pytest.raises(InputError, match="made for the layout 'paper'"):
        agrijev.load(tmp_path, layout="inventory-first")
    config = tmp_path / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"format_version": 99}))
    with pytest.raises(InputError, match="Upgrade agrijev"):
        agrijev.load(tmp_path)


def test_saving_destroys_nothing_of_the_users(model, tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="not an AgriJev checkpoint"):
        model.save_pretrained(tmp_path)
    folder = tmp_path / "checkpoint"
    model.save_pretrained(folder, merged=True)
    (folder / "notes.txt").write_text("mine")
    model.save_pretrained(folder)
    assert (folder / "notes.txt").read_text() == "mine" and not (folder / "base").exists()

    def full_disk(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(shutil, "copyfile", full_disk)
    with pytest.raises(OSError, match="No space"):
        model.save_pretrained(folder, merged=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["checkpoint", "notes.txt"]
    assert agrijev.load(folder, dtype="float32").fingerprint == model.fingerprint


@pytest.mark.parametrize("merged", [False, True])
def test_the_seen_texts_travel_with_the_model(model, tmp_path, merged):
    model.save_pretrained(tmp_path / "first", files={"seen-texts.txt": b"abc\n"})
    agrijev.load(tmp_path / "first").save_pretrained(tmp_path / "second", merged=merged)
    assert (tmp_path / "second" / "seen-texts.txt").read_bytes() == b"abc\n"


def test_merged_weights_are_checked_before_they_are_loaded(model, tmp_path, monkeypatch):
    model.save_pretrained(tmp_path, merged=True)
    weights = tmp_path / "base" / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-3000] + bytes(3000))
    monkeypatch.setattr(AutoModelForCausalLM, "from_pretrained", lambda *_, **__: pytest.fail("it loads them"))
    with pytest.raises(InputError, match="damaged"):
        agrijev.load(tmp_path)
