"""From a preset and a user's options to the settings of one system."""

from pathlib import Path
from typing import Any

import yaml

from agrijev.encoders.training_note import TRAINING_NOTE, read_training_note
from agrijev.files.names import suggest
from agrijev.modeling_agrijev.checkpoint_base import reading
from agrijev.modeling_agrijev.records import InputError, show
from agrijev.models.loading import stored_config
from agrijev.systems import KINDS
from agrijev.systems.system import Settings

_DECODERS = ("scoring", "generation")
_ONLY_FOR = {
    "adapter": _DECODERS,
    "dtype": _DECODERS,
    "layout": ("scoring",),
    "rotations": ("scoring",),
    "endpoint": ("jev",),
}


def read_presets() -> dict[str, dict[str, str]]:
    return yaml.safe_load(Path(__file__).with_name("presets.yaml").read_bytes())


def choose_settings(preset: str | None, **given: Any) -> Settings:
    """Make a system's settings from a preset and the options that are not None.

    A trained model's own objective decides its default kind.
    """
    fields: dict[str, Any] = {}
    given = {name: str(v) if isinstance(v, Path) else v for name, v in given.items() if v is not None}
    if preset:
        presets = read_presets()
        if preset.lower() not in presets:
            hint = suggest(preset, list(presets)) or f" Use one of {', '.join(presets)}."
            raise InputError(f"there is no preset {show(preset)}.{hint}")
        fields = dict(presets[preset.lower()])
        for name, revision in (("model", "revision"), ("adapter", "adapter_revision")):
            if name in given:
                fields.pop(revision, None)
    fields |= given
    if "model" not in fields:
        if fields.get("system", "scoring") not in (*_DECODERS, "jev"):
            raise InputError(f"--system {fields['system']} needs a --model. Name one, or use a --preset.")
        fields["model"] = "jev-latest" if fields.get("system") == "jev" else "starter"
    if "system" not in fields:
        fields["system"] = _trained_for(fields["model"], fields.get("revision"))
    if fields["system"] not in KINDS:
        raise InputError(f"there is no system {show(fields['system'])}. Use one of {', '.join(KINDS)}.")
    for name, kinds in _ONLY_FOR.items():
        if name in fields and fields["system"] not in kinds:
            raise InputError(f"--{name} is for --system {' or '.join(kinds)}, not {fields['system']}. Leave it out.")
    return Settings(**fields)


def _trained_for(model: str, revision: str | None) -> str:
    if note := read_training_note(model):
        with reading(Path(model, TRAINING_NOTE)):
            return note["recipe"]["objective"]
    config = stored_config(model, revision=revision)
    objective = config and config.provenance and config.provenance["recipe"]["objective"]
    return "generation" if objective == "native-sft" else "scoring"
