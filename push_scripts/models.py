"""Staging and pushing a model. It is written afresh from its weights, so nothing else in its folder goes with it."""

import hashlib
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import HfApi

from agrijev.hub_datasets.card import license_texts
from agrijev.model_cards import starter_runs
from agrijev.model_cards.rendering import Card, render_card
from agrijev.modeling_agrijev.checkpoint import SEEN_FILE
from agrijev.modeling_agrijev.checkpoint_adapters import adapter_weights
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.push_scripts.describing import describe_model, public_name
from agrijev.push_scripts.repo import Repo, check_names, check_repos, code_license
from agrijev.push_scripts.uploading import TITLE, Publisher

_PROBE_TEXTS = ("Orange pustules on the wheat leaves.", "稻叶上有蚜虫。")
_PROBE_CANDIDATES = {"disease": "A pathogen infects the crop.", "pest": "Insects feed on the crop.", "weather": ""}


def push_model(
    model: AgriJevForCandidateScoring,
    repo_id: str,
    *,
    private: bool | None = True,
    token: str | bool | None = None,
    commit_message: str | None = None,
    license: str | None = None,
    tag: str | None = None,
    overwrite: bool = False,
) -> str:
    """Put a loaded model on the Hub with its card, after the checks of `agrijev publish`. Return its address.

    The model is left as it was. One check loads a second copy in another process, so there must be memory for both.

    Args:
        model: The model, with its current weights.
        repo_id: "NAMESPACE/NAME", or "NAME" for your own namespace.
        private: False makes the repository public, and is needed to change one that already is.
        token: A write token. The default is the one of `hf auth login` or `HF_TOKEN`.
        commit_message: The commit's title.
        license: A Hub licence id, if the model's base and data leave it open.
        tag: A tag for the commit.
        overwrite: Whether to replace changes that were made on the Hub.

    ```python
    push_model(agrijev.load("my-model"), "my-org/my-model")
    ```
    """
    check_names(*repo_id.split("/", 1), tag)
    publisher = Publisher(tag, private is False, overwrite, HfApi(token=token), commit_message or TITLE)
    user = publisher.sign_in()
    repo_id = repo_id if "/" in repo_id else f"{user}/{repo_id}"
    card = describe_model(model, repo_id.partition("/")[2], repo_id, license)
    # A run in format 1 cannot tell whether the base's weights have changed in memory.
    runs = [run for run in runs_of(model, []) if run["version"] > 1]
    with tempfile.TemporaryDirectory(prefix="agrijev-") as scratch:
        repos = [stage_model(model, card, runs, Path(scratch, "model"))]
        check_repos(repos, token)
        publisher.publish(repos, lambda message: None)
    return f"{publisher.api.endpoint}/{repo_id}"


def is_run_of(model: AgriJevForCandidateScoring, run: Mapping[str, Any]) -> bool:
    """Whether the run scored candidates with these weights and settings, in any dtype."""
    fingerprint_in = partial(_format_1_fingerprint, model) if run["version"] == 1 else model.fingerprint_in
    fingerprints = map(fingerprint_in, (torch.float32, torch.bfloat16, torch.float16))
    return run["system"]["kind"] == "scoring" and run["system"]["fingerprint"] in fingerprints


def _format_1_fingerprint(model: AgriJevForCandidateScoring, dtype: torch.dtype) -> str:
    """The fingerprint that a run in format 1 stored for this model."""
    config, calibration = model.config, model.calibration
    settings = config.base_revision, config.merged_digest, config.layout, config.layout_version
    digest = hashlib.sha256(repr((settings, config.inventory, config.scripts, dtype)).encode())
    if config.calibration or config.rotations > 1:
        names = ("temperature", "records", "threshold", "max_error", "tasks")
        fields = ", ".join(f"{name}={getattr(calibration, name)!r}" for name in names)
        digest.update(f"(Calibration({fields}), {config.rotations})".encode())
    for key, weight in sorted(adapter_weights(model.language_model).items()):
        digest.update(key.encode() + weight.float().cpu().numpy().tobytes())
    return digest.hexdigest()


def runs_of(model: AgriJevForCandidateScoring, runs: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """Return those of `runs` that measured this model or, if none did and it is a starter, its packaged run."""
    return [run for run in runs if is_run_of(model, run)] or [run for run in starter_runs() if is_run_of(model, run)]


def stage_model(model: AgriJevForCandidateScoring, card: Card, runs: Sequence[Mapping[str, Any]], folder: Path) -> Repo:
    """Write a model and its card to `folder`. A base that is a local folder goes too, since no one else has it."""
    config, base = model.config, model.config.base_model
    tasks = [{"question": "What is the problem?", "candidates": config.inventory or _PROBE_CANDIDATES}]
    if config.task:
        tasks = [task.to_dict() for task in config.task.questions.values()]
    records = [task | {"state": text} for task in tasks for text in _PROBE_TEXTS]
    expected = {
        "options": {"device": str(model.device), "dtype": str(model.dtype).removeprefix("torch.")},
        "records": records,
        "answers": [[d.scores, d.probabilities, d.review_reason] for d in model.score_records(records)],
    }
    merged = Path(base).is_absolute()
    weights = adapter_weights(model.language_model).values()
    lossless = all(torch.equal(weight, weight.bfloat16().to(weight.dtype)) for weight in weights)
    card = replace(card, summary=f"{card.summary} Its repository holds every weight.".strip()) if merged else card
    files = {"README.md": render_card(card, runs).encode(), "LICENSE-CODE": code_license()}
    if card.license == "gpl-3.0":
        (files["LICENSE"],) = license_texts(card.name, "GPL-3.0").values()
    try:
        config.base_model = public_name(base)
        adapter_dtype = torch.bfloat16 if lossless else torch.float32
        model.save_pretrained(folder, merged=merged, adapter_dtype=adapter_dtype, files=files)
    finally:
        config.base_model = base
    (folder / SEEN_FILE).unlink(missing_ok=True)  # Its hashes would tell anyone whether a text was trained on.
    return Repo("model", card.location, folder, expected)
