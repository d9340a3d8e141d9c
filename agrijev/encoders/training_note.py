"""The file that a trained encoder keeps beside its weights."""

import json
from pathlib import Path
from typing import Any

from agrijev.modeling_agrijev.checkpoint_base import reading
from agrijev.modeling_agrijev.records import InputError, show

TRAINING_NOTE = "training.json"
FORMAT = {"format": "agrijev-encoder", "version": 1}


def read_training_note(model: str | Path) -> dict[str, Any] | None:
    """The note in a model's folder, if AgriJev trained it as an encoder. A newer format is refused."""
    path = Path(model, TRAINING_NOTE)
    if not path.is_file():
        return None
    with reading(path):
        note = dict(json.loads(path.read_bytes()))
    if "format" not in note:  # Another tool's file.
        return None
    if (found := {key: note.get(key) for key in FORMAT}) != FORMAT:
        raise InputError(f"{path} has a newer format, {show(found)}, and this code reads {FORMAT}. Upgrade agrijev.")
    return note
