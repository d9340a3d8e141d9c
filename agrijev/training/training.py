"""Training as one call: by a recipe, or on a user's own labels."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agrijev.files.labelled import Example
from agrijev.files.options import ReadOptions
from agrijev.files.tasks import TaskLike, as_task
from agrijev.files.terminal import count_rows
from agrijev.modeling_agrijev.checkpoint import SEEN_FILE
from agrijev.modeling_agrijev.checkpoint_adapters import adapter_layers
from agrijev.modeling_agrijev.layouts import LAYOUTS
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError, Task
from agrijev.models.loading import resolve, stored_config
from agrijev.models.seen_texts import SeenTexts
from agrijev.training import own_labels
from agrijev.training.data import TrainingData, read_training_rows, single_choices, split_rows
from agrijev.training.learners import AdapterLearner, learner_class
from agrijev.training.recipe import Recipe, make_recipe, read_recipe
from agrijev.training.run import TrainingRun, reserved


@dataclass(frozen=True)
class Trained:
    """What training made. `report` compares the model before and after, for a user's own labels."""

    model: Any
    output: Path
    validation_loss: float | None
    report: str = ""


def train(
    recipe: str | None = None,
    *,
    output: str | Path | None = None,
    task: TaskLike | None = None,
    overwrite: bool = False,
    device: str | None = None,
    options: ReadOptions | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Trained:
    """Train a model and write it to a folder. An interrupted call goes on when it is repeated.

    Args:
        recipe: A YAML file, or a name such as "qwen3.5-4b". With none, the settings are chosen to suit the labels.
        output: The folder to write. A recipe's default is checkpoints/RECIPE.
        task: What to ask of plain texts.
        overwrite: Whether to replace a checkpoint that exists.
        device: Where to train. The default is the fastest present.
        options: How to read the data.
        settings: Recipe settings that take precedence, such as `data` and `base`.

    ```python
    agrijev.train("qwen3.5-0.8b", output="agrijev-0.8b", settings={"data": "views", "seed": 1})
    ```
    """
    options, given = options or ReadOptions(), dict(settings or {})
    if not recipe and not ("data" in given and output):
        raise InputError("give a recipe, or your own labels with --data FILE --output FOLDER.")
    stated = read_recipe(recipe) if recipe else {"base": "starter"}
    if given.get("base", stated.get("base")) != stated.get("base"):
        stated.pop("revision", None)  # It belongs to the recipe's own base.
    whole = make_recipe(stated | given)
    if recipe and not Path(whole.data).exists():
        raise InputError(f"the recipe's data, {whole.data}, does not exist. Build it, or name it with --data.")
    output = Path(output or Path("checkpoints", Path(str(recipe)).name.removesuffix(".yaml").removesuffix(".yml")))
    with reserved(output, whole, overwrite):
        start = None if recipe else stored_config(whole.base, revision=whole.revision)
        task = as_task(task) or (start.task if start else None)
        examples, hashes = read_training_rows(Path(whole.data), task, options)
        if not recipe:
            return fine_tune(examples, hashes, task, stated | given, output, device, options.note)
        data = _training_data(examples, hashes, whole, SeenTexts.read(resolve(whole.base)), options.note)
        run = TrainingRun(whole, output, device, options.note)
        return Trained(run.learner.model, output, run.train(data))


def fine_tune(
    examples: Sequence[Example],
    hashes: dict[str, str],
    task: Task | None,
    settings: Mapping[str, Any],
    output: Path,
    device: Any,
    note: Callable[[str], None],
    model: AgriJevForCandidateScoring | None = None,
) -> Trained:
    """Train an adapter on a user's labels, and write it to `output`. A loaded `model` is trained in place of `base`."""
    recipe = make_recipe(settings)
    if learner_class(recipe) is not AdapterLearner:
        raise InputError(f"the objective {recipe.objective!r} needs a recipe. Start from roberta-ft or gliclass-ft.")
    start = model.config if model else stored_config(recipe.base, revision=recipe.revision)
    seen = SeenTexts(model.files.get(SEEN_FILE)) if model else SeenTexts.read(resolve(recipe.base))
    with_none = any(example.record.fits_none for example in examples)
    layout = {"layout": start.layout if start else "inventory-or-none" if with_none else "inventory-first"}
    data = _training_data(examples, hashes, make_recipe(layout | dict(settings)), seen, note)
    own_labels.check_labels(data.train, note)
    rows = [*data.train, *data.validation]
    continuing = bool(adapter_layers(model) if model else start and start.has_adapter)
    suitable = own_labels.suitable_settings(single_choices(rows), continuing)
    run = TrainingRun(make_recipe(suitable | layout | dict(settings)), output, device, note, model)
    model, held_out = run.learner.model, [example.record for example in data.validation]
    own_labels.adopt_task(model, rows, task)
    run.check(data)
    before = model.score_records(held_out) if run.accelerator.is_main_process else []
    trained = Trained(model, output, run.train(data))
    if not before:
        return trained
    after = run.learner.decisions or model.score_records(held_out)
    return replace(trained, report=own_labels.comparison(data, before, after, model.screen))


def _training_data(
    examples: Sequence[Example], hashes: dict[str, str], recipe: Recipe, seen: SeenTexts, note: Callable[[str], None]
) -> TrainingData:
    if not (LAYOUTS[recipe.layout].offers_none and recipe.objective in ("candidate-set", "token-sft")):
        fitting = [example for example in examples if not example.record.fits_none]
        if len(fitting) < len(examples):
            note(f"Left out {count_rows(len(examples) - len(fitting))} labelled none, which this model cannot answer.")
        examples = fitting
    data = TrainingData(*split_rows(examples, recipe.seed, seen, note), hashes)
    return data
