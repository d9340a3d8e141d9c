"""Scoring a file and calibrating on one, as plain functions. Both go on where an interrupted call stopped."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from agrijev.files.formats import require_file
from agrijev.files.labelled import read_labels
from agrijev.files.options import ReadOptions
from agrijev.files.results import check_output_file, write_results
from agrijev.files.rows import MissingTaskError, Row, read_rows
from agrijev.files.survey import survey
from agrijev.files.tasks import TaskLike, as_task
from agrijev.files.terminal import print_table
from agrijev.modeling_agrijev.records import Decision, InputError, Task
from agrijev.runner.journal import open_journal
from agrijev.runner.progress import progress
from agrijev.runner.runner import MAX_CHUNK_ROWS, Runner
from agrijev.runner.tally import Tally


def score_file(
    source: str | Path,
    output: str | Path | None = None,
    *,
    task: TaskLike | None = None,
    model: str | Path = "starter",
    overwrite: bool = False,
    options: ReadOptions | None = None,
    **loading: Any,
) -> Tally:
    """Decide every row of a file, and return the counts. The whole file is checked before the model loads.

    Args:
        source: A file of texts, records or exam questions.
        output: The file to write, with the result columns added. With none, a table is printed.
        task: What to ask of plain texts. A model that stores its task needs none.
        model: A default model, a checkpoint or a chat model.
        overwrite: Whether to replace an output that exists.
        options: How to read the file.
        loading: Options of `agrijev.load`, such as `dtype`.

    ```python
    print(agrijev.score_file("messages.xlsx", "sorted.xlsx", task="task.yaml"))
    ```
    """
    source, target = Path(source), Path(output) if output else None
    require_file(source)
    if target:
        check_output_file(target, source, overwrite=overwrite)
    options = options or ReadOptions()
    options = replace(options, note=cache(options.note))  # The file is read more than once.
    asked, version = as_task(task), _version(source)

    def rows() -> Iterator[Row]:
        for row in read_rows(source, asked, options):
            if _version(source) != version:
                raise InputError(f"{source} changed while it was being scored.")
            yield row

    with open_journal(target) as journal:
        asked = asked or _task_of_model(source, options, model)
        shape = survey(rows(), target)
        from agrijev.models.loading import load

        loaded = load(model, **loading)
        if len(journal):
            options.note("Resuming: finished rows whose text, task and model are unchanged are not scored again.")
        runner, tally = Runner(loaded, journal), Tally()
        # Printed rows show their own progress, and a bar would be drawn over them, through a pipe too.
        no_bar = not target and (sys.stdout.isatty() or not sys.stdout.seekable())

        def decided() -> Iterator[tuple[Row, dict[str, Decision]]]:
            for row, decisions in runner.decide(_by_text(rows()) if target else rows()):
                tally.add(row.records, decisions)
                advance(tally.rows)
                yield row, decisions

        with progress(shape.rows, shown=not no_bar) as advance:
            if not target:
                print_table(decided(), shape)
                return tally
            for _ in decided():  # Only the journal grows, so a kill leaves no draft behind.
                pass
        check_output_file(target, source, overwrite=overwrite)
        write_results(target, source, shape, runner.decide(rows()), may_flag=loaded.may_flag, note=options.note)
    return tally


def calibrate_file(
    data: str | Path,
    output: str | Path,
    *,
    task: TaskLike | None = None,
    model: str | Path = "starter",
    max_error: float | None = 0.05,
    overwrite: bool = False,
    options: ReadOptions | None = None,
    rotations: int | None = None,
    **loading: Any,
) -> str:
    """Calibrate a model on a labelled file, write it to the folder `output`, and return what was found.

    `max_error` is the error to allow among accepted rows, or None for a temperature alone. The other arguments are
    those of `score_file`.

    ```python
    print(agrijev.calibrate_file("checked.xlsx", "trusted", task="task.yaml", max_error=0.1))
    ```
    """
    from agrijev.models import saving
    from agrijev.models.loading import load, stored_task
    from agrijev.training.calibrating import calibrate, calibration_rows
    from agrijev.training.own_labels import task_to_store

    options, output = options or ReadOptions(), Path(output)
    with saving.locked(output):
        saving.check_output_folder(output, overwrite)
        asked = as_task(task) or stored_task(model)
        examples = read_labels(Path(data), asked, options)
        loaded = load(model, **loading)
        examples = calibration_rows(examples, loaded, max_error, options.note)
        loaded.calibration = None
        loaded.rotations = rotations or loaded.rotations
        with open_journal(output.resolve()) as journal, progress(len(examples)) as advance:
            decided = []
            for pair in Runner(loaded, journal).decide(examples):
                decided.append(pair)
                advance(len(decided))
            report = calibrate(loaded, decided, max_error)
            loaded.bind(loaded.inventory, task_to_store(examples, asked) or loaded.task)
            saving.save(loaded, output)
    return report


def _task_of_model(source: Path, options: ReadOptions, model: str | Path) -> Task | None:
    """The model's own task, unless every row brings one."""
    try:
        for _ in read_rows(source, None, replace(options, note=lambda message: None)):
            pass
    except InputError as error:
        from agrijev.models.loading import stored_task

        task = stored_task(model)
        return task if task and (task.text or isinstance(error, MissingTaskError)) else None
    return None


def _by_text(rows: Iterable[Row]) -> Iterator[Row]:
    """Sort neighbouring rows that have one task, so that texts which begin alike share that work in a chunk."""
    for _, same in groupby(rows, key=lambda row: row.record and row.record.task):
        while window := list(islice(same, MAX_CHUNK_ROWS)):
            yield from sorted(window, key=lambda row: row.record.state if row.record else "")


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
