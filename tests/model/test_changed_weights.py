"""Whatever is done to a model, it answers from its present weights, and saves them."""

import copy
import json
import pickle
import random
import shutil
import warnings

import pytest
import torch
from peft import IA3Config, LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM

import agrijev
from agrijev.modeling_agrijev import weights_digest, weights_watch
from agrijev.modeling_agrijev.checkpoint_adapters import adapter_layers, attach_adapter

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:peft")

RECORD = {"state": "Rust.", "question": "What?", "candidates": ["pest", "disease", "hail"], "gold": "hail"}
CALIBRATION = {"temperature": 2.0, "threshold": 1e9, "max_error": 0.05}


def load(name, **options):
    return agrijev.load(name, **{"dtype": "float32", "layout": "inventory-first"} | options)


def scores(model):
    return list(model.score_records([RECORD])[0].scores.values())


@torch.no_grad()
def plain_scores(model):
    prompt, training = model.encode(RECORD), model.training
    logits = model.eval().language_model(torch.tensor([prompt.tokens], device=model.device)).logits[0, -1]
    model.train(training)
    return pytest.approx(
        [logits[model.encoder.code_ids[prompt.code_of(c)]].item() for c in RECORD["candidates"]], abs=1e-4
    )


def lora(**settings):
    return LoraConfig(**{"r": 2, "target_modules": ["q_proj", "up_proj"], "init_lora_weights": False} | settings)


def step(model, fused=True):
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    if weights:
        model(**model.collate([RECORD])).loss.backward()
        scores(model)
        optimizer = torch.optim.AdamW(weights, 0.01, fused=fused)
        optimizer.step()
        optimizer.zero_grad()


def switch(model, on):
    for layer in adapter_layers(model).values():
        layer.enable_adapters(on)


def nudge(model):
    model.get_output_embeddings().weight.data[model.encoder.code_ids[0], 3] += 1


def add_second(model):
    name = f"extra{len(getattr(model, 'peft_config', ()))}"
    model.add_adapter(lora(r=3, target_modules=["v_proj", "q_proj"]), name)
    model.set_adapter(list(model.peft_config))


CHANGES = {
    "attach": lambda model: attach_adapter(model.language_model, lora()),
    "wrap": lambda model: get_peft_model(model, lora(lora_alpha=5, use_rslora=True)),
    "wrap and merge": lambda model: get_peft_model(model, lora()).merge_and_unload(),
    "add": add_second,
    "disable": lambda model: switch(model, False),
    "enable": lambda model: switch(model, True),
    "scale": lambda model: [layer.scale_layer(0.5) for layer in adapter_layers(model).values()],
    "merge": lambda model: [layer.merge() for layer in adapter_layers(model).values() if not layer.disable_adapters],
    "fused step": step,
    "train all": lambda model: step(model.requires_grad_(True), fused=False),
    "assign": lambda model: model.load_state_dict({k: 0.99 * w for k, w in model.state_dict().items()}, assign=True),
    "write": nudge,
    "train mode": lambda model: model.train(),
}


@pytest.mark.parametrize("seed", range(6))
def test_after_any_sequence_the_answers_are_those_of_a_plain_pass(any_base, tmp_path, seed):
    rng = random.Random(f"{seed} {any_base.name[:4]}")
    torch.manual_seed(seed)
    model, done = load(any_base), []
    for name in rng.sample([*CHANGES, "reload", "reload", "reload merged", "copy"], 9):
        done.append(name)
        before = scores(model)
        if name in CHANGES:
            CHANGES[name](model)
        elif name == "copy":
            model = rng.choice([copy.deepcopy, lambda model: pickle.loads(pickle.dumps(model))])(model)
        else:
            model.save_pretrained(tmp_path / str(len(done)), merged="merged" in name)
            model = load(tmp_path / str(len(done)))
        answered = scores(model)
        assert answered == plain_scores(model), done
        assert name in CHANGES or answered == pytest.approx(before, abs=1e-4), done


def assigned(model):
    model.language_model = get_peft_model(model.language_model, lora(use_dora=True))


@pytest.mark.parametrize(
    ("change", "light"),
    [
        (CHANGES["wrap"], True),
        (CHANGES["wrap and merge"], False),
        (CHANGES["train all"], False),
        (assigned, True),
        (lambda model: model.language_model.add_adapter(lora(), "mine"), True),
        (lambda model: get_peft_model(model, lora(target_modules="all-linear", task_type="CAUSAL_LM")), True),
        (lambda model: get_peft_model(model, lora(target_modules=["lm_head", "embed_tokens"])), False),
        (lambda model: step(get_peft_model(model, lora(modules_to_save=["lm_head"]))), False),
        (lambda model: step(get_peft_model(model, lora(init_lora_weights="pissa"))), False),
        (
            lambda model: step(get_peft_model(model, IA3Config(target_modules=["v_proj"], feedforward_modules=[]))),
            False,
        ),
    ],
)
def test_a_change_is_scored_saved_and_fingerprinted_and_drops_the_calibration(tiny_llama, tmp_path, change, light):
    model = load(tiny_llama)
    model.calibration = CALIBRATION
    before, fingerprint = scores(model), load(tiny_llama).fingerprint
    with pytest.warns(UserWarning, match="temperature and threshold are dropped"):
        change(model)
        model.save_pretrained(tmp_path)
    again = load(tmp_path)
    assert scores(model) == plain_scores(model) and scores(again) == plain_scores(model) != before
    assert again.calibration.threshold is None and model.fingerprint != fingerprint
    assert (tmp_path / "base").exists() != light
    assert again.fingerprint == model.fingerprint if light else agrijev.load(tmp_path).dtype == torch.float32


@pytest.mark.parametrize("saved_from", ["agrijev", "transformers"])
def test_an_adapter_of_either_class_loads_in_every_way(tiny_llama, tmp_path, saved_from):
    tuned = load(tiny_llama)
    get_peft_model(tuned if saved_from == "agrijev" else tuned.language_model, lora()).save_pretrained(tmp_path)
    expected = plain_scores(tuned)
    assert scores(load(tiny_llama, adapter=tmp_path)) == expected

    def wrap(model):
        PeftModel.from_pretrained(model if saved_from == "agrijev" else model.language_model, tmp_path)

    for attach in (lambda model: model.load_adapter(str(tmp_path)), wrap):
        model = load(tiny_llama)
        assert scores(model) != expected
        attach(model)
        assert scores(model) == expected


def test_a_calibration_lasts_as_long_as_its_weights(tiny_llama, tmp_path):
    model = load(tiny_llama)
    wrapped = get_peft_model(model, lora())
    model.config.calibration = CALIBRATION
    with warnings.catch_warnings(action="error"):
        assert model.score_records([RECORD])[0].needs_review
        model.load_state_dict(copy.deepcopy(model.state_dict()), assign=True)
        model.bfloat16().save_pretrained(tmp_path)
    assert load(tmp_path).calibration.threshold and not (tmp_path / "base").exists()
    with wrapped.disable_adapter(), pytest.warns(UserWarning, match="dropped"):
        assert not model.score_records([RECORD])[0].needs_review
    assert model.score_records([RECORD])[0].needs_review


def test_changes_outside_the_samples_are_found(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.setattr(weights_watch, "_SAMPLE_BYTES", 1000)
    monkeypatch.setattr(weights_digest, "_SAMPLES", 2)
    model = load(tiny_llama)
    embeddings = model.get_input_embeddings().requires_grad_(True)
    optimizer = torch.optim.AdamW(embeddings.parameters(), 0.1, weight_decay=0, fused=True)
    model(**model.collate([RECORD])).loss.backward()
    scores(model)
    optimizer.step()
    assert scores(model) == plain_scores(model)
    model = load(tiny_llama)
    nudge(model)
    model.save_pretrained(tmp_path)
    assert scores(load(tmp_path)) == plain_scores(model)


def test_unchanged_weights_are_neither_read_whole_nor_copied_again(tiny_llama, monkeypatch):
    model = load(tiny_llama)
    model.calibration, engine = CALIBRATION, model.engine
    monkeypatch.setattr(weights_digest, "_checksum", lambda _: pytest.fail("it read every weight"))
    scores(model.eval())
    assert model.engine is engine and model.fingerprint


def test_a_small_update_survives_bf16_in_scoring_and_in_a_merged_checkpoint(make_base, tmp_path):
    base = make_base("llama")
    AutoModelForCausalLM.from_pretrained(base, dtype=torch.bfloat16).save_pretrained(base)
    model = load(base, dtype="bfloat16")
    attach_adapter(model.language_model, lora(lora_alpha=0.001))  # Far below one step of a BF16 weight.
    model.save_pretrained(tmp_path, merged=True)
    shutil.rmtree(base)
    for each in (model, load(tmp_path, dtype="bfloat16")):
        layers = (
            m.get_submodule("model.layers.0.mlp.up_proj") for m in (each.engine.network.model, model.language_model)
        )
        # The base weight gives nothing for these inputs, so the output is the update alone.
        for layer in (fast := next(layers), plain := next(layers)):
            layer.base_layer.register_forward_hook(lambda _, __, output: output * 0)
        inputs = torch.randn(1, 9, 32).bfloat16()
        assert (fast(inputs) - plain(inputs)).norm() < 0.02 * plain(inputs).norm()


def test_the_fingerprint_covers_all_that_decides_an_answer(tiny_llama, tmp_path):
    model = load(shutil.copytree(tiny_llama, tmp_path / "base"))
    attach_adapter(model.language_model, lora())
    model.save_pretrained(tmp_path / "model")
    seen = [model.fingerprint]
    assert load(tmp_path / "model").fingerprint == seen[0]
    edits = {
        "model/adapter/adapter_config.json": lambda fields: fields.update(lora_alpha=3),
        "model/tokenizer.json": lambda fields: fields.update(normalizer={"type": "NFKC"}),
        "model/config.json": lambda fields: fields.update(review={"min_probability": 0.5}),
        "base/config.json": lambda fields: fields.update(rms_norm_eps=0.1),
    }
    for name, edit in edits.items():
        edit(fields := json.loads((tmp_path / name).read_bytes()))
        (tmp_path / name).write_text(json.dumps(fields))
        seen.append(load(tmp_path / "model").fingerprint)
    before = scores(model)
    model.tokenizer.chat_template = "Be brief." + model.tokenizer.chat_template
    seen.append(model.fingerprint)
    model.files["languages.safetensors"] = b"other"
    assert len({*seen, model.fingerprint}) == 7 and scores(model) != pytest.approx(before, abs=1e-3)
