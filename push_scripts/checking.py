"""Loading staged repositories as their users will: in a new process, with the standard libraries and no agrijev.

This file is also that process's script, so it imports nothing of the package.
"""

import hashlib
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_TOLERANCE = 1e-4
_FAULT = "fault: "


def find_fault(repos: Sequence[Any], token: str | bool | None = None) -> str | None:
    """Say how the first faulty `Repo` differs from its original, if any does. `token` can read a private base."""
    jobs = [{"kind": r.kind, "id": r.id, "folder": str(r.folder.resolve()), "expected": r.expected} for r in repos]
    with tempfile.TemporaryDirectory() as scratch:
        caches = ("HF_MODULES_CACHE", "HF_DATASETS_CACHE", "HF_METRICS_CACHE", "HF_EVALUATE_CACHE")
        environment = os.environ | dict.fromkeys(caches, scratch) | {"HF_UPDATE_DOWNLOAD_COUNTS": "0"}
        environment |= {"HF_TOKEN": token} if isinstance(token, str) else {}
        command = [sys.executable, "-P", __file__]
        done = subprocess.run(
            command,
            input=json.dumps(jobs),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment,
            cwd=scratch,
        )
    if done.returncode == 0:
        return None
    return done.stderr.rpartition(_FAULT)[2].strip()[-500:] or f"the check ended with status {done.returncode}"


def rows_digest(rows: Iterable[Mapping[str, Any]]) -> str:
    digest = hashlib.sha256()
    for row in rows:
        digest.update(json.dumps(row, sort_keys=True).encode())
    return digest.hexdigest()


def _same_model(folder: str, expected: Any) -> bool:
    from transformers import AutoModel

    model = AutoModel.from_pretrained(folder, trust_remote_code=True, **expected["options"])
    for decision, (scores, shares, reason) in zip(
        model.score_records(expected["records"]), expected["answers"], strict=True
    ):
        pairs = [(decision.scores[id_], scores[id_]) for id_ in scores]
        pairs += [(decision.probabilities[id_], shares[id_]) for id_ in shares]
        if decision.review_reason != reason or not all(math.isclose(*pair, abs_tol=_TOLERANCE) for pair in pairs):
            return False
    return True


def _same_dataset(folder: str, expected: Any) -> bool:
    from datasets import load_dataset

    return all(
        {name: rows_digest(split.to_list()) for name, split in load_dataset(folder, view).items()} == digests
        for view, digests in expected.items()
    )


def _same_metric(folder: str, expected: Any) -> bool:
    import evaluate

    return math.isclose(evaluate.load(folder).compute(**expected["inputs"])[expected["key"]], expected["value"])


def _main() -> None:
    sys.modules["agrijev"] = None  # type: ignore[assignment]
    checks = {"model": _same_model, "dataset": _same_dataset, "space": _same_metric}
    for job in json.load(sys.stdin):
        try:
            same = checks[job["kind"]](job["folder"], job["expected"])
        except Exception as error:
            sys.exit(f"{_FAULT}the staged copy of {job['id']} does not load: {error}")
        if not same:
            sys.exit(f"{_FAULT}the staged copy of {job['id']} does not give the answers of its original")


if __name__ == "__main__":
    _main()
