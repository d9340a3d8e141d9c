"""Making a model's card from its runs, and publishing models, views and metrics as one release."""

import gc
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi

from agrijev.evaluation.run_folder import Run
from agrijev.evaluation.views import read_views
from agrijev.metrics import METRICS
from agrijev.model_cards import STARTERS
from agrijev.model_cards.rendering import render_card
from agrijev.modeling_agrijev.records import InputError
from agrijev.models.loading import load, stored_config
from agrijev.models.provenance import portable
from agrijev.push_scripts.describing import describe_checkpoint, describe_recipe, follows_recipe
from agrijev.push_scripts.licensing import check_license
from agrijev.push_scripts.metrics import stage_metric
from agrijev.push_scripts.models import runs_of, stage_model
from agrijev.push_scripts.repo import Repo, check_names, check_repos, write_release
from agrijev.push_scripts.uploading import Publisher
from agrijev.push_scripts.views import stage_views
from agrijev.training.recipe import make_recipe, read_recipe, recipe_names


def make_card(model: str | Path, runs: Sequence[str | Path] = ()) -> str:
    """Return a model's card as Markdown, with the results of its runs.

    Args:
        model: A checkpoint, a starter's name, or one of the paper's four recipes, such as "qwen3.5-4b".
        runs: Folders that `agrijev evaluate` wrote. A run of another model raises `InputError`.

    ```python
    print(make_card("my-model", runs=["runs/mine"]))
    ```
    """
    name, read = str(model), [Run.read(folder) for folder in runs]
    if name.startswith("qwen3.5") and name in recipe_names():
        card, used = describe_recipe(name, read_recipe(name)), _runs_of_recipe(name, read) if read else []
    else:
        loaded = load(name)
        card = describe_checkpoint(loaded.config, portable(name), portable(name))
        used = runs_of(loaded, [run.info for run in read])
    _refuse_unused(read, used)
    return render_card(card, used)


def publish(
    namespace: str,
    models: Sequence[str | Path] = (),
    *,
    runs: Sequence[str | Path] = (),
    views: str | Path | None = None,
    metrics: bool = False,
    tag: str | None = None,
    public: bool = False,
    license: str | None = None,
    overwrite: bool = False,
    dry_run: str | Path | None = None,
    token: str | None = None,
    device: Any = None,
    dtype: Any = None,
    note: Callable[[str], None] = lambda message: None,
) -> list[str]:
    """Check a release, put it on the Hub, and return its repositories' ids.

    Args:
        namespace: Your user or organisation on the Hub.
        models: Checkpoints or starters. Write "NAME=MODEL" to choose a repository's name.
        runs: Folders that `agrijev evaluate` wrote. Each one's results go on its model's card.
        views: A folder of built views, published as `agrijev-views`.
        metrics: Whether to publish the three metrics, each as a Space.
        tag: A tag for every repository.
        public: Whether anyone may see them.
        license: A Hub licence id, for models whose base and data leave it open.
        overwrite: Whether to replace changes that were made on the Hub.
        dry_run: A folder to write the repositories to, with nothing sent.
        token: A write token. The default is the one of `hf auth login` or `HF_TOKEN`.
        device, dtype: How the models are loaded for their check.
        note: Called with each line of progress.

    ```python
    publish("my-org", ["my-model"], runs=["runs/mine"], metrics=True, dry_run="release")
    ```
    """
    if not (models or views or metrics):
        raise InputError("say what to publish, with --model, --views or --metrics.")
    named = dict(_named(str(model)) for model in models)
    if len(named) < len(models):
        raise InputError("two models have the same name. Give each its own with --model NAME=MODEL.")
    check_names(namespace, *named, tag)
    check_license(license)
    read = [Run.read(folder) for folder in runs]

    def stage(folder: Path) -> list[Repo]:
        """Write and check every repository. Models come last, since their cards refer to the rest."""
        repos = [stage_metric(name, f"{namespace}/{name}", folder / "spaces" / name) for name in METRICS if metrics]
        views_repo, hashes, used = f"{namespace}/agrijev-views" if views else None, {}, []
        if views and views_repo:
            repo, unchanged = stage_views(Path(views), views_repo, folder / "datasets/agrijev-views", note)
            repos.append(repo)
            hashes = {view.name: view.about["sha256"] for view in read_views(Path(views), []) if view.name in unchanged}
        for name, source in named.items():
            if stored_config(source, token=token) is None:
                raise InputError(f"{source} is not an AgriJev checkpoint. Publish one that `agrijev train` wrote.")
            model = load(source, device=device, dtype=dtype, token=token)
            used += (own := runs_of(model, [run.info for run in read]))
            card = replace(
                describe_checkpoint(model.config, name, f"{namespace}/{name}", license),
                views_repo=views_repo,
                metric_repo=f"{namespace}/view_mean_accuracy" if metrics else None,
                published_views=[v for v, h in hashes.items() if all(r["data_sha256"].get(v, h) == h for r in own)],
            )
            repos.append(stage_model(model, card, own, folder / "models" / name))
            del model
            gc.collect()  # The check loads it again.
        _refuse_unused(read, used)
        note("Checking the staged copies in a clean process.")
        check_repos(repos, token)
        return repos

    if dry_run:
        return write_release(Path(dry_run), stage, note)
    publisher = Publisher(tag, public, overwrite, HfApi(token=token))
    publisher.sign_in()
    with tempfile.TemporaryDirectory(prefix="agrijev-") as scratch:
        publisher.publish(repos := stage(Path(scratch)), note)
    return [repo.id for repo in repos]


def _named(given: str) -> tuple[str, str]:
    """The repository's name and the model, from "NAME=MODEL" or "MODEL"."""
    name, equals, model = given.partition("=")
    if equals and not Path(given).exists():
        return name, model
    return f"agrijev-{given}" if given in STARTERS else Path(given).resolve().name, given


def _runs_of_recipe(name: str, runs: Sequence[Run]) -> list[Mapping[str, Any]]:
    """Those of `runs` that measured one checkpoint of this recipe. A run holds only its model's name and hash."""
    model, recipe = runs[0].info["system"]["model"], make_recipe(read_recipe(name)).model_dump(mode="json")
    for folder in (Path(parent, model).resolve() for parent in ("checkpoints", "models", ".")):
        config = stored_config(folder) if (folder / "config.json").is_file() else None
        if config and follows_recipe(config, recipe) and (used := runs_of(load(folder), [run.info for run in runs])):
            return used
    raise InputError(
        f"{runs[0].folder} is not a run of the recipe {name}: no checkpoint {model!r} in checkpoints/, models/ or this "
        "folder has its weights and was trained by that recipe, unchanged. Use `agrijev card CHECKPOINT --run RUN`."
    )


def _refuse_unused(runs: Sequence[Run], used: Sequence[Mapping[str, Any]]) -> None:
    for run in runs:
        if run.info not in used:
            raise InputError(
                f"{run.folder} is not a scoring run of this model, with these weights and this calibration. "
                "Evaluate it again, or leave the run out."
            )
