"""Model cards: their template, their rendering from results handed in, and the paper's own figures."""

from pathlib import Path
from typing import Any

import yaml


def paper_figures() -> dict[str, dict[str, Any]]:
    return yaml.safe_load(Path(__file__).with_name("paper.yaml").read_bytes())


def starter_facts() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("starter.yaml").read_bytes())


def starter_run() -> Path:
    """The folder of the starter's measured results. It lacks the predictions, which hold other people's data."""
    return Path(__file__).with_name("starter_run")
