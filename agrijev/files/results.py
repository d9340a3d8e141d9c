"""Writing each row with its decision."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from agrijev.files.cells import Shown
from agrijev.files.formats import format_of
from agrijev.files.names import fold, join_labels
from agrijev.files.rows import Row
from agrijev.files.survey import Survey
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import Decision, InputError, show

BLANK_REASON = "the text is blank"

_ADDED = re.compile(r"choice|probability|probabilities|needs_review|review_reason|p\(.*\)", re.DOTALL)


def check_output(output: Path, source: Path, *, overwrite: bool) -> None:
    """Refuse an output that cannot be written, or that would destroy something."""
    format_of(output, writing=True)
    if output.exists():
        if not output.is_file():
            raise InputError(f"{output} is a folder or a device. Name a file with --output.")
        if output.samefile(source):
            raise InputError(f"{output} is also the input. Write the results to another file.")
        if not overwrite:
            raise InputError(f"{output} already exists. Choose another name, or add --overwrite.")
        if not os.access(output, os.W_OK):
            raise InputError(f"{output} is read-only. Choose another name.")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=output.parent).close()
    except OSError as error:
        raise InputError(f"cannot write in {output.parent}: {error.strerror}. Choose another --output.") from None


def write_results(
    output: Path,
    source: Path,
    survey: Survey,
    decided: Iterable[tuple[Row, Decision | None]],
    *,
    may_flag: bool,
    note: Callable[[str], None],
) -> None:
    """Write the rows of `source` with their decisions. `output` appears whole or not at all."""
    added = _added_columns(output, survey, may_flag)
    names = _kept_names(survey.fields, added)
    if moved := [new for old, new in names.items() if new != old]:
        note(f"The input has columns named as results are. They are kept as {show(moved)}.")
    types: dict[str, Any] = survey.fields
    if source.suffix.lower() == output.suffix.lower() == ".parquet":
        from agrijev.files.parquet import column_types

        types = column_types(source)

    def fields(row: Row, decision: Decision | None) -> dict[str, Any]:
        values = _values(decision, joined=added.get("labels") == {str})
        if output.suffix.lower() == ".xlsx":
            values |= {name: Shown.of(value, "0.000") for name, value in values.items() if isinstance(value, float)}
        return {names[name]: value for name, value in row.fields.items()} | {name: values.get(name) for name in added}

    with staged(output) as draft:
        columns = {names[name]: kind for name, kind in types.items()} | added
        named = draft.with_suffix(output.suffix)  # Through a link, the draft has the name of the link's target.
        format_of(output).write(named, columns, (fields(*pair) for pair in decided))
        named.replace(draft)


def _added_columns(output: Path, survey: Survey, may_flag: bool) -> dict[str, set[type]]:
    added: dict[str, set[type]] = {"choice": {str}}
    is_table = output.suffix.lower() not in (".json", ".jsonl")
    if is_table:
        added["probability"] = {float}
    if survey.multi_label:
        added["labels"] = {str if is_table else list}
    if may_flag:
        added |= {"needs_review": {bool}, "review_reason": {str}}
    if is_table and survey.ids is not None:
        return added | {f"p({id_})": {float} for id_ in survey.ids}
    return added | {"probabilities": {dict}}


def _values(decision: Decision | None, joined: bool) -> dict[str, Any]:
    if decision is None:
        return {"needs_review": True, "review_reason": BLANK_REASON}
    return {
        "choice": decision.choice,
        "probability": decision.probabilities[decision.choice],
        "labels": join_labels(decision.labels) if joined and decision.labels is not None else decision.labels,
        "probabilities": decision.probabilities,
        "needs_review": decision.needs_review,
        "review_reason": decision.review_reason,
    } | {f"p({id_})": probability for id_, probability in decision.probabilities.items()}


def _kept_names(fields: Iterable[str], added: Iterable[str]) -> dict[str, str]:
    """A name for each input field. Earlier results may hold a person's corrections, so they are renamed, not lost."""
    names = {name: name for name in fields}
    clashing, taken = set(map(fold, added)), set(map(fold, names))
    scored_before = "choice" in taken
    for name in names:
        if fold(name) in clashing or (scored_before and _ADDED.fullmatch(fold(name))):
            while fold(names[name]) in taken:
                names[name] = f"previous_{names[name]}"
            taken.add(fold(names[name]))
    return names
