"""Building every view that the sources allow."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from agrijev.hub_datasets.acquire import Library, UnavailableError
from agrijev.hub_datasets.card import write_card
from agrijev.hub_datasets.declaration import Files, Source
from agrijev.hub_datasets.manifest import check_replaceable, describe_source, describe_views, write_manifest
from agrijev.hub_datasets.partition import derived, partition
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.sources import SOURCES
from agrijev.hub_datasets.tables import write_dropped, write_tables
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import InputError


def build_views(
    output: str | Path,
    folder: str | Path | None = None,
    *,
    download: bool = False,
    sources: Sequence[Source] = SOURCES,
) -> dict[str, Any]:
    """Build the paper's views and training release as a Hub dataset, and return its manifest.

    A source that cannot be had is reported under the manifest's `unavailable`, and the rest still build.

    Args:
        output: A new or empty folder, or an earlier build.
        folder: Where the upstream files are. Without it, they are downloaded.
        download: Whether to download what `folder` lacks.
        sources: The sources to build from.

    ```python
    build_views("views", "sources")["views"]["crop"]["status"]  # "exact"
    ```
    """
    output = Path(output)
    check_replaceable(output)
    if folder is not None and not Path(folder).is_dir():
        raise InputError(f"the sources folder {folder} does not exist. Leave it out to download the sources.")
    library = Library(None if folder is None else Path(folder), download or folder is None)

    found: dict[str, Files] = {}
    unavailable: dict[str, str] = {}
    rows: list[Row] = []
    for source in sources:
        if source.stands_in_for in found:
            continue
        try:
            files = library.read(source)
            rows += _convert(source, files)
            found[source.name] = files
        except UnavailableError as error:
            unavailable[source.name] = str(error)
    if not found:
        reasons = "".join(f"\n  {name}: {reason}" for name, reason in unavailable.items())
        raise InputError(f"no source could be read, so nothing was written.{reasons}")

    rows = partition(rows)
    used = {source.name: source for source in sources if source.name in found}
    provenance = {name: describe_source(used[name], found[name], rows) for name in used}
    kept = [row for row in rows if not row.dropped]
    kept += [view for row in kept for view in derived(row, used[row.source].supervision)]
    with staged(output) as draft:
        draft.mkdir()
        views = describe_views(sources, used, kept, write_tables(draft, kept, provenance))
        write_dropped(draft, rows)
        for source in used.values():
            for notice in source.notices:
                target = draft / "licenses" / source.folder / notice
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(found[source.name][notice])
        write_card(draft, views, provenance)
        manifest = write_manifest(draft, views, provenance, list(unavailable))
        check_replaceable(output)
    # The advice names local paths, so it stays out of the files: they are the same wherever they are built.
    return manifest | {"unavailable": unavailable}


def summarise_build(manifest: Mapping[str, Any], output: str | Path) -> str:
    """Return a table of each view's status and count beside the paper's, for a terminal."""
    views = manifest["views"]
    width = max(map(len, views))
    lines = [f"{'view':{width}}  {'status':8}  {'ours':>7}  {'paper':>7}"]
    for name, view in views.items():
        paper = "-" if view["paper_records"] is None else f"{view['paper_records']:,}"
        lines.append(f"{name:{width}}  {view['status']:8}  {view['records']:7,}  {paper:>7}  {view['note']}".rstrip())
    built = sum(view["status"] != "missing" for view in views.values())
    lines.append(f"\nWrote {built} of {len(views)} views to {output}. Its README.md has the baselines and licences.")
    return "\n".join(lines)


def _convert(source: Source, files: Files) -> list[Row]:
    # Only a file without a pinned hash can differ from what its converter expects.
    advice = f"Get it again, unchanged, from {source.origin.repository}."
    try:
        rows = [replace(row, source=source.name) for row in source.convert(files)]
    except KeyError as error:
        raise UnavailableError(f"its data has no field {error}. {advice}") from error
    except (ValueError, TypeError, AttributeError, OSError) as error:
        raise UnavailableError(f"its data is not in the documented form ({error}). {advice}") from error
    if all(row.dropped for row in rows):
        first = f" (row {rows[0].id}: {rows[0].dropped})" if rows else ""
        raise UnavailableError(f"none of its {len(rows)} rows can be used{first}. {advice}")
    seen = set()
    for row in rows:
        if (row.view, row.id) in seen:
            raise UnavailableError(f"its row id {row.id!r} appears twice in {row.view}. {advice}")
        seen.add((row.view, row.id))
    return rows
