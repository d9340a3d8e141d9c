"""What a model was made from, and the licence that this requires of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, metadata_load

from agrijev.hub_datasets.declaration import Source
from agrijev.hub_datasets.sources import SOURCES
from agrijev.model_cards import starter_facts
from agrijev.modeling_agrijev.records import InputError

Data = dict[str, str]

# The Hub rejects a card whose `license` is not one of these ids.
_HUB_LICENSES = Path(__file__).with_name("hub_licenses.txt").read_text(encoding="utf-8").split()
_UNSTATED = "not stated"
_APACHE_BASES = ("HuggingFaceTB/SmolLM2-", "Qwen/Qwen3.5-", "ibm-granite/granite-3.3-", "ibm-granite/granite-4.0-")
# These ask for credit at most, which the card gives.
_PERMISSIVE = {
    "apache-2.0", "bsd-3-clause", "cc-by-3.0", "cc-by-4.0", "cc0-1.0", "cdla-permissive-1.0", "mit", "wordnet",
    _UNSTATED,
}  # fmt: skip
_INHERITED = {
    frozenset({"cc-by-nc-4.0"}): "cc-by-nc-4.0",
    frozenset({"cc-by-nc-sa-4.0"}): "cc-by-nc-sa-4.0",
    frozenset({"cc-by-nc-4.0", "cc-by-nc-sa-4.0"}): "cc-by-nc-sa-4.0",
    frozenset({"cc-by-sa-4.0"}): "cc-by-sa-4.0",
    frozenset({"gpl-3.0"}): "gpl-3.0",
}


def describe_source(source: Source) -> Data:
    return {"name": source.name, "credit": source.credit, "license": source.license}


def training_data(provenance: Mapping[str, Any] | None) -> list[Data]:
    """The data of this training and of every one that it continued."""
    found: dict[tuple[str, ...], Data] = {}
    while provenance:
        found |= {tuple(entry.values()): entry for entry in _data_of(provenance)}
        provenance = provenance.get("continued_from")
    return list(found.values())


def _data_of(provenance: Mapping[str, Any]) -> Iterator[Data]:
    starters, by_name = starter_facts(), {source.name: source for source in SOURCES}
    own, covered = False, set()
    for file, digest in provenance["data_sha256"].items():
        parts = file.split("-")  # A built file is SPLIT-SOURCE-HASH.parquet.
        if digest in starters:
            yield from starters[digest]["data"]
        elif len(parts) == 3 and parts[1] in by_name:
            covered.add(by_name[parts[1]].license)
            yield describe_source(by_name[parts[1]])
        else:
            own = True
    for license_ in sorted(set(provenance.get("data_licenses", ())) - covered) or [_UNSTATED] * own:
        yield {"name": "The trainer's own file", "credit": "It is not published", "license": license_}


def base_license(base: str, revision: str | None) -> str | None:
    """What the base's own card says, if it can be read."""
    if base.startswith(_APACHE_BASES):
        return "apache-2.0"
    with suppress(OSError, ValueError):
        local = Path(base).is_absolute()
        card = Path(base, "README.md") if local else hf_hub_download(base, "README.md", revision=revision)
        stated = (metadata_load(card) or {}).get("license")
        return stated if isinstance(stated, str) else None
    return None


def check_license(wanted: str | None) -> None:
    """Refuse a licence id that the Hub does not know."""
    if wanted is not None and wanted.lower() not in _HUB_LICENSES:
        (nearest,) = get_close_matches(wanted.lower(), _HUB_LICENSES, n=1) or ["mit"]
        raise InputError(f"the Hub has no licence {wanted!r}. Give one of its ids, such as {nearest}.")


def model_license(base: str | None, data: Sequence[Data], wanted: str | None = None) -> tuple[str, str]:
    """The Hub's id of the model's licence, and a sentence that says why. `wanted` cannot lift a condition."""
    check_license(wanted)
    binding = {entry["license"].lower() for entry in data} - _PERMISSIVE
    free_base = base is None or base.lower() in _PERMISSIVE.intersection(_HUB_LICENSES)
    if binding and free_base and frozenset(binding) in _INHERITED:
        required = _INHERITED[frozenset(binding)]
        reason = "Its training data requires that" + (", and forbids commercial use." if "-nc" in required else ".")
    elif binding:
        required, reason = "other", "The licences of its base and of all its training data apply together."
    elif base and not free_base:
        required = base.lower() if base.lower() in _HUB_LICENSES else "other"
        reason = "It comes from the base model."
    else:
        required, reason = None, "It comes from the base model." if base and not wanted else ""
    if wanted and required and wanted.lower() != required:
        raise InputError(f"this model's licence must be {required}, not {wanted}. {reason} Leave --license out.")
    if base is None:
        reason += " The base model's own licence also applies, and its card could not be read."
    return required or (wanted or base or "other").lower(), reason.strip()
