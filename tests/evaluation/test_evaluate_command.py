import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForCausalLM

import agrijev
from agrijev import Record, Task, cli
from agrijev.evaluation import evaluate, running
from agrijev.evaluation.measures import measure_view, reordering_agreement, summarise
from agrijev.evaluation.run_folder import Run
from agrijev.evaluation.views import LoadedView, stored_fields
from agrijev.files.labelled import Example
from agrijev.report import write_report
from agrijev.systems.choosing import read_presets
from agrijev.systems.scoring import Scoring
from agrijev.systems.system import Prediction
from agrijev.training.recipe import recipe_names

ABC = {"question": "Q?", "candidates": ["a", "b", "c"]}
TASK = Task.parse({"question": "Q?", "candidates": ["a", "b"]})


@pytest.fixture
def arguments(tiny_llama, tiny_views, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return [
        "evaluate",
        f"--model={tiny_llama}",
        f"--views={tiny_views}",
        "--dtype=float32",
        "--device=cpu",
        "--timed=0",
    ]


def changed(arguments, option):
    return [each for each in arguments if each.partition("=")[0] != option.partition("=")[0]] + [option]


def answers(folder):
    run = Run.read(folder)
    rows = [row for view in run.info["views"] for row in run.predictions(view)]
    return {f"{row['id']} {id_}": score for row in rows for id_, score in row["scores"].items()}


def test_a_run_keeps_every_prediction_with_its_figures_and_hashes(arguments, tiny_llama, capsys):
    assert cli.main([*changed(arguments, "--timed=3"), "-o", "run"]) == 0
    run, model = Run.read("run"), agrijev.load(tiny_llama, dtype="float32")
    rows, entry = run.predictions("crop"), run.info["views"]["crop"]
    assert [row["choice"] for row in rows] == [decision.choice for decision in model.score_records(rows)]
    assert entry["metrics"]["accuracy"] == sum(row["choice"] == row["gold"] for row in rows) / 12
    assert run.info["system"]["fingerprint"] == model.fingerprint and len(run.info["latency"]["seconds"]) == 3
    assert (
        run.info["summary"]["averaged_views"] == ["cmmlu_agronomy", "crop"]
        and run.info["summary"]["paper_mean"] is None
    )
    assert run.info["summary"]["reordering"]["questions"] == 12
    assert str(tiny_llama.parent) not in Path("run/run.json").read_text() and not Path("run/progress").exists()
    assert "Mean of 2 external views" in capsys.readouterr().out


def test_the_functions_give_the_commands_run_and_a_report(arguments, tiny_llama):
    Path("own.csv").write_text("words,topic\nx,a\ny,c\n")
    Path("task.yaml").write_text(json.dumps(ABC))
    columns = ["--text-column=words", "--label-column=topic"]
    assert cli.main([*arguments[:2], *arguments[3:], "--data=own.csv", "--task=task.yaml", *columns, "-o", "one"]) == 0
    options = {"text_column": "words", "label_column": "topic", "dtype": "float32", "device": "cpu"}
    run = evaluate("two", model=tiny_llama, data="own.csv", task=ABC, **options)
    assert run.info["views"]["own"]["metrics"]["records"] == 2 and answers("two") == pytest.approx(answers("one"))
    write_report([run, "one"], "report.md")
    assert "Each system minus two" in Path("report.md").read_text(encoding="utf-8")
    with pytest.raises(agrijev.InputError, match="no system 'scorng'"):
        evaluate("three", model=tiny_llama, data="own.csv", system="scorng")


def test_an_interrupted_run_and_a_growing_sample_repeat_no_work(arguments, monkeypatch, capsys):
    assert cli.main([*arguments, "-o", "whole"]) == 0
    asked, answer = [], Scoring.answer

    def counted(self, plans):
        asked.append(len(plans))
        if len(asked) == 3:
            asked[-1] = 0
            raise KeyboardInterrupt
        return answer(self, plans)

    monkeypatch.setattr(Scoring, "answer", counted)
    monkeypatch.setitem(running._CHUNK_CHARACTERS, "cpu", 100)
    assert [cli.main([*arguments, "--sample=5", "-o", "run"]) for _ in range(2)] == [130, 0]
    assert capsys.readouterr().out.count("sample of 12") == 3
    assert cli.main([*arguments, "--sample=3", "-o", "run"]) == 1
    assert cli.main([*arguments, "-o", "run"]) == 0
    assert sum(asked) == 36 and answers("run") == pytest.approx(answers("whole"), abs=1e-4)
    assert Run.read("run").info["summary"]["sampled_views"] == []


def test_a_run_refuses_another_model_changed_data_and_a_second_writer(arguments, make_base, capsys):
    Path("own.csv").write_text("text,label\nx,a\ny,B\nz,\n")
    Path("task.yaml").write_text("question: Q?\ncandidates: [a, b]\n")
    command = [*arguments, "--view=crop", "--data=own.csv", "--task=task.yaml", "-o", "run"]
    assert cli.main(command) == 0
    assert [row["id"] for row in Run.read("run").predictions("own")] == ["row 2", "row 3"]
    before = Path("run/run.json").read_bytes()
    for change in (f"--model={make_base('llama', seed=1)}", "--layout=inventory-first", "--system=generation"):
        assert cli.main(changed(command, change)) == 1
        assert "Use a new --output" in capsys.readouterr().err
    with FileLock("run/.lock"):
        assert cli.main(command) == 1
    Path("task.yaml").write_text("question: Other?\ncandidates: [a, b]\n")
    assert cli.main(command) == 1
    assert cli.main([*arguments, "-o", "."]) == cli.main([*arguments, "--view=crops", "-o", "run"]) == 1
    errors = capsys.readouterr().err
    assert all(
        part in errors for part in ("another evaluation", "own has changed", "not a run's folder", "mean 'crop'")
    )
    assert Path("run/run.json").read_bytes() == before


def test_a_multi_label_file_is_scored_and_counted_by_rows(arguments, tiny_llama):
    Path("own.csv").write_text("text,label\nw,a; c\nx,b\ny,none\nz,c\n")
    Path("task.yaml").write_text("question: Q?\ncandidates: [a, b, c]\nmulti_label: true\n")
    model = agrijev.load(tiny_llama, dtype="float32")
    records = [Record("wxyz"[n], "Q?", Task.parse(ABC).candidates, multi_label=True) for n in range(4)]
    second = sorted(min(map(abs, decision.scores.values())) for decision in model.score_records(records))[1]
    model.config.calibration = {"threshold": second + 1e-3, "max_error": 0.1}
    model.save_pretrained("calibrated")
    decisions = model.score_records(records)
    command = [*changed(arguments, "--model=calibrated"), "--view=crop", "--data=own.csv", "--task=task.yaml"]
    assert cli.main([*command, "-o", "run"]) == cli.main([*command, "--sample=3", "-o", "sample"]) == 0
    rows, entry = Run.read("run").predictions("own"), Run.read("run").info["views"]["own"]
    assert [(row["labels"], row["review_reason"]) for row in rows] == [(d.labels, d.review_reason) for d in decisions]
    right = [d.labels == gold for d, gold in zip(decisions, (["a", "c"], ["b"], [], ["c"]), strict=True)]
    assert (entry["metrics"]["records"], entry["metrics"]["accuracy"]) == (4, sum(right) / 4)
    assert entry["metrics"]["accepted"]["records"] == 2
    assert entry["baselines"] == {"chance": 1 / 8, "majority": 1 / 4, "longest_option": 0}
    assert len(Run.read("sample").predictions("own")) == 3


def test_rows_labelled_none_are_evaluated_and_reported(arguments):
    Path("own.csv").write_text("text,label\nw,none\nx,None\ny,a\nz,b\n")
    Path("task.yaml").write_text("question: Q?\ncandidates: [a, b]\n")
    assert cli.main([*arguments, "--view=crop", "--data=own.csv", "--task=task.yaml", "-o", "run"]) == 0
    run = Run.read("run")
    right = sum(row["choice"] == row["gold"] for row in run.predictions("own")[2:])
    assert run.info["views"]["own"]["metrics"]["accuracy"] == right / 4
    assert cli.main(["report", "run", "-o", "report.html"]) == 0


def test_a_run_is_not_reused_after_the_adapters_config_or_the_chat_template_changes(arguments, tiny_llama, capsys):
    config = LoraConfig(target_modules=["v_proj"], init_lora_weights=False)
    get_peft_model(AutoModelForCausalLM.from_pretrained(tiny_llama), config).save_pretrained("lora")
    shutil.copytree(tiny_llama, "base")
    command = [*changed(arguments, "--model=base"), "--adapter=lora", "--view=crop", "--sample=2", "-o", "run"]
    assert cli.main(command) == 0
    changes = {"lora/adapter_config.json": ('"lora_alpha": 8', '"lora_alpha": 80')}
    changes["base/chat_template.jinja"] = ("{{ m.role }}", "the {{ m.role }}")
    for name, change in changes.items():
        before = Path(name).read_text()
        Path(name).write_text(before.replace(*change))
        assert cli.main(command) == 1 and "Use a new --output" in capsys.readouterr().err
        Path(name).write_text(before)
    assert cli.main(command) == 0


def test_two_processes_give_the_run_of_one(arguments):
    rows = [
        {"state": f"{n} " + "wheat " * 200, "question": "Q?", "candidates": ["a", "b"], "gold": "a"} for n in range(14)
    ]
    Path("long.json").write_text(json.dumps(rows))
    arguments += ["--data", "long.json"]
    assert cli.main([*arguments, "-o", "one"]) == 0
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = ["-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes=2", "--main_process_ip=127.0.0.1"]
    command = [sys.executable, *launch, f"--main_process_port={port}", "-m", "agrijev", *arguments, "-o", "two"]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"}, timeout=240
    )
    assert done.returncode == 0, done.stderr
    assert list(answers("two")) == list(answers("one")) and answers("two") == pytest.approx(answers("one"), abs=1e-4)


@given(groups=st.lists(st.integers(0, 15), min_size=1, max_size=60), size=st.integers(1, 30), seed=st.integers(0, 9))
def test_a_sample_is_whole_groups_and_part_of_any_larger_one(groups, size, seed):
    view = LoadedView.of(
        "v", [Example("", TASK.record("", "a"), str(group), "", str(n)) for n, group in enumerate(groups)], "own"
    )
    small, large = view.sample(size, seed), view.sample(size + 5, seed)
    assert small.items == [item for item in view.items if item.group in {each.group for each in small.items}]
    assert len(small.items) >= min(size, len(groups)) and set(small.items) <= set(large.items)
    assert bool(small.about["sample"]) == (len(small.items) < len(groups))


def rows_of(*predictions, view="v", question=lambda n: None):
    items = (Example("", TASK.record("", "a"), str(n), "", f"{view}/{n}", question_id=question(n)) for n in range(99))
    return [stored_fields(item) | vars(prediction) for item, prediction in zip(items, predictions, strict=False)]


def test_figures_by_hand():
    bare, loose, wrong = Prediction("a", strict=True), Prediction("a", strict=False), Prediction("b", strict=True)
    invalid, uncovered = Prediction(strict=False), Prediction(covered=False)
    figures = measure_view(rows_of(bare, loose, wrong, invalid, uncovered, question=lambda n: f"q{n // 2}"))
    expected = {
        "records": 5,
        "covered": 4,
        "accuracy": 0.5,
        "strict_accuracy": 0.25,
        "invalid": 1,
        "repair_bound": 0.75,
    }
    assert figures.items() >= expected.items() and figures["exact_match"]["exact_match"] == 0.5
    assert measure_view(rows_of(*[bare] * 8))["interval"] == pytest.approx([0.025 ** (1 / 8), 1], abs=0.02)
    one_farm = [row | {"group": "farm"} for row in rows_of(*[bare] * 8)]
    assert measure_view(one_farm)["interval"] == pytest.approx([0.025, 1], abs=0.01)
    views = {"x": rows_of(bare, invalid), "y": rows_of(bare, bare, bare, wrong), "z": rows_of(bare, uncovered)}
    summary = summarise(
        {n: {"sample": None, "status": "own", "metrics": measure_view(r)} for n, r in views.items()}, views
    )
    assert (summary["view_mean_accuracy"], summary["uncovered_views"]) == (0.625, ["z"])
    assert [*summary["generation"].values()] == pytest.approx([0.625, 1 / 6, 0.25, 0.875])
    pair = {
        "crop": rows_of(bare, wrong, bare, invalid),
        "crop_reordered": rows_of(bare, wrong, wrong, invalid, view="r"),
    }
    assert reordering_agreement(pair)["agreement"] == 0.5


def test_every_command_of_the_papers_script_parses_and_names_what_exists(repository, tmp_path):
    (tmp_path / "agrijev").write_text('#!/bin/sh\necho "$@" >> commands\n')
    (tmp_path / "agrijev").chmod(0o755)
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "JEV_ENDPOINT": "http://127.0.0.1:9"}
    subprocess.run(["bash", repository / "benchmarks/paper.sh"], cwd=tmp_path, env=environment, check=True)
    made = set()
    for line in (tmp_path / "commands").read_text().splitlines():
        args = vars(cli.make_parser().parse_args(line.split()))
        assert {*map(str, args.get("runs", ())), str(args.get("model"))} - {"None"} <= made, line
        assert args.get("preset") in (None, *read_presets()) and args.get("recipe") in (None, *recipe_names())
        made.add(str(args["output"]))
    assert sum(name.startswith("runs/") for name in made) == 4 * 5 + 8
