"""Writing what `train` and `calibrate` make: the checkpoint, with its card."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from agrijev.modeling_agrijev.checkpoint import check_replaceable
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.models.cards import card_file


def check_output_folder(output: Path, overwrite: bool) -> None:
    check_replaceable(output)
    if output.exists() and any(output.iterdir()) and not overwrite:
        raise InputError(f"{output} already holds a checkpoint. Name another folder, or add --overwrite.")


@contextmanager
def locked(output: Path) -> Iterator[None]:
    """Keep other runs from writing `output` during the block. Refuses one that cannot be written."""
    output = output.resolve()
    lock = FileLock(output.with_name(f".{output.name}.lock"), blocking=False)
    if output.exists() and not os.access(output, os.W_OK):
        raise InputError(f"{output} is read-only. Choose another --output.")
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"another run is writing {output}. Wait for it, or choose another --output.") from None
    except OSError as error:
        raise InputError(f"cannot write in {output.parent}: {error.strerror}. Choose another --output.") from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows removes the file on release, and not before.
            Path(lock.lock_file).unlink()
        lock.release()


def save(model: AgriJevForCandidateScoring, output: Path, adapter_dtype: torch.dtype = torch.float32) -> None:
    """Write a checkpoint with its card."""
    model.save_pretrained(output, adapter_dtype=adapter_dtype, files=card_file(model, output))
