"""Staging a metric as a Space, which is where `evaluate.load` looks for one."""

import html
import shutil
from pathlib import Path
from typing import Any

from agrijev.metrics import compute_exact_match, compute_macro_f1, compute_view_mean_accuracy, metric_path
from agrijev.push_scripts.repo import CODE_LICENSE, Repo

_COLUMNS = {"predictions": ["a", "b", "a", "a"], "references": ["a", "b", "b", "a"]}
_PROBES: dict[str, tuple[Any, str, dict[str, list[str]]]] = {
    "macro_f1": (compute_macro_f1, "macro_f1", {"labels": ["a", "b", "c"]}),
    "reconstructed_exact_match": (compute_exact_match, "exact_match", {"questions": ["p", "p", "q", "q"]}),
    "view_mean_accuracy": (compute_view_mean_accuracy, "view_mean_accuracy", {"views": ["x", "y", "y", "y"]}),
}


def stage_metric(name: str, repo_id: str, folder: Path) -> Repo:
    original = Path(metric_path(name))
    folder.mkdir(parents=True)
    for script in original.glob("[!_]*.py"):
        shutil.copyfile(script, folder / script.name)  # Links become files.
    shutil.copyfile(CODE_LICENSE, folder / "LICENSE")
    card = (original / "README.md").read_text(encoding="utf-8").replace(f"./metrics/{name}", repo_id)
    text = html.escape(card.split("---", 2)[2])
    page = f'<!doctype html>\n<meta charset="utf-8">\n<title>{name}</title>\n<pre>{text}</pre>\n'
    (folder / "README.md").write_bytes(card.encode())
    (folder / "index.html").write_bytes(page.encode())
    compute, key, columns = _PROBES[name]
    inputs = _COLUMNS | columns
    return Repo("space", repo_id, folder, {"inputs": inputs, "key": key, "value": compute(**inputs)[key]})
