import json
import subprocess
import sys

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
