"""The facts that a card states, gathered from a checkpoint's config or from a recipe."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from agrijev.hub_datasets.sources import SOURCES
from agrijev.model_cards import starter_facts
from agrijev.model_cards.rendering import Card
from agrijev.modeling_agrijev.calibration import Calibration
from agrijev.modeling_agrijev.checkpoint_adapters import adapter_weights
from agrijev.modeling_agrijev.checkpoint_base import hub_revision
from agrijev.modeling_agrijev.configuration_agrijev import AgriJevConfig
from agrijev.modeling_agrijev.languages import NAMES
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.push_scripts.licensing import base_license, describe_source, model_license, training_data

_UNCALIBRATED = "Its probabilities are not calibrated."
_RELEASE = [describe_source(source) for source in SOURCES if any(view.name == "training" for view in source.views)]
# A checkpoint follows a recipe whatever these were. Its base and its data are checked by other means.
_INCIDENTAL = {
    "adapter_dtype", "base", "calibrate", "data", "dtype", "gradient_checkpointing", "micro_batch_size",
    "micro_batch_tokens", "report_to", "revision", "validate_every",
}  # fmt: skip


def public_name(base: str) -> str:
    """Return a Hub name as it is, or a folder's last part, so that no local path is published."""
    return Path(base).name if Path(base).is_absolute() else base


def describe_checkpoint(config: AgriJevConfig, name: str, location: str, license_: str | None = None) -> Card:
    """Return the facts for a checkpoint's card. Its example loads the model from `location`."""
    revision, data = hub_revision(config.base_revision), training_data(config.provenance)
    digests = list((config.provenance or {}).get("data_sha256", {}).values())
    starter = starter_facts().get(digests[0], {}) if len(digests) == 1 else {}
    return Card(
        name,
        location,
        public_name(config.base_model),
        revision,
        config.layout,
        *model_license(base_license(config.base_model, revision), data, license_),
        adapted=bool(config.provenance or config.has_adapter),
        data=data,
        summary=starter.get("summary", ""),
        limits=[*starter.get("limits", ()), *_limits(config)],
        questions=[task.question for task in config.task.questions.values()] if config.task else [],
        inventory=[candidate["name"] for candidate in config.inventory or ()],
    )


def describe_model(model: AgriJevForCandidateScoring, name: str, location: str, license_: str | None = None) -> Card:
    """Return the facts for the card of a model in memory, which may have been trained since it was loaded."""
    _ = model.calibration  # Reading it removes from the config a calibration that the weights have outgrown.
    card = describe_checkpoint(model.config, name, location, license_)
    return replace(card, adapted=card.adapted or bool(adapter_weights(model.language_model)))


def _limits(config: AgriJevConfig) -> Iterator[str]:
    if config.scripts:
        scripts = ", ".join(script.title() for script in config.scripts).replace("Cjk", "Chinese")
        yield f"It reads these scripts: {scripts}. A text mostly in another gets `needs_review`."
    if languages := (config.review or {}).get("languages"):
        names = ", ".join(NAMES[language] for language in languages)
        yield f"In Latin and Devanagari script it reads {names}. A text in another language gets `needs_review`."
    if not (config.review or {}).get("yes_no", True):
        yield "It answers yes/no and multi-label questions at chance, so they get `needs_review`."
    calibration = Calibration(**config.calibration or {})
    if not config.calibration:
        yield _UNCALIBRATED
    elif calibration.max_error is None:
        yield f"Its temperature was fitted on {calibration.records:,} records. Calibrate it again for another task."
    else:
        yield (
            f"Decisions without `needs_review` have an error of at most {100 * calibration.max_error:g}%, with 95% "
            f"confidence, only on texts like the {calibration.records:,} that it was calibrated on."
        )


def follows_recipe(config: AgriJevConfig, recipe: Mapping[str, Any]) -> bool:
    """Whether a checkpoint was trained once, from this recipe's base, with its settings, on the training release."""
    provenance = config.provenance or {}
    return (
        bool(settings := provenance.get("recipe", {}))
        and not provenance.get("continued_from")
        and config.base_revision == recipe["revision"]
        and all(settings.get(key, recipe[key]) == recipe[key] for key in recipe.keys() - _INCIDENTAL)
        and all(source in _RELEASE for source in training_data(provenance))
    )


def describe_recipe(name: str, recipe: Mapping[str, Any]) -> Card:
    """Return the facts for one of the paper's four models, trained on the paper's release."""
    return Card(
        f"AgriJev-{name.rpartition('-')[2].upper()}",
        f"checkpoints/{name}",
        recipe["base"],
        recipe["revision"],
        recipe["layout"],
        *model_license(base_license(recipe["base"], recipe["revision"]), _RELEASE),
        data=_RELEASE,
        limits=[_UNCALIBRATED, "Our training split is not the paper's, which is unpublished."],
        recipe_only=name,
    )
