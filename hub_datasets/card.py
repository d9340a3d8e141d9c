"""The dataset card, whose front matter tells `load_dataset` the configs."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from string import Template
from typing import Any

import yaml

Entries = Mapping[str, Mapping[str, Any]]


def render_card(views: Entries, sources: Entries, location: str = "path/or/repository") -> str:
    """The README of a build, from the manifest's `views` and `sources`."""
    built = {name: view for name, view in views.items() if view["splits"]}
    splits = [split for view in built.values() for split in view["splits"].values()]
    front_matter = {
        "pretty_name": "AgriJev views",
        "license": "other",
        "license_name": "per-source",
        "language": sorted({language for split in splits for language in split["languages"]}),
        "task_categories": ["multiple-choice", "text-classification"],
        "tags": ["agriculture"],
        "configs": [
            {
                "config_name": name,
                "data_files": [{"split": split, "path": entry["files"]} for split, entry in view["splits"].items()],
            }
            for name, view in built.items()
        ],
    }
    tests = {name: view["splits"]["test"]["baselines"] for name, view in built.items() if "test" in view["splits"]}
    template = Template(files("agrijev.hub_datasets").joinpath("card.md").read_text(encoding="utf-8"))
    return template.substitute(
        front_matter=yaml.safe_dump(front_matter, sort_keys=False).strip(),
        location=location,
        example=next(iter(tests or built)),
        views=_table(
            ("View", "Status", "Records (ours)", "Groups (ours)", "Records (paper)", "Groups (paper)", "Note"),
            ((f"`{name}`", *(view[field] for field in _VIEW_FIELDS)) for name, view in views.items()),
        ),
        baselines=_table(
            ("View", "Chance", "Majority", "Longest option"),
            ((f"`{name}`", *(f"{value:.1%}" for value in rates.values())) for name, rates in tests.items()),
        ),
        warning=_CROP_WARNING.format(tests["crop"]["longest_option"]) if "crop" in tests else "",
        training=_table(
            ("View", "Split", "Source", "Records"),
            (
                (f"`{name}`", split, source, count)
                for name, view in built.items()
                for split, entry in view["splits"].items()
                for source, count in entry["sources"].items()
                if split != "test"
            ),
        ),
        sources=_table(
            ("Source", "Credit", "Licence", "Supervision", "Upstream", "Rows in", "Kept", "Dropped"),
            (_source_cells(name, source) for name, source in sources.items()),
        ),
    )


_VIEW_FIELDS = ("status", "records", "groups", "paper_records", "paper_groups", "note")
_CROP_WARNING = (
    "**On CROP, picking the longest option without reading the question is right {:.1%} of the time.** "
    "Read a CROP score against that figure, which the paper does not give.\n\n"
)


def _source_cells(name: str, source: Mapping[str, Any]) -> Sequence[object]:
    upstream = f"`{source['repository']}` at `{source['revision'].removeprefix('sha256:')[:12]}`"
    if not source["hashes_pinned"]:
        upstream += " (no pinned hash)"
    counts = (source["rows_in"], source["rows_kept"], sum(source["rows_dropped"].values()))
    return (name, source["credit"], source["license"], source["supervision"], upstream, *counts)


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def cell(value: object) -> str:
        return "not stated" if value is None else f"{value:,}" if isinstance(value, int) else str(value)

    return "\n".join(f"| {' | '.join(map(cell, row))} |" for row in (header, ["---"] * len(header), *rows))
