"""Staging a model. It is written afresh from its weights, so nothing else in its folder can go with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from agrijev.hub_datasets.card import license_texts
from agrijev.model_cards.rendering import Card, render_card
from agrijev.modeling_agrijev.adapters import adapter_weights
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.push_scripts.describing import public_name
from agrijev.push_scripts.repo import Repo, code_license

_PROBE_TEXTS = ("Orange pustules on the wheat leaves.", "稻叶上有蚜虫。")
_PROBE_CANDIDATES = {"disease": "A pathogen infects the crop.", "pest": "Insects feed on the crop.", "weather": ""}


def is_run_of(model: AgriJevForCandidateScoring, run: Mapping[str, Any]) -> bool:
    """Whether the run scored candidates with these weights and settings, in any dtype."""
    fingerprints = map(model.fingerprint_in, (torch.float32, torch.bfloat16, torch.float16))
    return run["system"]["kind"] == "scoring" and run["system"]["fingerprint"] in fingerprints


def stage_model(model: AgriJevForCandidateScoring, card: Card, runs: Sequence[Mapping[str, Any]], folder: Path) -> Repo:
    """Takes over `model`. If its base is a local folder, which no one else has, the base's weights go too."""
    config = model.config
    task = {
        "question": (config.task and config.task.question) or "What is the problem?",
        "candidates": config.inventory or _PROBE_CANDIDATES,
    }
    records = [task | {"state": text} for text in _PROBE_TEXTS]
    expected = {
        "options": {"device": str(model.device), "dtype": str(model.dtype).removeprefix("torch.")},
        "records": records,
        "answers": [[d.scores, d.probabilities, d.review_reason] for d in model.score_records(records)],
    }
    merged = Path(config.base_model).is_absolute()
    config.base_model = public_name(config.base_model)
    weights = adapter_weights(model.language_model).values()
    lossless = all(torch.equal(weight, weight.bfloat16().to(weight.dtype)) for weight in weights)
    card = replace(card, summary=f"{card.summary} Its repository holds every weight.".strip()) if merged else card
    files = {"README.md": render_card(card, runs).encode(), "LICENSE-CODE": code_license()}
    if card.license == "gpl-3.0":
        (files["LICENSE"],) = license_texts(card.name, "GPL-3.0").values()
    model.save_pretrained(
        folder, merged=merged, adapter_dtype=torch.bfloat16 if lossless else torch.float32, files=files
    )
    return Repo("model", card.location, folder, expected)
