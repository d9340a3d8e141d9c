"""From a user's files and options to a finished run."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from agrijev.evaluation.run_folder import Run
from agrijev.evaluation.views import read_labelled, read_views
from agrijev.files.options import ReadOptions
from agrijev.files.tasks import TaskLike, as_task, read_task
from agrijev.modeling_agrijev.records import InputError


def evaluate(
    output: str | Path,
    *,
    data: str | Path | Sequence[str | Path] = (),
    task: TaskLike | None = None,
    views: str | Path | None = None,
    view: str | Sequence[str] = (),
    sample: int | None = None,
    seed: int = 13,
    timed: int = 8,
    name: str | None = None,
    preset: str | None = None,
    **options: Any,
) -> Run:
    """Measure a system on labelled files or built views, and keep every prediction in a folder.

    Args:
        output: The run's folder. If it holds a run of the same system, only what is missing is added.
        data: One labelled file, or several.
        task: The question and candidates for plain texts. The default is the checkpoint's own.
        views: A folder that `agrijev views build` wrote.
        view: Which of those views to use. The default is every test view.
        sample: Use whole groups, up to about this many rows of each view.
        seed: The sample's seed.
        timed: How many single requests to time.
        name: The system's name in reports. The default is the folder's.
        preset: One of the paper's references, such as "qwen3.5-9b" or "nli".
        options: The system's `model`, `system`, `revision`, `adapter`, `layout`, `endpoint`, `rotations`, `device` and
            `dtype`. How to read the files: `text_column`, `label_column`, `sheet` and `encoding`. And `note`, a
            function that is given each remark on the way.

    Example:
        run = evaluate("runs/mine", model="my-model", data="checked.xlsx")
        run.info["views"]["checked"]["metrics"]["accuracy"], run.predictions("checked")[0]["choice"]
    """
    if not views and (view or not data):
        raise InputError("give the records with --views FOLDER, or with --data FILE.")
    if (sample is not None and sample < 1) or timed < 0:
        raise InputError("--sample must be at least 1, and --timed at least 0.")
    reading = ReadOptions(**{each.name: options.pop(each.name) for each in fields(ReadOptions) if each.name in options})
    chosen = read_views(Path(views), _listed(view)) if views else []
    task = read_task(Path(task), reading) if isinstance(task, str | Path) else as_task(task)

    # These import torch, which takes seconds. A mistake in the arguments is reported before that.
    from agrijev.evaluation.running import latency_workload, run_system
    from agrijev.models.loading import stored_task
    from agrijev.systems.choosing import choose_settings

    settings = choose_settings(preset, **options)
    if data and task is None and settings.system in ("scoring", "generation"):
        task = stored_task(settings.model, revision=settings.revision)
    for path in _listed(data):
        for own in read_labelled(Path(path), task, reading):
            if own.name.casefold() in (each.name.casefold() for each in chosen):
                raise InputError(f"two sets of records are named {own.name!r}. Rename {path}.")
            chosen.append(own)
    workload = latency_workload(chosen, timed) if timed else None
    chosen = [each.sample(sample, seed) if sample else each for each in chosen]
    return run_system(settings, chosen, Path(output), name, workload, reading.note)


def _listed(values: Any) -> list[Any]:
    return [values] if isinstance(values, str | Path) else list(values)
