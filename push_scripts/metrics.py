"""Staging a metric as a Space, which is where `evaluate.load` looks for one."""

import html
import re
from pathlib import Path
from typing import Any

from agrijev.metrics import compute_exact_match, compute_macro_f1, compute_view_mean_accuracy, metric_path
from agrijev.push_scripts.repo import Repo, code_license

_COLUMNS = {"predictions": ["a", "b", "a", "a"], "references": ["a", "b", "b", "a"]}
_PROBES: dict[str, tuple[Any, str, dict[str, list[str]]]] = {
    "macro_f1": (compute_macro_f1, "macro_f1", {"labels": ["a", "b", "c"]}),
    "reconstructed_exact_match": (compute_exact_match, "exact_match", {"questions": ["p", "p", "q", "q"]}),
    "view_mean_accuracy": (compute_view_mean_accuracy, "view_mean_accuracy", {"views": ["x", "y", "y", "y"]}),
}
_SHARED = ("bootstrap", "columns", "string_metric")
_PACKAGE_IMPORT = re.compile(r"^from agrijev\.metrics(?:\.\w+)*(\.\w+) import", re.MULTILINE)


def stage_metric(name: str, repo_id: str, folder: Path) -> Repo:
    """Write a metric to `folder` with the code that it shares, so that it runs without AgriJev."""
    original = Path(metric_path(name))
    folder.mkdir(parents=True)
    for script in (*original.glob("[!_]*.py"), *(original.with_name(f"{shared}.py") for shared in _SHARED)):
        code = _PACKAGE_IMPORT.sub(r"from \1 import", script.read_text(encoding="utf-8"))
        if script.stem == name:
            code += "\n\n# `evaluate` fetches only the files that this script itself imports.\n"
            code += "".join(f"from .{shared} import *\n" for shared in _SHARED)
        (folder / script.name).write_bytes(code.encode())
    (folder / "LICENSE").write_bytes(code_license())
    card = (original / "README.md").read_text(encoding="utf-8").replace(f"./metrics/{name}", repo_id)
    text = html.escape(card.split("---", 2)[2])
    page = f'<!doctype html>\n<meta charset="utf-8">\n<title>{name}</title>\n<pre>{text}</pre>\n'
    (folder / "README.md").write_bytes(card.encode())
    (folder / "index.html").write_bytes(page.encode())
    compute, key, columns = _PROBES[name]
    inputs = _COLUMNS | columns
    return Repo("space", repo_id, folder, {"inputs": inputs, "key": key, "value": compute(**inputs)[key]})
