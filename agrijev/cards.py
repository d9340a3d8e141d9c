"""Finding the facts and the runs for a model's card."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from agrijev.evaluation.run_folder import Run
from agrijev.hub_datasets.acquire import sha256
from agrijev.loading import load, stored_config
from agrijev.model_cards import starter_run
from agrijev.model_cards.rendering import render_card
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.provenance import portable
from agrijev.push_scripts.describing import describe_checkpoint, describe_recipe, follows_recipe
from agrijev.push_scripts.models import is_run_of
from agrijev.training.recipe import make_recipe, read_recipe, recipe_names


def runs_of(model: AgriJevForCandidateScoring, runs: Sequence[Run]) -> list[dict[str, Any]]:
    """Those of `runs` that measured this model or, if none did and it is the starter, its packaged results."""
    own = [run.info for run in runs if is_run_of(model, run.info)]
    return own or [info for info in [Run.read(starter_run()).info] if is_run_of(model, info)]


def refuse_strays(runs: Sequence[Run], used: Sequence[dict[str, Any]]) -> None:
    for run in runs:
        if run.info not in used:
            raise InputError(
                f"{run.folder} is not a scoring run of this model, with these weights and this calibration. "
                "Evaluate it again, or leave the run out."
            )


def _runs_of_recipe(name: str, runs: Sequence[Run]) -> list[dict[str, Any]]:
    """Those of `runs` that measured one checkpoint of this recipe. A run holds only its model's name and hash."""
    if not runs:
        return []
    model = runs[0].info["system"]["model"]
    for folder in (Path(parent, model) for parent in ("checkpoints", "models", ".")):
        config = stored_config(folder.resolve()) if (folder / "config.json").is_file() else None
        trained = config and follows_recipe(config, make_recipe(read_recipe(name)).model_dump(mode="json"))
        if trained and (used := runs_of(load(folder.resolve()), runs)):
            return used
    raise InputError(
        f"{runs[0].folder} is not a run of the recipe {name}: no checkpoint {model!r} in checkpoints/, models/ or this "
        "folder has its weights and was trained by that recipe, unchanged. Use `agrijev card CHECKPOINT --run RUN`."
    )


def card_text(name: str, runs: Sequence[Run]) -> str:
    """The card of a checkpoint, of the starter, or of one of the paper's four recipes."""
    if name.startswith("qwen3.5") and name in recipe_names():
        recipe = read_recipe(name)
        card = describe_recipe(name, recipe)
        used = _runs_of_recipe(name, runs)
    else:
        model = load(name)
        card, used = describe_checkpoint(model.config, portable(name), portable(name)), runs_of(model, runs)
    refuse_strays(runs, used)
    return render_card(card, used)


def card_file(model: AgriJevForCandidateScoring, folder: Path) -> dict[str, bytes]:
    """The README of a checkpoint that has just been made. One that the user wrote or edited there is kept too."""

    def card(config: Any) -> bytes:
        return render_card(describe_checkpoint(config, folder.resolve().name, folder.resolve().name)).encode()

    files, earlier = {"README.md": card(model.config)}, folder / "README.md"
    if earlier.is_file() and earlier.read_bytes() != card(stored_config(folder.resolve())):
        files[f"README.{sha256(earlier.read_bytes())[:8]}.md"] = earlier.read_bytes()
    return files
