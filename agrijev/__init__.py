"""AgriJev: a probability for each described candidate, from one forward pass of a language model."""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

# In a clone, this folder hides the installed one, which also holds the sub-packages that live beside it.
__path__ = extend_path(__path__, __name__)

from agrijev.modeling_agrijev.records import Candidate, Decision, InputError, Record, Task

if TYPE_CHECKING:
    from agrijev.classifier import Classifier
    from agrijev.evaluation import evaluate
    from agrijev.jobs import calibrate_file, score_file
    from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
    from agrijev.models.loading import load
    from agrijev.training.training import train

__version__ = "0.4.0"
__all__ = [
    "AgriJevForCandidateScoring", "Candidate", "Classifier", "Decision", "InputError", "Record", "Task",
    "calibrate_file", "evaluate", "load", "score_file", "train",
]  # fmt: skip

# These need torch, which takes seconds to import.
_LAZY = {
    "load": "agrijev.models.loading",
    "AgriJevForCandidateScoring": "agrijev.models.loading",
    "Classifier": "agrijev.classifier",
    "calibrate_file": "agrijev.jobs",
    "score_file": "agrijev.jobs",
    "evaluate": "agrijev.evaluation",
    "train": "agrijev.training.training",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'agrijev' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
