"""Staging built views as a dataset, without the sources that may not be passed on."""

import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import pyarrow.parquet

from agrijev.hub_datasets.card import write_card
from agrijev.hub_datasets.manifest import count_split, read_listed, read_manifest, write_manifest
from agrijev.hub_datasets.sources import SOURCES
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.push_scripts.checking import rows_digest
from agrijev.push_scripts.repo import Repo


def stage_views(original: Path, repo_id: str, folder: Path, note: Callable[[str], None]) -> tuple[Repo, list[str]]:
    """Copy a build's listed files to `folder`. Return the repository, and the views that it holds unchanged."""
    manifest = read_manifest(original)
    allowed = {source.name for source in SOURCES if source.redistributable}
    withheld = [name for name in manifest["sources"] if name not in allowed]
    if withheld:
        note(f"Left out of {repo_id}, as gated or not known to be redistributable: {', '.join(withheld)}.")

    def copy(name: str) -> Path:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(read_listed(original, manifest, name))
        return original / name

    expected: dict[str, dict[str, str]] = {}
    unchanged = []
    for name, view in manifest["views"].items():
        lost = [source for source in withheld if any(source in split["sources"] for split in view["splits"].values())]
        for split, entry in list(view["splits"].items()):
            files = [file for file in entry["files"] if Path(file).name.split("-")[1] in allowed]
            rows = [row for file in files for row in pyarrow.parquet.read_table(copy(file)).to_pylist()]
            if not rows:
                del view["splits"][split]
                continue
            expected.setdefault(name, {})[split] = rows_digest(rows)
            if lost:
                members = [(Record.parse(row), row["group"], row["source"], row["language"]) for row in rows]
                view["splits"][split] = count_split(members) | {"files": files}
        if lost:
            _mark_partial(view, lost)
        elif view["splits"]:
            unchanged.append(name)
    if not expected:
        raise InputError(f"nothing in {original} may be redistributed. Leave --views out.")
    for name in manifest["files"]:
        if name.startswith("licenses/"):
            copy(name)
    dropped = read_listed(original, manifest, "dropped.jsonl").splitlines(keepends=True)
    (folder / "dropped.jsonl").write_bytes(b"".join(line for line in dropped if json.loads(line)["source"] in allowed))
    sources = {name: source for name, source in manifest["sources"].items() if name in allowed}
    write_card(folder, manifest["views"], sources, repo_id)
    write_manifest(folder, manifest["views"], sources, [*manifest["unavailable"], *withheld])
    return Repo("dataset", repo_id, folder, expected), unchanged


def _mark_partial(view: dict[str, Any], lost: Collection[str]) -> None:
    main = view["splits"].get(view["split"], {"records": 0, "groups": 0})
    view |= {
        "records": main["records"],
        "groups": main["groups"],
        "status": "partial" if main["records"] else "missing",
    }
    view["note"] = "; ".join(
        filter(None, [view["note"], *(f"lacks {name}, which is not redistributed" for name in lost)])
    )
