"""One system over some views, on one process or on the several that `accelerate launch` starts."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

import numpy as np
from accelerate import PartialState
from accelerate.utils import broadcast_object_list
from filelock import FileLock, Timeout

from agrijev.evaluation.marking import content
from agrijev.evaluation.measures import measure_view, summarise
from agrijev.evaluation.run_folder import LOCK, VERSION, Run
from agrijev.evaluation.views import LoadedView, stored_fields
from agrijev.modeling_agrijev.checkpoint_base import choose_device
from agrijev.modeling_agrijev.records import InputError
from agrijev.models.provenance import portable, versions
from agrijev.models.seen_texts import SeenTexts
from agrijev.runner.progress import progress
from agrijev.runner.runner import Runner
from agrijev.systems import WARM_UPS, open_system
from agrijev.systems.system import Settings, System, hash_json

_CHUNK_CHARACTERS = {"cpu": 6000, "other": 400_000}  # About a minute's work for a small model.
_LONGEST_WAIT = timedelta(hours=24)


def run_system(
    settings: Settings,
    views: Sequence[LoadedView],
    folder: Path,
    name: str | None = None,
    timed: LoadedView | None = None,
    note: Callable[[str], None] = lambda message: None,
) -> Run:
    """Add what is missing to the run in `folder`, and time the requests in `timed`."""
    device = choose_device(settings.device)
    processes = PartialState(cpu=device.type == "cpu", timeout=_LONGEST_WAIT)
    if processes.num_processes > 1 and device.type != "cpu":
        device = processes.device
    _check_views(Run.open(folder), views)
    system = open_system(replace(settings, device=device))
    with _locked(folder) if processes.is_main_process else nullcontext():
        run = Run.open(folder)
        _check_views(run, views)
        _adopt(run, settings, system, name)
        run.info["data_sha256"] |= {view.name: view.about["sha256"] for view in views}
        seen = SeenTexts.read(settings.model)
        for view in views:
            view.about["trained_on"] = sum(item.record.state in seen for item in view.items)
        processes.wait_for_everyone()
        if processes.is_main_process:
            run.save()
        try:
            _predict(run, system, views, processes, note)
            if timed and processes.is_main_process:
                _time_requests(run, system, timed)
        except (KeyboardInterrupt, OSError, InputError) as error:
            error.add_note(f"Finished records are kept in {folder}. Run the same command to go on.")
            raise
        processes.wait_for_everyone()
        return Run.read(folder)


def _locked(folder: Path) -> AbstractContextManager[Any]:
    try:
        return FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(f"another evaluation is writing {folder}. Wait for it, or choose another --output.") from None


def _check_views(run: Run, views: Sequence[LoadedView]) -> None:
    for view in views:
        if run.info["data_sha256"].get(view.name, view.about["sha256"]) != view.about["sha256"]:
            raise InputError(f"{view.name} has changed since it was evaluated in {run.folder}. Use a new --output.")
        if view.name in run.info["views"] and not run.known(view.name).keys() <= {item.id for item in view.items}:
            raise InputError(
                f"{run.folder} already has records of {view.name} that this sample lacks. "
                "Use a larger sample with the same seed, or a new --output."
            )


def _adopt(run: Run, settings: Settings, system: System, name: str | None) -> None:
    """Write the system into a new run, or check that it is the run's own."""
    described = {"kind": settings.system, "model": portable(settings.model)} | system.identity
    if settings.adapter:
        described["adapter"] = portable(settings.adapter)
    described["settings_sha256"] = hash_json(VERSION, settings.system, system.fingerprint)
    earlier = run.info.setdefault("system", described)
    if earlier["settings_sha256"] != described["settings_sha256"]:
        raise InputError(
            f"{run.folder} holds a run of another system ({earlier['kind']}, {earlier['model']}), or of other weights, "
            "dtype or settings. Use a new --output."
        )
    run.info["name"] = name or run.info.get("name") or run.folder.resolve().name


def _predict(
    run: Run, system: System, views: Sequence[LoadedView], processes: PartialState, note: Callable[[str], None]
) -> None:
    known = broadcast_object_list([{view.name: set(run.known(view.name)) for view in views}])[0]
    if count := sum(map(len, known.values())):
        note(f"Resuming: {count:,} records are already done.")
    total, done = sum(len(view.items) for view in views) - count, 0
    # The chunks do not depend on the clock or the number of processes, so neither does any rounding.
    runner = Runner(system, characters=_CHUNK_CHARACTERS["cpu" if processes.device.type == "cpu" else "other"])
    with progress(total, shown=processes.is_main_process) as advance:
        for view in views:
            waiting, start = (item for item in view.items if item.id not in known[view.name]), time.perf_counter()
            for chunk in runner.chunks(waiting, processes.process_index, processes.num_processes):
                seconds = {"seconds": (time.perf_counter() - start) / len(chunk)}
                run.add_progress(view.name, [stored_fields(e) | vars(said[e.question]) | seconds for e, said in chunk])
                advance(done := min(total, done + len(chunk) * processes.num_processes))
                start = time.perf_counter()
            processes.wait_for_everyone()
            if processes.is_main_process:
                _finish(run, view, system.hardware, changed=len(known[view.name]) < len(view.items))
    if processes.is_main_process:
        entries = run.info["views"]
        run.info["summary"] = summarise(entries, {name: run.predictions(name) for name in entries})
        run.save()


def _finish(run: Run, view: LoadedView, hardware: str, changed: bool) -> None:
    known = run.known(view.name)
    if any(item.id not in known for item in view.items):
        raise InputError(f"some processes' results are not in {run.folder}. Use a folder that all of them share.")
    rows = [known[item.id] for item in view.items]
    earlier = {} if changed else run.info["views"].get(view.name, {})
    run.info["views"][view.name] = view.about | {
        "predictions_sha256": run.write_predictions(view.name, rows),
        "seconds": sum(row["seconds"] for row in rows),
        "hardware": earlier.get("hardware", hardware),
        "versions": earlier.get("versions", versions()),
        "metrics": measure_view(rows),
    }
    run.info.pop("summary", None)
    run.save()
    run.clear_progress(view.name)


def latency_workload(views: Sequence[LoadedView], count: int) -> LoadedView:
    """Different texts from `bio`, as in the paper, or else from the first view. Warm-ups come first."""
    view = next((view for view in views if view.name == "bio"), views[0])
    return replace(view, items=list({item.record.state: item for item in view.by_turn()}.values())[: WARM_UPS + count])


def _time_requests(run: Run, system: System, view: LoadedView) -> None:
    records = [item.record for item in view.items]
    workload = hash_json(VERSION, [content(stored_fields(item)) for item in view.items])
    earlier = run.info.get("latency", {})
    if len(records) <= WARM_UPS or (earlier.get("sha256"), earlier.get("hardware")) == (workload, system.hardware):
        return
    system.forget()
    seconds = []
    for record in records:
        start = time.perf_counter()
        if not system.predict([record])[0].covered:
            return
        seconds.append(time.perf_counter() - start)
    p50, p95 = np.percentile(seconds[WARM_UPS:], [50, 95]).tolist()
    setting: dict[str, Any] = {"view": view.name, "sha256": workload, "hardware": system.hardware}
    run.info["latency"] = setting | {"p50": p50, "p95": p95, "seconds": seconds[WARM_UPS:]}
    run.save()
