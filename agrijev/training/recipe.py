"""Every setting of a training run. The defaults are those of the paper's appendix B."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, PositiveFloat, PositiveInt, ValidationError

from agrijev.files.names import suggest
from agrijev.modeling_agrijev.records import InputError, show

RECIPES = Path(__file__).with_name("recipes")

_TRAPEZOID_FALL = 0.5  # The share of the updates over which the rate falls.

Fraction = Annotated[float, Field(ge=0, lt=1)]


class Recipe(BaseModel):
    """docs/training.md describes each setting."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    base: str
    revision: str | None = None
    layout: Literal["paper", "inventory-first", "inventory-or-none"] = "paper"
    objective: Literal["candidate-set", "token-sft", "native-sft", "cross-encoder", "gliclass"] = "candidate-set"
    data: str = "views"
    max_tokens: PositiveInt = 2048
    shuffle_candidates: Literal["all", "unordered", "none"] = "all"

    seed: Annotated[int, Field(ge=0, lt=2**32)] = 13
    epochs: PositiveInt = 1
    max_updates: PositiveInt | None = None
    batch_size: PositiveInt = 16
    records_per_prefix: PositiveInt = 1
    micro_batch_size: PositiveInt = 1
    micro_batch_tokens: PositiveInt = 1024
    gradient_checkpointing: bool = False

    learning_rate: PositiveFloat = 1e-4
    schedule: Literal["constant", "linear", "trapezoid"] = "constant"
    warmup: Fraction = 0.0
    betas: tuple[Fraction, Fraction] = (0.9, 0.999)
    epsilon: PositiveFloat = 1e-8
    weight_decay: NonNegativeFloat = 0.01
    max_grad_norm: PositiveFloat = 1.0

    lora_rank: PositiveInt = 16
    lora_alpha: PositiveInt = 32
    lora_dropout: Fraction = 0.05
    lora_targets: list[str] | Literal["all-linear"] = ["q_proj", "v_proj"]
    lora_layers: tuple[int, int] | None = None

    dtype: Literal["auto", "bfloat16", "float32"] = "auto"
    int8_products: bool = False
    adapter_dtype: Literal["bfloat16", "float32"] = "float32"
    scripts: list[str] | None = None
    review: dict[str, Any] | None = None
    language_identifier: str | None = None
    validate_every: PositiveInt | None = None
    keep_best: bool = False
    calibrate: bool = False
    report_to: list[str] | str = []

    def rate_at(self, update: int, total: int) -> float:
        """The learning rate of update number `update`, counted from 0."""
        warmup = round(self.warmup * total)
        if update < warmup:
            return self.learning_rate * (update + 1) / warmup
        falling = {"constant": 1, "linear": total - warmup, "trapezoid": _TRAPEZOID_FALL * total}[self.schedule]
        return self.learning_rate * min(1, (total - update) / falling)


def recipe_names() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.yaml"))


def read_recipe(name: str) -> dict[str, Any]:
    """The settings in a YAML file, or in the packaged recipe of that name."""
    path = RECIPES / f"{name.lower()}.yaml" if name.lower() in recipe_names() else Path(name)
    if not path.is_file():
        raise InputError(f"there is no recipe {show(name)}. Give a YAML file, or one of {', '.join(recipe_names())}.")
    settings = _yaml(path.read_bytes(), str(path))
    if not isinstance(settings, dict):
        raise InputError(f"{path} is not a recipe. Write one 'setting: value' on each line.")
    return settings


def read_overrides(assignments: Sequence[str]) -> dict[str, Any]:
    """Settings given as KEY=VALUE."""
    settings = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {show(assignment)} has no value. Write KEY=VALUE, such as epochs=2.")
        settings[key.strip()] = _yaml(value, f"--set {key}")
    return settings


def make_recipe(settings: Mapping[str, Any]) -> Recipe:
    try:
        return Recipe.model_validate(settings)
    except ValidationError as error:
        fault = error.errors()[0]
        key = str(fault["loc"][0])
        if key not in Recipe.model_fields:
            raise InputError(f"there is no setting {show(key)}.{suggest(key, list(Recipe.model_fields))}") from None
        raise InputError(f"the setting {key!r} is {show(settings.get(key))}. {fault['msg']}.") from None


def _yaml(text: str | bytes, where: str) -> Any:
    try:
        return yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{where} is not valid YAML: {' '.join(str(error).split())}") from None
