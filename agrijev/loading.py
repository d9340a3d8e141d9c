"""One way to load anything that can score: the starter, a checkpoint or a plain chat model."""

from pathlib import Path
from typing import Any

from transformers import AutoConfig, AutoModel

from agrijev.modeling_agrijev.base_model import locate
from agrijev.modeling_agrijev.checkpoint import is_checkpoint
from agrijev.modeling_agrijev.configuration_agrijev import AgriJevConfig
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError

STARTER = Path(__file__).with_name("starter")

AutoConfig.register(AgriJevConfig.model_type, AgriJevConfig, exist_ok=True)
AutoModel.register(AgriJevConfig, AgriJevForCandidateScoring, exist_ok=True)


def load(
    name: str | Path = "starter", *, layout: str | None = None, device: Any = None, dtype: Any = None, **options: Any
) -> AgriJevForCandidateScoring:
    """Load "starter", a checkpoint, or a chat model, by Hub name or folder. A checkpoint's own code is never run.

    A chat model gets `layout`, or "paper". Other options go to `from_pretrained` or `from_base`.
    """
    name = STARTER if name == "starter" else name
    where = {key: value for key, value in options.items() if key not in ("adapter", "base")}
    config_file = locate(name, "config.json", **where)
    if not is_checkpoint(config_file):
        return AgriJevForCandidateScoring.from_base(
            name, layout=layout or "paper", device=device, dtype=dtype, **options
        )
    stored = AgriJevConfig.from_json_file(config_file).layout
    if layout not in (None, stored):
        raise InputError(f"{name} was made for the layout {stored!r}. Leave the layout out.")
    return AgriJevForCandidateScoring.from_pretrained(name, device=device, dtype=dtype, **options)
