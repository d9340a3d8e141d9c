"""Libraries that only some features need."""

from importlib import import_module
from typing import Any

from agrijev.modeling_agrijev.records import InputError


def require(module: str, extra: str) -> Any:
    """Import `module`, or say which extra installs it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise InputError(
            f"this needs {error.name}, which is not installed. In AgriJev's folder, run: pip install '.[{extra}]'"
        ) from None
