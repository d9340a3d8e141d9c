import ast
import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from agrijev.models.loading import STARTER, STARTER_SMALL
from agrijev.training.recipe import make_recipe, read_recipe


def test_help_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "agrijev", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "agrijev.cli" in imported
    assert not imported & {"torch", "transformers", "numpy", "pyarrow", "pydantic"}


@pytest.mark.parametrize(("name", "folder"), [("starter", STARTER), ("starter-small", STARTER_SMALL)])
def test_the_starters_are_small_and_came_from_the_committed_recipes(name, folder):
    assert sum(path.stat().st_size for each in (STARTER, STARTER_SMALL) for path in each.rglob("*.*")) < 30_000_000
    config = json.loads((folder / "config.json").read_text())
    trained, incidental = make_recipe(config["provenance"]["recipe"]), {"data", "language_identifier"}
    assert (config["scripts"], config["review"]) == (trained.scripts, trained.review)
    assert trained.model_dump(exclude=incidental) == make_recipe(read_recipe(name)).model_dump(exclude=incidental)


# What each folder may import, beside the standard library. `agrijev/` may import every folder and dependency.
ALLOWED = {
    "modeling_agrijev": "torch transformers peft huggingface_hub jinja2 numpy psutil safetensors tokenizers",
    "metrics": "agrijev.metrics numpy sklearn evaluate datasets",
    "hub_datasets": "agrijev.hub_datasets agrijev.modeling_agrijev.records agrijev.modeling_agrijev.atomic "
    "datasets huggingface_hub numpy openpyxl pooch pyarrow scipy tokenizers yaml",
    "model_cards": "agrijev.model_cards agrijev.metrics huggingface_hub jinja2 yaml",
    "push_scripts": "agrijev.push_scripts agrijev.modeling_agrijev agrijev.metrics agrijev.hub_datasets "
    "agrijev.model_cards datasets evaluate huggingface_hub pyarrow torch transformers",
}


def imports(folder):
    """Each file with each name that it imports from outside the standard library, in functions too."""
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom) and getattr(node, "level", 0) != 1:
                origin = f"{'.' * node.level}{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = (origin + alias.name for alias in node.names)
                yield from ((path, name) for name in names if name.partition(".")[0] not in sys.stdlib_module_names)


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_folder_imports_only_what_it_may(repository, folder):
    allowed = tuple(f"{name}." for name in ALLOWED[folder].split())
    found = list(imports(repository / folder))
    assert found and [(path, name) for path, name in found if not f"{name}.".startswith(allowed)] == []


# The parts of `agrijev/`, from the top. Each may import only those after it, and the folders in `ALLOWED`.
LAYERS = [
    "__main__",
    "cli",
    "commands",
    "bench",
    "server",
    "publishing",
    "report",
    "evaluation",
    "classifier",
    "jobs",
    "training",
    "systems",
    "encoders",
    "runner",
    "models",
    "files",
]


def test_imports_inside_the_package_run_downwards(repository):
    upwards = []
    for path, name in imports(repository / "agrijev"):
        part, imported = path.relative_to(repository / "agrijev").parts[0].removesuffix(".py"), name.split(".")
        if (
            part != "__init__"
            and imported[0] == "agrijev"
            and imported[1:]
            and imported[1] in LAYERS[: LAYERS.index(part)]
        ):
            upwards.append((path.name, name))
    assert upwards == []


def test_the_wheel_has_one_top_level_name_and_every_file(repository, tmp_path):
    folders = ["agrijev", *ALLOWED]
    for name in [*folders, "pyproject.toml", "README.md", "LICENSE"]:
        copy = shutil.copytree if name in folders else shutil.copy
        copy(repository / name, tmp_path / name)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    files = {path.relative_to(tmp_path) for name in folders for path in (tmp_path / name).rglob("*") if path.is_file()}
    wanted = {path.as_posix() for path in files if not {"__pycache__", "cards"} & set(path.parts)}
    assert packed == {"agrijev/" + name.removeprefix("agrijev/") for name in wanted}
