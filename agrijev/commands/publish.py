"""Put models, views and metrics on the Hugging Face Hub, as one release."""

import argparse
import gc
import re
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from agrijev import InputError
from agrijev.commands.model_options import add_device_options

if TYPE_CHECKING:
    from agrijev.push_scripts.repo import Repo

_NAME = re.compile(r"(?!.*(--|\.\.))[A-Za-z0-9_]([\w.-]{0,94}\w)?(?<!\.git)", re.ASCII)  # The Hub's rule.
_LISTING = "agrijev-release.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("namespace", metavar="NAMESPACE", help="your user or organisation on the Hub")
    parser.add_argument("--model", action="append", default=[], metavar="[NAME=]MODEL", help="a checkpoint, or starter")
    parser.add_argument("--run", dest="runs", action="append", default=[], type=Path, metavar="RUN", help="for a card")
    parser.add_argument("--views", type=Path, metavar="FOLDER", help="built views, as NAMESPACE/agrijev-views")
    parser.add_argument("--metrics", action="store_true", help="the three metrics, each as a Space")
    parser.add_argument("--tag", help="tag every repository, such as v1.0")
    parser.add_argument("--public", action="store_true", help="let anyone see them (default: private)")
    parser.add_argument("--license", metavar="ID", help="for models whose base and data leave it open, such as mit")
    parser.add_argument("--overwrite", action="store_true", help="replace changes that were made on the Hub")
    parser.add_argument(
        "--dry-run",
        nargs="?",
        const="release",
        type=Path,
        metavar="FOLDER",
        help="write them to FOLDER (default: release)",
    )
    add_device_options(parser.add_argument_group("hardware"))


def run(args: argparse.Namespace) -> None:
    if not (args.model or args.views or args.metrics):
        raise InputError("say what to publish, with --model, --views or --metrics.")
    models = dict(map(_named, args.model))
    if len(models) < len(args.model):
        raise InputError("two models have the same name. Give each its own with --model NAME=MODEL.")
    for name in (args.namespace, *models, *filter(None, [args.tag])):
        if not _NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot be a name on the Hub. Use letters, digits, '-', '_' and '.'.")

    from agrijev.files.terminal import note
    from agrijev.modeling_agrijev.atomic import staged
    from agrijev.push_scripts.uploading import Publisher

    if args.dry_run:
        _check_replaceable(args.dry_run)
        with staged(args.dry_run) as draft:
            repos = _stage(args, models, draft)
            names = [path.relative_to(draft).as_posix() for repo in repos for path in repo.files.values()]
            (draft / _LISTING).write_text("\n".join([_LISTING, *names, ""]), encoding="utf-8")
            for repo in repos:
                print(f"{repo.kind} {repo.id}")
                print(*(f"{path.stat().st_size:>14,}  {name}" for name, path in repo.files.items()), sep="\n")
        note(f"Wrote {args.dry_run}. Nothing was sent.")
        return
    publisher = Publisher(args.tag, args.public, args.overwrite)
    publisher.sign_in()
    with tempfile.TemporaryDirectory(prefix="agrijev-") as scratch:
        publisher.publish(_stage(args, models, Path(scratch)), print)


def _named(given: str) -> tuple[str, str]:
    name, equals, model = given.partition("=")
    if equals and not Path(given).exists():
        return name, model
    return "agrijev-starter" if given == "starter" else Path(given).resolve().name, given


def _check_replaceable(folder: Path) -> None:
    listing = folder / _LISTING
    ours = listing.read_text(encoding="utf-8").splitlines() if listing.is_file() else []
    if folder.is_file() or any(p.is_file() and p.relative_to(folder).as_posix() not in ours for p in folder.rglob("*")):
        raise InputError(f"{folder} holds files that no dry run wrote. Name another folder after --dry-run.")


def _stage(args: argparse.Namespace, models: dict[str, str], folder: Path) -> list["Repo"]:
    """Write and check every repository. Models come last, since their cards refer to the rest."""
    from agrijev.cards import refuse_strays, runs_of
    from agrijev.evaluation.run_folder import Run
    from agrijev.evaluation.views import read_views
    from agrijev.files.terminal import note
    from agrijev.loading import load, stored_config
    from agrijev.metrics import METRICS
    from agrijev.push_scripts.checking import find_fault
    from agrijev.push_scripts.describing import describe_checkpoint
    from agrijev.push_scripts.metrics import stage_metric
    from agrijev.push_scripts.models import stage_model
    from agrijev.push_scripts.views import stage_views

    runs, owner = [Run.read(path) for path in args.runs], args.namespace
    repos = [stage_metric(name, f"{owner}/{name}", folder / "spaces" / name) for name in METRICS if args.metrics]
    views_repo, hashes = None, {}
    if args.views:
        repo, unchanged = stage_views(args.views, f"{owner}/agrijev-views", folder / "datasets/agrijev-views", note)
        repos.append(repo)
        views_repo = repo.id
        hashes = {view.name: view.about["sha256"] for view in read_views(args.views, []) if view.name in unchanged}
    used = []
    for name, source in models.items():
        if stored_config(source) is None:
            raise InputError(f"{source} is not an AgriJev checkpoint. Publish one that `agrijev train` wrote.")
        model = load(source, device=args.device, dtype=args.dtype)
        used += (own := runs_of(model, runs))
        card = replace(
            describe_checkpoint(model.config, name, f"{owner}/{name}", args.license),
            views_repo=views_repo,
            metric_repo=f"{owner}/view_mean_accuracy" if args.metrics else None,
            published_views=[v for v in hashes if all(r["data_sha256"].get(v, hashes[v]) == hashes[v] for r in own)],
        )
        repos.append(stage_model(model, card, own, folder / "models" / name))
        del model
        gc.collect()  # The check loads it again.
    refuse_strays(runs, used)
    for repo in repos:
        repo.refuse_leaks()
    note("Checking the staged copies in a clean process.")
    if fault := find_fault(repos):
        raise InputError(f"{fault}. Nothing was sent.")
    return repos
