"""Every kind of system that the paper compares, behind one interface: see `system.py`."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agrijev.systems.system import Settings, System

_CLASSES = {
    "scoring": "scoring:Scoring",
    "generation": "generation:Generation",
    "nli": "encoding:Encoding",
    "embeddings": "embeddings:Embeddings",
    "gliclass": "encoding:Encoding",
    "cross-encoder": "encoding:Encoding",
    "jev": "jev:Jev",
}
KINDS = tuple(_CLASSES)
WARM_UPS = 2  # Requests before any is timed (paper, appendix E).


def open_system(settings: "Settings") -> "System":
    return resolve_name(f"{__name__}.{_CLASSES[settings.system]}")(settings)
