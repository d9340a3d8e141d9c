"""Train an adapter on your own labels (--data), or by a recipe such as the paper's."""

import argparse
import os
from pathlib import Path
from typing import Any

from agrijev import InputError
from agrijev.commands.model_options import add_device_options
from agrijev.files.options import add_read_options, read_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", metavar="RECIPE", help="a YAML file, or a name such as qwen3.5-4b")
    parser.add_argument("--data", metavar="FILE", help="labelled rows or, for a recipe, a folder of built views")
    parser.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    parser.add_argument("--base", metavar="MODEL", help="a chat model or a checkpoint to continue (default: starter)")
    parser.add_argument("--output", "-o", type=Path, metavar="FOLDER", help="default for a recipe: checkpoints/RECIPE")
    parser.add_argument("--overwrite", action="store_true", help="replace a checkpoint that exists")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change a recipe setting")
    add_read_options(parser)
    add_device_options(parser.add_argument_group("hardware"))


def run(args: argparse.Namespace) -> None:
    from agrijev.files.tasks import read_task
    from agrijev.files.terminal import note
    from agrijev.training.data import read_training_data
    from agrijev.training.recipe import make_recipe, read_overrides, read_recipe

    if not args.recipe and not (args.data and args.output):
        raise InputError("give a recipe, or your own labels with --data FILE --output FOLDER.")
    given: dict[str, Any] = {"data": args.data, "base": args.base, "dtype": args.dtype}
    given = {name: value for name, value in given.items() if value} | read_overrides(args.set)
    settings = read_recipe(args.recipe) if args.recipe else {"base": "starter", "layout": "inventory-first"}
    if given.get("base", settings.get("base")) != settings.get("base"):
        settings.pop("revision", None)  # It belongs to the recipe's own base.
    recipe = make_recipe(settings | given)
    if args.recipe and not Path(recipe.data).exists():
        raise InputError(f"the recipe's data, {recipe.data}, does not exist. Build it, or name it with --data.")
    tell = note if os.environ.get("RANK", "0") == "0" else lambda message: None
    options = read_options(args, tell)
    task = read_task(args.task, options) if args.task else None

    from agrijev.loading import stored_config
    from agrijev.training import own_labels
    from agrijev.training.learners import AdapterLearner, learner_class
    from agrijev.training.run import Run

    output = args.output or Path("checkpoints", Path(args.recipe).name.removesuffix(".yaml").removesuffix(".yml"))
    learner_class(recipe).check_output(output, args.overwrite)
    if not args.recipe and learner_class(recipe) is not AdapterLearner:
        raise InputError(f"the objective {recipe.objective!r} needs a recipe. Start from roberta-ft or gliclass-ft.")
    start = None if args.recipe else stored_config(recipe.base, revision=recipe.revision)
    task = task or (start.task if start else None)
    data = read_training_data(Path(recipe.data), task, options, recipe.seed)
    train, validation = ([example.record for example in part] for part in (data.train, data.validation))
    if not args.recipe:
        settings |= own_labels.suitable_settings(train + validation, continuing=bool(start and start.has_adapter))
        recipe = make_recipe(settings | ({"layout": start.layout} if start else {}) | given)
    tell(f"Training on {len(train):,} records, with {len(validation):,} held out.")
    training = Run(recipe, output, args.overwrite, args.device)
    own = training.learner if not args.recipe and isinstance(training.learner, AdapterLearner) else None
    if own:
        own_labels.adopt_task(own.model, train + validation)
    training.check(data)
    before = own.model.score_records(validation) if own and training.accelerator.is_main_process else []
    loss = training.train(data)
    if own and before:
        print(own_labels.comparison(train, validation, before, own.decisions or own.model.score_records(validation)))
    tell(f"Validation loss {loss:.4f}. Wrote {output}.")
