"""Describing where a result came from, in words that hold no local path."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch

import agrijev


def portable(name: str) -> str:
    """A Hub name as it is, or a folder's last part."""
    return Path(name).resolve().name if Path(name).is_dir() else name


def versions() -> dict[str, str]:
    libraries = ("torch", "transformers", "peft", "accelerate")
    return {"agrijev": agrijev.__version__} | {name: version(name) for name in libraries}


def describe_hardware(model: Any) -> str:
    device, threads = model.device, torch.get_num_threads()
    if device.type == "cpu":
        where = f"CPU ({torch.backends.cpu.get_cpu_capability()}, {threads} thread{'s' * (threads != 1)})"
    else:
        where = torch.cuda.get_device_name(device) if device.type == "cuda" else device.type
    return f"{where}, {str(model.dtype).removeprefix('torch.')}"
