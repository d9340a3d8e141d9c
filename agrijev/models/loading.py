"""One way to load anything that can score: the starter, a checkpoint or a plain chat model."""

from pathlib import Path
from typing import Any

from transformers import AutoConfig, AutoModel

from agrijev.modeling_agrijev.checkpoint import read_config
from agrijev.modeling_agrijev.checkpoint_base import locate
from agrijev.modeling_agrijev.configuration_agrijev import AgriJevConfig
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Task

STARTER = Path(__file__).parent.with_name("starter")
STARTER_SMALL = Path(__file__).parent.with_name("starter_small")

AutoConfig.register(AgriJevConfig.model_type, AgriJevConfig, exist_ok=True)
AutoModel.register(AgriJevConfig, AgriJevForCandidateScoring, exist_ok=True)


def load(
    name: str | Path = "starter",
    *,
    layout: str | None = None,
    rotations: int | None = None,
    device: Any = None,
    dtype: Any = None,
    **options: Any,
) -> AgriJevForCandidateScoring:
    """Load a model that scores candidates. A checkpoint's own code is never run.

    Args:
        name: "starter", "starter-small", or a checkpoint or a chat model, by Hub name or folder.
        layout: For a chat model. The default is "paper".
        rotations: Over how many orders of the candidates to average.
        device: The default is the fastest present.
        dtype: The default is BF16 where the hardware computes in it, and otherwise FP32.
        options: Those of `from_pretrained` for a checkpoint, or of `from_base` for a chat model.

    ```python
    agrijev.load("starter").score("It was too windy to spray.", "Was the field sprayed?", ["yes", "no"])
    ```
    """
    config = stored_config(name, **{key: value for key, value in options.items() if key not in ("adapter", "base")})
    options |= {"device": device, "dtype": dtype}
    if config is None:
        model = AgriJevForCandidateScoring.from_base(name, layout=layout or "paper", **options)
    else:
        config.layout = layout or config.layout
        model = AgriJevForCandidateScoring.from_pretrained(resolve(name), config=config, **options)
    if rotations is not None:
        model.rotations = rotations
    return model


def stored_config(name: str | Path, **hub: Any) -> AgriJevConfig | None:
    """A checkpoint's config, or None for a plain chat model."""
    return read_config(locate(resolve(name), "config.json", **hub))


def stored_task(name: str | Path, **hub: Any) -> Task | None:
    """The one task that a checkpoint was tuned on, without loading its weights."""
    config = stored_config(name, **hub)
    return config.task if config else None


def resolve(name: str | Path) -> str | Path:
    """A default model's folder, or any other name as it is."""
    return {"starter": STARTER, "starter-small": STARTER_SMALL}.get(name, name) if isinstance(name, str) else name
