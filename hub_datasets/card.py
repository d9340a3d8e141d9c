"""The dataset card, whose front matter tells `load_dataset` the configs."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

import yaml

Entries = Mapping[str, Mapping[str, Any]]


def license_texts(name: str, license_: str) -> dict[str, bytes]:
    """The packaged text of a source's licence, by its path in a repository. Empty if none is packaged.

    The GPL and MIT require a copy with the data. MIT's names the copyright holder, so each source has its own.
    """
    texts = (files("agrijev.hub_datasets") / "licenses" / f"{stem}.txt" for stem in (license_, f"{license_}-{name}"))
    return {f"licenses/{text.name}": text.read_bytes() for text in texts if text.is_file()}


def write_card(folder: Path, views: Entries, sources: Entries, location: str = "path/or/repository") -> None:
    """Write a dataset's README and its packaged licence texts, from the manifest's `views` and `sources`."""
    for name, source in sources.items():
        for path, text in license_texts(name, source["license"]).items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(text)
    licenses = sorted(path.relative_to(folder).as_posix() for path in folder.glob("licenses/**/*") if path.is_file())
    (folder / "README.md").write_bytes(_render(views, sources, licenses, location).encode())


def _render(views: Entries, sources: Entries, licenses: Sequence[str], location: str) -> str:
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
        licenses="".join(f"- [{path}]({quote(path)})\n" for path in licenses) or "- None, for these sources.\n",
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
