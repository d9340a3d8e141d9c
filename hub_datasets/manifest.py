"""The manifest: what a build holds, where it came from, and how it stands against the paper."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from agrijev.hub_datasets.acquire import pinned_hashes, sha256
from agrijev.hub_datasets.declaration import Files, GitHub, Source, View
from agrijev.hub_datasets.rows import Row
from agrijev.modeling_agrijev.records import InputError, Record

NAME = "manifest.json"
FORMAT = "agrijev-views"
VERSION = 1


def read_marked(path: Path, format_name: str) -> dict[str, Any] | None:
    """The JSON object in `path`, if there is one and its "format" is `format_name`."""
    try:
        content = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    return content if isinstance(content, dict) and content.get("format") == format_name else None


def read_manifest(folder: str | Path) -> dict[str, Any]:
    """The manifest of a folder that `agrijev views build` wrote."""
    if (manifest := read_marked(Path(folder, NAME), FORMAT)) is None:
        raise InputError(f"{folder} is not a folder of views. Make one with `agrijev views build --output NEW_FOLDER`.")
    if manifest.get("version") != VERSION:
        raise InputError(
            f"the views in {folder} have format version {manifest.get('version')}, and this AgriJev reads {VERSION}. "
            "Build them again in a new folder."
        )
    return manifest


def read_listed(folder: Path, manifest: Mapping[str, Any], name: str) -> bytes:
    """One of the build's files, as it was built."""
    path = folder / name
    data = path.read_bytes() if path.is_file() and ".." not in path.relative_to(folder).parts else None
    if data is None or sha256(data) != manifest["files"].get(name):
        raise InputError(f"{path} is missing or changed. Build the views again.")
    return data


def write_manifest(
    folder: Path, views: Mapping[str, Any], sources: Mapping[str, Any], unavailable: Sequence[str]
) -> dict[str, Any]:
    """Write the manifest last, as it holds the hash of every other file."""
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "views": views,
        "sources": sources,
        "unavailable": unavailable,
        "files": {name: sha256((folder / name).read_bytes()) for name in _file_names(folder)},
    }
    (folder / NAME).write_bytes(json.dumps(manifest, ensure_ascii=False, indent=2).encode() + b"\n")
    return manifest


def check_replaceable(folder: Path) -> None:
    """Refuse a folder that holds anything but an earlier build."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    ours = {NAME, *read_manifest(folder).get("files", ())}
    if foreign := [name for name in _file_names(folder) if name not in ours]:
        raise InputError(
            f"{folder / foreign[0]} is not part of the earlier build, and building there would delete it. "
            "Move it, or choose another --output."
        )


def describe_source(source: Source, files: Files, rows: Sequence[Row]) -> dict[str, Any]:
    """A source's provenance, and the account of its rows."""
    hashes = {path: sha256(data) for path, data in files.items()}
    reasons = Counter(row.dropped for row in rows if row.source == source.name)
    origin = source.origin
    return {
        "credit": source.credit,
        "license": source.license,
        "supervision": source.supervision,
        "repository": origin.repository,
        "host": "github" if isinstance(origin, GitHub) else "hub",
        "revision": origin.commit if isinstance(origin, GitHub) else f"sha256:{sha256(b''.join(files.values()))}",
        "hashes_pinned": all(pinned_hashes(source).values()),
        "rows_in": reasons.total(),
        "rows_kept": reasons[""],
        "rows_dropped": {reason: count for reason, count in reasons.most_common() if reason},
        "files": hashes,
    }


def describe_views(
    sources: Sequence[Source],
    used: Mapping[str, Source],
    rows: Sequence[Row],
    paths: Mapping[tuple[str, str], Sequence[str]],
) -> dict[str, Any]:
    """Every declared view with its status, counts and baselines, whether it was built or not."""
    members: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        members[row.view][row.split].append(row)
    described = {}
    for view in dict.fromkeys(view for source in sources for view in source.views):
        splits: dict[str, dict[str, Any]] = {
            split: _describe_split(members[view.name][split]) | {"files": paths[view.name, split]}
            for split in ("train", "validation", "test")
            if split in members[view.name]
        }
        feeding = [source for source in sources if view in source.views]
        covered = {*used, *(source.stands_in_for for source in used.values())}
        notes = [source.partial for source in feeding if source.name in used and source.partial]
        notes += [f"lacks {each.name}" for each in feeding if each.name not in covered and not each.stands_in_for]
        main = splits.get(view.split, {"records": 0, "groups": 0})
        described[view.name] = {
            "status": _status(view, main["records"], main["groups"], notes),
            "note": "; ".join(dict.fromkeys(notes)),
            "split": view.split,
            "records": main["records"],
            "groups": main["groups"],
            "paper_records": view.paper_records,
            "paper_groups": view.paper_groups,
            "splits": splits,
        }
    return described


def baselines(records: Sequence[Record]) -> dict[str, float]:
    """The accuracy of a random guess, of the commonest gold id, and of the longest name (the first, in a tie)."""
    return {
        "chance": fmean(1 / len(record.candidates) for record in records),
        "majority": max(Counter(record.gold for record in records).values()) / len(records),
        "longest_option": fmean(
            max(record.candidates, key=lambda candidate: len(candidate.name)).id == record.gold for record in records
        ),
    }


def count_split(members: Sequence[tuple[Record, str, str, str]]) -> dict[str, Any]:
    """A split's counts and baselines, from each record with its group, source and language."""
    records, groups, sources, languages = zip(*members, strict=True)
    return {
        "records": len(records),
        "groups": len(set(groups)),
        "sources": dict(Counter(sources)),
        "languages": dict(Counter(languages)),
        "baselines": baselines(records),
    }


def _describe_split(rows: Sequence[Row]) -> dict[str, Any]:
    return count_split([(record, row.group, row.source, row.language) for row in rows for record in row.records])


def _status(view: View, records: int, groups: int, notes: Sequence[str]) -> str:
    if not records:
        return "missing"
    if notes or view.paper_records not in (None, records) or view.paper_groups not in (None, groups):
        return "partial"
    return "complete" if view.paper_records is None else "exact"


def _file_names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir())
