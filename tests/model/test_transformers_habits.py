"""`pipeline`, `Trainer`, `push_to_hub` and the usual arguments of loading and saving."""

import json
import subprocess
import sys

import pytest
import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModel, Trainer, TrainingArguments, pipeline

import agrijev
from agrijev import InputError
from agrijev.modeling_agrijev.checkpoint_adapters import attach_adapter
from agrijev.modeling_agrijev.pipeline_agrijev import QUESTION, CandidateScoringPipeline
from agrijev.modeling_agrijev.records import Task

LABELS = ["pest", "disease", "hail"]
RECORDS = [{"state": f"Row {n}.", "question": "What?", "candidates": LABELS, "gold": LABELS[n % 3]} for n in range(8)]


def load(name):
    return agrijev.load(name, layout="inventory-first", dtype="float32", device="cpu")


def scores(model):
    return [score for decision in model.score_records(RECORDS) for score in decision.scores.values()]


def shares(result):
    assert result["scores"] == sorted(result["scores"], reverse=True)
    return pytest.approx(dict(zip(result["labels"], result["scores"], strict=True)), abs=1e-4)


def lora(**settings):
    return LoraConfig(r=2, target_modules=["q_proj", "up_proj"], init_lora_weights=False, **settings)


@pytest.fixture(scope="module")
def checkpoint(tiny_llama, tmp_path_factory):
    model, folder = load(tiny_llama), tmp_path_factory.mktemp("checkpoint")
    attach_adapter(model.language_model, lora())
    model.calibration = {"temperature": 2.0}
    model.save_pretrained(save_directory=folder)
    return folder


def test_the_pipeline_gives_scores_answers_without_agrijev(checkpoint, tmp_path):
    program = f"""
import json, pickle, sys
sys.modules["agrijev"] = None
from transformers import pipeline
classify = pipeline("zero-shot-classification", {str(checkpoint)!r}, trust_remote_code=True, dtype="float32")
classify.model = pickle.loads(pickle.dumps(classify.model))
print(json.dumps(classify("Rust.", candidate_labels={LABELS})))
try:
    classify.model.push_to_hub("acme/model")
except ValueError as error:
    print(error)
"""
    environment = {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1", "USER": "test", "OMP_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    result, refusal = done.stdout.splitlines()
    assert load(checkpoint).score("Rust.", QUESTION, LABELS).probabilities == shares(json.loads(result))
    assert "Install agrijev" in refusal


def test_the_pipeline_takes_the_usual_arguments(checkpoint):
    model = load(checkpoint)
    classify = CandidateScoringPipeline(model, candidate_labels="pest, disease,hail", batch_size=4)
    first, blank = classify(iter(["Rust.", ""]), multi_label=True, question="What?")
    assert model.score("Rust.", "What?", LABELS, multi_label=True).probabilities == shares(first)
    assert blank["needs_review"] and first["sequence"] == "Rust."
    defined = {label: f"About {label}." for label in LABELS}
    expected = model.score("Rust.", QUESTION, defined).probabilities
    assert expected == shares(classify("Rust.", LABELS, hypothesis_template="About {}."))
    task = Task.parse({"question": "Which one?", "candidates": defined})
    model.bind(task.candidates, task)
    assert model.score("Rust.").probabilities == shares(classify("Rust.", LABELS[::-1]))


def test_the_stock_pipeline_is_refused(checkpoint):
    model = load(checkpoint)
    with pytest.raises(InputError, match="trust_remote_code=True"):
        pipeline("zero-shot-classification", model=model, tokenizer=model.tokenizer)("Rust.", LABELS)
    batch = model.collate(RECORDS)
    assert model(batch["input_ids"], batch["attention_mask"]).logits.shape == (8, 50)


PREPARATIONS = {
    "every weight": lambda model: model.requires_grad_(True),
    "its own adapter": lambda model: model,
    "add_adapter": lambda model: model.add_adapter(lora(), "mine") or model,
    "get_peft_model": lambda model: get_peft_model(model, lora(task_type="CAUSAL_LM")),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("way", PREPARATIONS)
def test_trainer_trains_saves_and_resumes(checkpoint, tiny_llama, tmp_path, way, caplog):
    def train(folder, **options):
        torch.manual_seed(0)
        model = load(checkpoint if way == "its own adapter" else tiny_llama)
        arguments = TrainingArguments(
            tmp_path / folder, max_steps=4, per_device_train_batch_size=2, learning_rate=0.01, use_cpu=True,
            save_steps=2, eval_strategy="steps", eval_steps=2, load_best_model_at_end=True, greater_is_better=False,
            remove_unused_columns=False, disable_tqdm=True, gradient_checkpointing=True,
        )  # fmt: skip
        trainer = Trainer(PREPARATIONS[way](model), arguments, model.collate, RECORDS, RECORDS)
        before = scores(model)
        trainer.train(**options)
        trainer.save_model()
        assert scores(model) != pytest.approx(before, abs=0.01) and model.calibration.temperature == 1
        return pytest.approx(scores(model), abs=1e-4)

    trained = train("whole")
    assert train("resumed", resume_from_checkpoint=str(tmp_path / "whole" / "checkpoint-2")).expected == trained
    assert "missing keys" not in caplog.text and (tmp_path / "whole" / "checkpoint-4").is_dir()
    if way == "get_peft_model":
        saved = agrijev.load(tiny_llama, layout="inventory-first", adapter=tmp_path / "whole", dtype="float32")
    else:
        saved = load(tmp_path / "whole")
    assert scores(saved) == trained


@pytest.mark.parametrize(
    ("keep", "message"), [(False, "remove_unused_columns=False"), (True, "every weight is frozen")]
)
def test_a_trainer_that_is_set_up_wrongly_is_told_the_fix(tiny_llama, tmp_path, keep, message):
    model, arguments = load(tiny_llama), TrainingArguments(tmp_path, use_cpu=True, remove_unused_columns=not keep)
    with pytest.raises(InputError, match=message):
        Trainer(model, arguments, model.collate, RECORDS).train()


@pytest.mark.parametrize("loader", [agrijev.load, AutoModel.from_pretrained])
def test_loading_takes_the_usual_arguments_or_says_why_not(checkpoint, loader):
    usual = {"device_map": {"": "cpu"}, "attn_implementation": "eager", "quantization_config": None}
    model = loader(checkpoint, dtype=torch.float32, low_cpu_mem_usage=True, rotations=2, **usual)
    assert model.language_model.config._attn_implementation == "eager" and model.rotations == 2
    model.rotations = 1
    assert scores(model) == pytest.approx(scores(load(checkpoint)), abs=1e-4)
    for name, value in [
        ("device_map", {"a": "cpu", "b": 0}),
        ("attn_implementation", "flash_attention_2"),
        ("quantization_config", {"load_in_8bit": True}),
    ]:
        with pytest.raises(InputError, match=f"{name}.* cannot apply"):
            loader(checkpoint, **{name: value})


def test_saving_takes_the_usual_arguments_and_pushes_in_private(checkpoint, tmp_path, monkeypatch):
    model, pushed = load(checkpoint), []
    monkeypatch.setattr("agrijev.push_scripts.models.push_model", lambda *args, **kw: pushed.append((args, kw)))
    model.save_pretrained(tmp_path / "other", is_main_process=False)
    model.save_pretrained(
        tmp_path / "mine", merged=True, max_shard_size="50KB", safe_serialization=True, push_to_hub=True
    )
    assert pushed == [((model, "mine"), {"private": True, "token": None})] and not (tmp_path / "other").exists()
    assert len(list(tmp_path.glob("mine/base/*.safetensors"))) > 1
    assert scores(load(tmp_path / "mine")) == pytest.approx(scores(model), abs=1e-4)
    with pytest.raises(InputError, match="Load the state_dict into it first"):
        model.save_pretrained(tmp_path / "mine", state_dict={k: w + 1 for k, w in model.state_dict().items()})
