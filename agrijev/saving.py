"""Writing what `train` and `calibrate` make: the checkpoint, with its card and the texts that it has seen."""

from collections.abc import Iterable
from pathlib import Path

import torch

from agrijev.cards import card_file
from agrijev.modeling_agrijev.checkpoint import check_replaceable
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.seen_texts import seen_file


def check_output(output: Path, overwrite: bool) -> None:
    check_replaceable(output)
    if output.exists() and any(output.iterdir()) and not overwrite:
        raise InputError(f"{output} already holds a checkpoint. Name another folder, or add --overwrite.")


def save(
    model: AgriJevForCandidateScoring,
    output: Path,
    overwrite: bool,
    seen: Iterable[str],
    adapter_dtype: torch.dtype = torch.float32,
) -> None:
    check_output(output, overwrite)
    model.save_pretrained(output, adapter_dtype=adapter_dtype, files=card_file(model, output) | seen_file(seen))
