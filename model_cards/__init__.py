"""Model cards: their template, their rendering from results handed in, and the paper's own figures."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

STARTERS = ("starter", "starter-small")


def paper_figures() -> dict[str, dict[str, Any]]:
    return yaml.safe_load(Path(__file__).with_name("paper.yaml").read_bytes())


def starter_facts() -> dict[str, dict[str, Any]]:
    """Return what a starter's card says beyond its config, by the SHA-256 of its training file."""
    return yaml.safe_load(Path(__file__).with_name("starter.yaml").read_bytes())


def starter_run(name: str = "starter") -> Path:
    """Return the folder of a starter's measured results. It lacks the predictions, which hold other people's data."""
    return Path(__file__).with_name(f"{name.replace('-', '_')}_run")


def starter_runs() -> list[Mapping[str, Any]]:
    """Return the content of each packaged run.json."""
    return [json.loads(path.read_bytes()) for path in sorted(Path(__file__).parent.glob("starter*_run/run.json"))]
