import json
import os
import re
import socket
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

import agrijev
from agrijev import InputError, cli
from agrijev.training import trainer

WORDS = {"pest": "insect", "disease": "rust", "hail": "stones"}


@pytest.fixture(autouse=True)
def in_a_folder_with_labels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [(f"{n} {word}", label) for n in range(14) for label, word in WORDS.items()]
    (tmp_path / "labels.csv").write_text(
        "text,label\n" + "".join(f"{text},{label.title()}\n" for text, label in rows) + "unlabelled,\n"
    )
    (tmp_path / "task.yaml").write_text("question: What is it?\ncandidates: [pest, disease, hail]\n")
    with (tmp_path / "records.jsonl").open("w") as file:
        for n, (text, label) in enumerate(rows[:20]):
            record = {"state": text, "question": "Q?", "candidates": [*WORDS, *"xyz"[: n % 3]], "gold": label}
            print(json.dumps(record | {"split": "train" if n < 17 else "validation"}), file=file)


def train(*arguments, **settings):
    return cli.main(["train", *map(str, arguments), *(f"--set={key}={value}" for key, value in settings.items())])


def by_recipe(base, output, name="qwen3.5-0.8b"):
    return [name, "--data", "records.jsonl", "--base", str(base), "--output", output, "--dtype", "float32"]


def on_labels(base, output):
    return ["--data", "labels.csv", "--task", "task.yaml", "--base", base, "--output", output]


def adapter(folder):
    return load_file(f"{folder}/adapter/adapter_model.safetensors")


def test_own_labels_give_a_checkpoint_that_remembers_its_task(tiny_llama, capsys):
    assert train(*on_labels(tiny_llama, "tuned"), learning_rate=0.003, epochs=12) == 0
    printed = capsys.readouterr()
    accuracy = {name: float(value) for name, value in re.findall(r"(majority|before|after) \w+ +([\d.]+)", printed.out)}
    assert accuracy["after"] > 0.8 > max(accuracy["before"], accuracy["majority"])
    assert "Left out 1 row with no label" in printed.err

    model = agrijev.load("tuned", dtype="float32")
    decision = model.score("77 rust")
    assert decision.choice == "disease"
    reordered = model.score("77 rust", candidates=["hail", "disease", "pest"], ordered=True)
    assert reordered.probabilities == pytest.approx(decision.probabilities, abs=1e-4)
    for changed in (["pest", "disease"], [*WORDS, "frost"], dict.fromkeys(WORDS, "A definition.")):
        with pytest.raises(InputError, match="tuned on one inventory"):
            model.score("77 rust", candidates=changed)
    assert cli.main(["score", "labels.csv", "--model", "tuned"]) == 0

    assert train("--data", "labels.csv", "--base", "tuned", "--output", "again", max_updates=1) == 0
    assert float(re.search(r"before training +([\d.]+)", capsys.readouterr().out)[1]) == accuracy["after"]
    assert agrijev.load("again").config.provenance["continued_from"] == model.config.provenance


@pytest.mark.parametrize(
    ("size", "objective"),
    [("0.8b", "candidate-set"), ("2b", "token-sft"), ("4b", "native-sft"), ("9b", "candidate-set")],
)
def test_each_paper_recipe_runs(tiny_base, size, objective):
    assert (
        train(*by_recipe(tiny_base, "out", f"qwen3.5-{size}"), objective=objective, gradient_checkpointing=size == "9b")
        == 0
    )
    config = agrijev.load("out").config
    assert (config.layout, config.inventory, config.provenance["updates"]) == ("paper", None, 2)
    assert config.provenance["recipe"]["objective"] == objective
    assert len(config.provenance["data_sha256"]["records.jsonl"]) == 64
    assert len(adapter("out")) == 8 and all(weight.any() for weight in adapter("out").values())


def test_an_interrupted_run_resumes_to_the_same_adapter(tiny_base, monkeypatch, capsys, tmp_path):
    settings = {"batch_size": 4, "lora_dropout": 0.3, "validate_every": 2}
    assert train(*by_recipe(tiny_base, "whole"), **settings) == 0
    update, taken = trainer.Trainer.update, []

    def interrupted(self, *arguments):
        taken.append(len(self.losses))
        if len(taken) == 4:
            raise KeyboardInterrupt
        return update(self, *arguments)

    monkeypatch.setattr(trainer, "SAVE_SECONDS", 0)
    monkeypatch.setattr(trainer.Trainer, "update", interrupted)
    assert train(*by_recipe(tiny_base, "parts"), **settings) == 130
    assert not (tmp_path / "parts").exists()
    assert train(*by_recipe(tiny_base, "parts"), **settings, seed=1) == 1
    assert "other settings" in capsys.readouterr().err
    assert train(*by_recipe(tiny_base, "parts"), **settings) == 0
    assert taken == [0, 1, 2, 3, 3, 4]
    torch.testing.assert_close(adapter("parts"), adapter("whole"), atol=1e-6, rtol=0)
    assert not (tmp_path / "parts.resume").exists()


def test_two_processes_give_the_adapter_of_one(tiny_base):
    """17 records leave one for the last update, so the first process has none."""
    arguments = ["--device", "cpu", "--set", "lora_dropout=0", "--set", "epsilon=1e-4"]
    assert train(*by_recipe(tiny_base, "one"), *arguments) == 0
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = ["-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes=2", "--main_process_ip=127.0.0.1"]
    command = [sys.executable, *launch, f"--main_process_port={port}", "-m", "agrijev", "train"]
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    done = subprocess.run(
        [*command, *by_recipe(tiny_base, "two"), *arguments],
        capture_output=True,
        text=True,
        env=environment,
        timeout=240,
    )
    assert done.returncode == 0, done.stderr
    one, two = (agrijev.load(name).config.provenance for name in ("one", "two"))
    assert (two["processes"], two["validation_loss"]) == (2, pytest.approx(one["validation_loss"], abs=1e-4))
    torch.testing.assert_close(adapter("two"), adapter("one"), atol=1e-6, rtol=0)


def test_a_record_over_the_budget_stops_the_run_before_it_starts(tiny_base, capsys, monkeypatch):
    monkeypatch.setattr(trainer.Trainer, "update", lambda *_: pytest.fail("training started"))
    assert train(*by_recipe(tiny_base, "out"), max_tokens=50) == 1
    assert re.search(r"records.jsonl, line 1: the prompt has \d+ tokens .* budget is 50", capsys.readouterr().err)


def test_an_output_is_replaced_only_on_request(tiny_llama, capsys):
    assert train(*on_labels(tiny_llama, "out"), max_updates=1) == 0
    assert train(*on_labels(tiny_llama, "out"), max_updates=2) == 1
    assert "--overwrite" in capsys.readouterr().err
    assert train(*on_labels(tiny_llama, "."), "--overwrite") == 1
    assert train(*on_labels(tiny_llama, "out"), "--overwrite", max_updates=2) == 0
    assert agrijev.load("out").config.provenance["updates"] == 2


def test_test_rows_are_never_trained_on(tiny_llama, tmp_path, capsys):
    path = tmp_path / "records.jsonl"
    path.write_text(path.read_text().replace('"train"', '"Test"'))
    assert train(*by_recipe(tiny_llama, "out")) == 1
    assert "Left out 17 rows whose split is 'test'" in capsys.readouterr().err


def test_trackers_get_the_losses(tiny_llama, tmp_path, capsys):
    assert train(*by_recipe(tiny_llama, "out"), report_to="tensorbord") == 1
    assert "'tensorbord' is not installed" in capsys.readouterr().err
    assert train(*by_recipe(tiny_llama, "out"), report_to="tensorboard") == 0
    logged = b"".join(path.read_bytes() for path in tmp_path.glob("out.logs/**/events.*"))
    assert b"validation_loss" in logged and b"learning_rate" in logged
