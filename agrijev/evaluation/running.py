"""One system over some views, on one process or on the several that `accelerate launch` starts."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

import numpy as np
from accelerate import PartialState
from accelerate.utils import broadcast_object_list
from filelock import FileLock, Timeout

from agrijev.bench import WARM_UPS
from agrijev.evaluation.marking import content
from agrijev.evaluation.measures import measure_view, summarise
from agrijev.evaluation.run_folder import LOCK, VERSION, Run
from agrijev.evaluation.views import Item, View
from agrijev.files.terminal import progress
from agrijev.modeling_agrijev.checkpoint_base import choose_device
from agrijev.modeling_agrijev.records import InputError
from agrijev.models.provenance import portable, versions
from agrijev.models.seen_texts import SeenTexts
from agrijev.systems import open_system
from agrijev.systems.system import Settings, System, hash_json

_CHUNK_CHARACTERS = {"cpu": 6000, "other": 400_000}  # About a minute's work for a small model.
_LONGEST_WAIT = timedelta(hours=24)


def run_system(
    settings: Settings,
    views: Sequence[View],
    folder: Path,
    name: str | None = None,
    timed: View | None = None,
    note: Callable[[str], None] = lambda message: None,
) -> Run:
    """Add what is missing to the run in `folder`, and time the requests in `timed`."""
    device = choose_device(settings.device)
    processes = PartialState(cpu=device.type == "cpu", timeout=_LONGEST_WAIT)
    if processes.num_processes > 1 and device.type != "cpu":
        device = processes.device
    _check_views(Run.open(folder), views)
    system = open_system(replace(settings, device=device))
    with _locked(folder, processes.is_main_process):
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
            _predict(run, system, views, processes, _CHUNK_CHARACTERS["cpu" if device.type == "cpu" else "other"], note)
            if timed and processes.is_main_process:
                _time_requests(run, system, timed)
        except (KeyboardInterrupt, OSError, InputError) as error:
            error.add_note(f"Finished records are kept in {folder}. Run the same command to go on.")
            raise
        processes.wait_for_everyone()
        return Run.read(folder)


@contextmanager
def _locked(folder: Path, holder: bool) -> Iterator[None]:
    lock = FileLock(folder / LOCK, blocking=False)
    try:
        if holder:
            lock.acquire()
    except Timeout:
        raise InputError(f"another evaluation is writing {folder}. Wait for it, or choose another --output.") from None
    try:
        yield
    finally:
        lock.release()


def _check_views(run: Run, views: Sequence[View]) -> None:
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
    described["settings_sha256"] = hash_json(VERSION, settings.system, described["fingerprint"])
    earlier = run.info.setdefault("system", described)
    if earlier["settings_sha256"] != described["settings_sha256"]:
        raise InputError(
            f"{run.folder} holds a run of another system ({earlier['kind']}, {earlier['model']}), or of other weights, "
            "dtype or settings. Use a new --output."
        )
    run.info["name"] = name or run.info.get("name") or run.folder.resolve().name


def _predict(
    run: Run, system: System, views: Sequence[View], processes: PartialState, size: int, note: Callable[[str], None]
) -> None:
    known = broadcast_object_list([{view.name: set(run.known(view.name)) for view in views}])[0]
    shares = {}
    for view in views:
        # The chunks do not depend on the number of processes, so neither does any rounding.
        waiting = [item for item in view.items if item.id not in known[view.name]]
        shares[view.name] = list(_chunks(waiting, size))[processes.process_index :: processes.num_processes]
    if count := sum(map(len, known.values())):
        note(f"Resuming: {count:,} records are already done.")
    total, done = sum(len(chunk) for chunks in shares.values() for chunk in chunks), 0
    with progress(total, shown=processes.is_main_process) as advance:
        for view in views:
            for chunk in shares[view.name]:
                start = time.perf_counter()
                predictions = system.predict([item.record for item in chunk])
                seconds = {"seconds": (time.perf_counter() - start) / len(chunk)}
                rows = [i.fields() | vars(p) | seconds for i, p in zip(chunk, predictions, strict=True)]
                run.add_progress(view.name, rows)
                advance(done := done + len(chunk))
            processes.wait_for_everyone()
            if processes.is_main_process:
                _finish(run, view, system.hardware, changed=len(known[view.name]) < len(view.items))
    if processes.is_main_process:
        entries = run.info["views"]
        run.info["summary"] = summarise(entries, {name: run.predictions(name) for name in entries})
        run.save()


def _chunks(items: Sequence[Item], size: int) -> Iterator[list[Item]]:
    chunk: list[Item] = []
    characters = 0
    for item in items:
        record = item.record
        if characters >= size and record.state != chunk[-1].record.state:
            yield chunk
            chunk, characters = [], 0
        chunk.append(item)
        for choice in record.single_choices():
            characters += len(choice.state) + len(choice.question) + sum(len(c.name) for c in choice.candidates)
    if chunk:
        yield chunk


def _finish(run: Run, view: View, hardware: str, changed: bool) -> None:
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


def latency_workload(views: Sequence[View], count: int) -> View:
    """Different texts from `bio`, as in the paper, or else from the first view. Warm-ups come first."""
    view = next((view for view in views if view.name == "bio"), views[0])
    return replace(view, items=list({item.record.state: item for item in view.by_turn()}.values())[: WARM_UPS + count])


def _time_requests(run: Run, system: System, view: View) -> None:
    records = [item.record for item in view.items]
    workload = hash_json(VERSION, [content(item.fields()) for item in view.items])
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
