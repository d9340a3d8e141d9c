"""A full disk, an empty file, a wrong name and a damaged checkpoint, through every command that can meet them."""

import json
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

import agrijev
from agrijev import InputError, cli

LABELS = ["--data", "labels.csv", "--task", "task.yaml"]
COMMANDS = {
    **{
        f"out.{kind}": ["score", "labels.csv", "--task", "task.yaml", "--model", "model"]
        for kind in ("xlsx", "parquet")
    },
    "trained": ["train", *LABELS, "--base", "model", "--set=max_updates=1"],
    "calibrated": ["calibrate", *LABELS, "--model", "model", "--temperature-only"],
    "run": ["evaluate", *LABELS, "--model", "model", "--timed=0"],
}


@pytest.fixture(scope="module")
def prepared(tiny_llama, tmp_path_factory):
    from agrijev.training.learners import prepare_model
    from agrijev.training.recipe import Recipe

    folder = tmp_path_factory.mktemp("mishaps")
    (folder / "labels.csv").write_text("text,label\n" + "".join(f"row {n},{'ab'[n % 2]}\n" for n in range(20)))
    (folder / "task.yaml").write_text("question: Which?\ncandidates: [a, b]\n")
    model = agrijev.load(tiny_llama, layout="inventory-first")
    prepare_model(model, Recipe(base=str(tiny_llama)))
    model.save_pretrained(folder / "model")
    model.save_pretrained(folder / "merged", merged=True)
    return folder


@pytest.fixture(autouse=True)
def in_a_copy(prepared, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(prepared, tmp_path / "copy"))


@contextmanager
def files_of_at_most(size):
    resource = pytest.importorskip("resource")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("output", COMMANDS)
@pytest.mark.parametrize("room", [300, 3000])
def test_no_room_is_a_message_and_the_same_command_then_finishes(output, room, capsys):
    with files_of_at_most(room):
        assert cli.main([*COMMANDS[output], "--output", output]) == 1
    assert "space" in capsys.readouterr().err
    assert not list(Path().rglob(".agrijev-*")) and (output == "run" or not Path(output).exists())
    assert cli.main([*COMMANDS[output], "--output", output]) == 0


@pytest.mark.parametrize("merged", [False, True])
def test_no_room_at_any_file_of_a_checkpoint_leaves_the_earlier_one(merged):
    model = agrijev.load("model")
    before = {path: path.read_bytes() for path in Path("merged" if merged else "model").rglob("*.*")}
    for size in sorted(set(map(len, before.values()))):
        with files_of_at_most(size - 1), pytest.raises(OSError, match=r"cannot write m.*Free some space"):
            model.save_pretrained("merged" if merged else "model", merged=merged)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("output", COMMANDS)
@pytest.mark.parametrize("name", ["labels.csv", "task.yaml", "model/config.json"])
def test_an_empty_file_is_named(output, name, capsys):
    Path(name).write_bytes(b"")
    assert cli.main([*COMMANDS[output], "--output", output]) == 1
    assert name in capsys.readouterr().err
    assert not list(Path().glob(f"{output}*"))


@pytest.mark.parametrize("output", COMMANDS)
def test_a_mistyped_folder_is_named_with_the_nearest(output, capsys, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert cli.main(["modle" if word == "model" else word for word in COMMANDS[output]] + ["-o", output]) == 1
    assert "there is no folder 'modle'. Did you mean 'model'?" in capsys.readouterr().err


@pytest.mark.parametrize("weights", ["model/adapter/adapter_model.safetensors", "merged/base/model.safetensors"])
def test_weights_that_were_copied_in_part_are_refused(weights):
    Path(weights).write_bytes(Path(weights).read_bytes()[:-3000] + b"\1" * 3000)
    with pytest.raises(InputError, match="damaged"):
        agrijev.load(Path(weights).parts[0])


@pytest.mark.parametrize(
    "change",
    [
        {"has_adapter": None},
        {"base_model": 3},
        {"layout": ["paper"]},
        {"rotations": 0},
        {"inventory": "a"},
        {"calibration": {"temperature": 0}},
        {"calibration": {"temperature": "1"}},
        {"calibration": {"temprature": 2}},
        {"calibration": {"threshold": "high"}},
    ],
)
def test_a_config_that_was_edited_wrongly_is_named(change):
    config = Path("model/config.json")
    fields = json.loads(config.read_text()) | change
    config.write_text(
        json.dumps({key: value for key, value in fields.items() if value is not None or key not in change})
    )
    with pytest.raises(InputError, match=r"config\.json"):
        agrijev.load("model")


def test_a_forgotten_task_is_named_before_any_weights_load(monkeypatch, capsys):
    monkeypatch.setattr("agrijev.models.loading.load", lambda *args, **options: pytest.fail("it loads the model"))
    assert cli.main(["score", "labels.csv"]) == 1
    assert "--task" in capsys.readouterr().err


def test_a_damaged_encoder_is_named(capsys):
    Path("model/training.json").write_text("{")
    assert cli.main([*COMMANDS["run"], "-o", "run"]) == 1
    assert "training.json" in capsys.readouterr().err


def test_a_models_own_answers_are_not_taken_for_labels(capsys):
    Path("texts.csv").write_text("text\n" + "".join(f"row {n}\n" for n in range(20)))
    assert cli.main(["score", "texts.csv", "--task", "task.yaml", "--model", "model", "-o", "sorted.csv"]) == 0
    assert cli.main(["train", "--data", "sorted.csv", "--task", "task.yaml", "--base", "model", "-o", "mine"]) == 1
    assert "--label-column choice" in capsys.readouterr().err
