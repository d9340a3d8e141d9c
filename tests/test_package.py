import json
import re
import subprocess
import sys

import pytest

from agrijev.loading import STARTER
from agrijev.training.recipe import make_recipe, read_recipe


def test_help_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "agrijev", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "agrijev.cli" in imported
    assert not imported & {"torch", "transformers", "numpy", "pyarrow", "pydantic"}


def test_the_starter_is_small_and_came_from_the_committed_recipe():
    assert sum(path.stat().st_size for path in STARTER.rglob("*.*")) < 8_000_000
    trained = make_recipe(json.loads((STARTER / "config.json").read_text())["provenance"]["recipe"])
    incidental = {"data", "validate_every", "calibrate"}
    assert trained.model_dump(exclude=incidental) == make_recipe(read_recipe("starter")).model_dump(exclude=incidental)


# Which folders each may import. `agrijev/` may import them all.
ALLOWED = {
    "modeling_agrijev": (),
    "metrics": ("metrics",),
    "hub_datasets": ("hub_datasets", "modeling_agrijev.records", "modeling_agrijev.atomic"),
    "model_cards": ("model_cards", "metrics"),
    "push_scripts": ("push_scripts", "modeling_agrijev", "metrics", "hub_datasets", "model_cards"),
}


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_folder_imports_only_what_it_may(repository, folder):
    allowed = tuple(f"agrijev.{name}" for name in ALLOWED[folder])
    for path in (repository / folder).rglob("*.py"):
        imported = re.findall(r"^\s*(?:from|import) (agrijev\S*)", path.read_text(), re.MULTILINE)
        assert [name for name in imported if not name.startswith(allowed)] == [], path
