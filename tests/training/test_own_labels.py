import csv
import json
from pathlib import Path

import pytest
import torch

import agrijev
from agrijev import InputError, cli
from agrijev.files.labelled import read_labels
from agrijev.files.options import ReadOptions
from agrijev.models import saving
from agrijev.models.seen_texts import SeenTexts
from agrijev.training import trainer
from agrijev.training.data import hold_out

CLASSES = ["pest", "rust", "hail", "frost", "weeds"]
TASK = {"question": "What?", "candidates": CLASSES}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("task.yaml").write_text(json.dumps(TASK))
    write("labels.csv", range(40))


def write(name, numbers, label=lambda n: CLASSES[n % 5]):
    Path(name).write_text("text,label\n" + "".join(f"text {n},{label(n)}\n" for n in numbers))


def train(base, output="tuned", data="labels.csv", task="task.yaml", **options):
    settings = {"data": data, "base": str(base), "max_updates": 1, "dtype": "float32"}
    return agrijev.train(output=output, task=task, settings=settings, **options)


@pytest.mark.parametrize("seed", range(10))
def test_every_class_has_a_held_out_row(seed):
    examples = read_labels(Path("labels.csv"), agrijev.Task.parse(TASK), ReadOptions())
    for part in hold_out(examples, seed, SeenTexts()):
        assert {example.record.gold for example in part} == set(CLASSES)


def test_a_second_round_holds_out_nothing_that_the_first_trained_on(tiny_llama):
    train(tiny_llama, "first")
    agrijev.load("first").save_pretrained("copy")
    write("more.csv", range(80))
    seen, examples = SeenTexts.read("copy"), read_labels(Path("more.csv"), agrijev.Task.parse(TASK), ReadOptions())
    assert sum(example.record.state in seen for example in examples) >= 28
    _, held = hold_out(examples, 13, seen)
    assert held and not any(example.record.state in seen for example in held)
    assert f"{len(held)} rows held out" in train("copy", "second", "more.csv").report


def test_a_validation_row_that_is_trained_on_too_is_not_held_out(tiny_llama):
    rows = [(n, "train") for n in range(40)] + [(n, "validation") for n in range(33, 45)]
    Path("leak.csv").write_text("text,label,split\n" + "".join(f"text {n},{CLASSES[n % 5]},{s}\n" for n, s in rows))
    assert "5 rows held out" in train(tiny_llama, data="leak.csv").report


def test_no_label_loses_all_its_training_rows(tiny_llama):
    Path("groups.csv").write_text(
        "text,label,group\n" + "".join(f"t {n},{CLASSES[n % 5]},{n % 5}\n" for n in range(40))
    )
    with pytest.raises(InputError, match="all the rows of some label"):
        train(tiny_llama, data="groups.csv")


def test_few_labels_never_make_the_model_surer_than_its_base(tiny_llama):
    base = agrijev.load(tiny_llama, layout="inventory-first")
    base.config.calibration = {"temperature": 150.0}
    base.save_pretrained("base")
    write("few.csv", range(15))
    assert train("base", data="few.csv").model.calibration.temperature == 150


def test_labels_that_cannot_teach_are_named(tiny_llama):
    write("one.csv", range(40), lambda n: "pest")
    with pytest.raises(InputError, match="every row has the label 'pest'"):
        train(tiny_llama, data="one.csv")
    write("two.csv", range(40), lambda n: CLASSES[n % 2])
    notes = []
    train(tiny_llama, data="two.csv", options=ReadOptions(note=notes.append))
    assert "['hail', 'frost', 'weeds']" in " ".join(notes)


@pytest.mark.parametrize("flag", ["ordered", "multi_label"])
@pytest.mark.parametrize("command", ["train", "calibrate"])
def test_a_checkpoint_stores_its_whole_task(tiny_llama, flag, command):
    task = TASK | {flag: True}
    if command == "train":
        train(tiny_llama, task=task)
    else:
        agrijev.calibrate_file("labels.csv", "tuned", task=task, model=tiny_llama, max_error=0.5)
    model = agrijev.load("tuned")
    assert model.task == agrijev.Task.parse(task)
    decision = model.score("text 77")
    assert (decision.labels is not None) == (flag == "multi_label")
    assert "another question" not in (decision.review_reason or "")


def test_rows_labelled_none_teach_a_plain_model_to_flag(tiny_llama):
    Path("labels.csv").write_text(
        "text,label\n"
        + "".join(f"{n} {w},{w.replace('football', 'None')}\n" for n in range(16) for w in ("pest", "rust", "football"))
    )
    settings = {"data": "labels.csv", "base": str(tiny_llama), "learning_rate": 0.005, "epochs": 15, "dtype": "float32"}
    model = agrijev.train(output="tuned", task=TASK | {"candidates": CLASSES[:2]}, settings=settings).model
    assert model.score("7 football").review_reason == "the text fits no candidate"
    assert (model.score("7 rust").choice, model.score("7 rust").needs_review) == ("rust", False)


def test_an_output_in_use_or_read_only_is_refused_before_training(tiny_llama, monkeypatch):
    monkeypatch.setattr(trainer.Trainer, "update", lambda *_: pytest.fail("training started"))
    with saving.locked(Path("tuned")), pytest.raises(InputError, match="another run is writing"):
        train(tiny_llama)
    with pytest.raises(InputError, match="cannot write in"):
        train(tiny_llama, "labels.csv/tuned")
    Path("kept").mkdir()
    monkeypatch.setattr(saving.os, "access", lambda *_: False)  # The tests may run as root, who can write anywhere.
    with pytest.raises(InputError, match="is read-only"):
        train(tiny_llama, "kept")


def test_an_option_given_twice_is_refused(capsys):
    with pytest.raises(SystemExit):
        cli.main(["score", "labels.csv", "--task", "task.yaml", "--task", "other.yaml"])
    assert "--task is given twice" in capsys.readouterr().err


def test_several_questions_go_through_every_command(tiny_llama, capsys):
    Path("task.yaml").write_text(
        "text: [crop, query]\nquestions:\n  topic: {question: What, candidates: [pest, rust]}\n"
        "  urgent: {question: Today, candidates: [yes, no]}\n"
    )
    rows = "".join(f"maize,text {n},{CLASSES[n % 2]},{'yes' if n % 3 else 'no'}\n" for n in range(60))
    Path("labels.csv").write_text(f"Crop,Query,Topic,urgent\n{rows}")
    Path("checked.csv").write_text("Crop,Query,Topic,urgent\n" + rows.replace("text", "other"))
    assert "urgent: " in train(tiny_llama).report
    assert cli.main(["calibrate", "--model", "tuned", "--data", "checked.csv", "--max-error", "0.9", "-o", "sure"]) == 0
    assert len(agrijev.load("sure").calibration.questions) == 2
    assert cli.main(["evaluate", "--model", "sure", "--data", "checked.csv", "-o", "run", "--timed", "0"]) == 0
    assert "checked.urgent" in capsys.readouterr().out
    for source, output in (("checked.csv", "once.csv"), ("once.csv", "twice.csv")):
        assert cli.main(["score", source, "--model", "sure", "--dtype", "float32", "-o", output]) == 0
    with Path("twice.csv").open(encoding="utf-8-sig") as file:
        first = next(csv.DictReader(file))
    model = agrijev.load("sure", dtype="float32")
    for name, question in model.task.questions.items():
        [decision] = model.score_records([question.record("crop: maize\nquery: other 0")])
        assert first[f"{name}.choice"] == first[f"previous_{name}.choice"] == decision.choice
        assert float(first[f"{name}.probability"]) == pytest.approx(decision.probabilities[decision.choice], abs=1e-4)
        assert "another question" not in first[f"{name}.review_reason"]


@pytest.mark.skipif(not torch.cpu._is_vnni_supported(), reason="INT8 products need VNNI")
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_int8_products_give_nearly_the_plain_gradient(make_base, dtype):
    from agrijev.training.int8_products import int8_products
    from agrijev.training.learners import prepare_model
    from agrijev.training.recipe import Recipe

    base = make_base("llama", hidden_size=128, intermediate_size=192, head_dim=32, initializer_range=0.05)
    model = agrijev.load(base, layout="inventory-first", dtype=dtype, device="cpu")
    prepare_model(model, Recipe(base="x", lora_targets=["q_proj", "up_proj"], lora_dropout=0))
    weights = [weight.normal_(std=0.05) for weight in (w.data for w in model.parameters() if w.requires_grad)]
    batch = model.collate([agrijev.Task.parse(TASK).record(f"text {n}", CLASSES[n]) for n in range(5)])

    def gradient():
        model.zero_grad()
        model.train()(**batch).loss.backward()
        return torch.cat([weight.grad.flatten() for weight in model.parameters() if weight.requires_grad])

    plain = gradient()
    with int8_products(model):
        fast = gradient()
    assert weights and 0 < (fast - plain).norm() < 0.1 * plain.norm()
    torch.testing.assert_close(gradient(), plain)
