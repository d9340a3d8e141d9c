"""Every kind of system that the paper compares, behind one interface: see `system.py`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agrijev.systems.system import Settings, System

_CLASSES = {
    "scoring": "scoring.Scoring",
    "generation": "generation.Generation",
    "nli": "encoding.Nli",
    "embeddings": "embeddings.Embeddings",
    "gliclass": "encoding.Gliclass",
    "cross-encoder": "encoding.CrossEncoding",
    "jev": "jev.Jev",
}
KINDS = tuple(_CLASSES)


def open_system(settings: "Settings") -> "System":
    module, _, name = _CLASSES[settings.system].partition(".")
    return getattr(import_module(f"{__name__}.{module}"), name)(settings)
