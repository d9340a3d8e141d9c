"""AgriJev: a probability for each described candidate, from one forward pass of a language model."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from agrijev.modeling_agrijev.records import Candidate, Decision, InputError, Record, Task

if TYPE_CHECKING:
    from agrijev.loading import load
    from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring

__version__ = "0.3.0"
__all__ = ["AgriJevForCandidateScoring", "Candidate", "Decision", "InputError", "Record", "Task", "load"]

# These need torch, which takes seconds to import.
_LAZY = {"load": "agrijev.loading", "AgriJevForCandidateScoring": "agrijev.loading"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'agrijev' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
