"""A card from facts about a model and the contents of its runs' run.json files. No figure is typed in."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCardData
from jinja2 import Environment, StrictUndefined

from agrijev.model_cards import STARTERS, paper_figures
from agrijev.model_cards.markdown import escape

Runs = Sequence[Mapping[str, Any]]

_TEMPLATES = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
_TEMPLATES.filters |= {"md": escape, "py": json.dumps}


@dataclass(frozen=True)
class Card:
    """The facts on a card. Its example loads `location`. `recipe_only` names the recipe of a model with no weights."""

    name: str
    location: str
    base: str
    revision: str | None
    layout: str
    license: str
    license_reason: str
    adapted: bool = True
    data: Sequence[Mapping[str, str]] = ()
    summary: str = ""
    limits: Sequence[str] = ()
    questions: Sequence[str] = ()
    inventory: Sequence[str] = ()
    recipe_only: str | None = None
    views_repo: str | None = None
    metric_repo: str | None = None
    published_views: Sequence[str] = ()


def render_card(card: Card, runs: Runs = ()) -> str:
    """Return a card as Markdown. Where several runs have a view, the one with the most records is shown."""
    entries = [(name, view) for run in runs for name, view in run["views"].items() if view["metrics"]["covered"]]
    largest = dict(sorted(entries, key=lambda entry: entry[1]["metrics"]["records"]))
    views = {name: largest[name] for name in sorted(dict(entries), key=lambda name: bool(largest[name]["sample"]))}
    whole = [name for name, view in views.items() if name in card.published_views and not _caveats(view, built=False)]
    metadata = ModelCardData(
        base_model=card.base if "/" in card.base else None,
        library_name="transformers",
        license=card.license,
        license_name="see-card" if card.license == "other" else None,
        pipeline_tag="zero-shot-classification",
        inference=False,
        tags=["agrijev", "agriculture", "custom_code"],
        datasets=[card.views_repo] if card.views_repo and any(s["name"] == "agrichn" for s in card.data) else None,
        model_name=card.name if views else None,
        eval_results=[result for name, view in views.items() for result in _index(card, name, view)] or None,
    )
    return _TEMPLATES.from_string(Path(__file__).with_name("template.md").read_text(encoding="utf-8")).render(
        card=card,
        is_starter=card.location in STARTERS,
        metadata=metadata.to_yaml(),
        results=[_row(name, view) for name, view in views.items()] + list(_paper_means(runs)),
        example_view=min(whole, key=lambda name: views[name]["full_records"]) if whole and card.metric_repo else None,
        paper=list(_paper(card.name)) if card.recipe_only else [],
    )


def _caveats(view: Mapping[str, Any], built: bool = True) -> list[str]:
    figures = view["metrics"]
    caveats = {
        f"sample of {figures['records']:,} from {view['full_records']:,}": view["sample"],
        "partial build": built and view["status"] == "partial",
        f"{figures['records'] - figures['covered']:,} not covered": figures["covered"] < figures["records"],
        f"trained on {view.get('trained_on', 0):,} of them": view.get("trained_on"),
    }
    return [caveat for caveat, applies in caveats.items() if applies]


def _title(name: str, view: Mapping[str, Any]) -> str:
    return f"{name} ({'; '.join(caveats)})" if (caveats := _caveats(view)) else name


def _percent(value: float | None) -> str:
    return "" if value is None else f"{100 * value:.1f}"


def _row(name: str, view: Mapping[str, Any]) -> list[str]:
    figures = view["metrics"]
    return [
        _title(name, view),
        f"{figures['records']:,}",
        _percent(figures["accuracy"]),
        " to ".join(map(_percent, figures["interval"] or ())),
        _percent(figures.get("macro_f1", {}).get("macro_f1")),
        f"{figures['calibration']['ece']:.3f}" if "calibration" in figures else "",
        _percent(view["baselines"]["majority"]),
    ]


def _paper_means(runs: Runs) -> Iterator[list[str]]:
    for summary in (run.get("summary", {}) for run in runs):
        if summary.get("paper_mean") is not None:
            yield ["Mean of the paper's 17 views", "", _percent(summary["paper_mean"]), "", "", "", ""]


def _dataset_id(name: str) -> str:
    """A view's name as the Hub accepts it in metadata. One that must change gains a hash, so that it stays distinct."""
    valid = "-".join(re.findall(r"\w+", name, re.ASCII))[:80]
    return name if valid == name else f"{valid or 'file'}-{hashlib.sha256(name.encode()).hexdigest()[:6]}"


def _index(card: Card, name: str, view: Mapping[str, Any]) -> Iterator[EvalResult]:
    figures = view["metrics"]
    values = {"accuracy": figures["accuracy"]} | {k: figures[k][k] for k in ("macro_f1", "exact_match") if k in figures}
    for metric, value in values.items():
        yield EvalResult(
            task_type="zero-shot-classification",
            dataset_type=card.views_repo if card.views_repo and name in card.published_views else _dataset_id(name),
            dataset_name=_title(name, view),
            dataset_config=_dataset_id(name),
            dataset_split="test",
            metric_type=metric,
            metric_value=round(value, 6),
        )


def _paper(name: str) -> Iterator[tuple[str, str]]:
    stated = paper_figures().get(name, {})
    figures = {"Mean accuracy over 17 views, %": stated.get("mean"), "bio macro-F1, %": stated.get("bio_macro_f1")}
    figures |= {f"{view} accuracy, %": value for view, value in stated.get("accuracy", {}).items()}
    figures |= {f"{view} exact match, %": value for view, value in stated.get("exact_match", {}).items()}
    figures["One decision on an A100, p50 in ms"] = stated.get("p50_ms")
    return ((measure, f"{value:.2f}") for measure, value in figures.items() if value)
