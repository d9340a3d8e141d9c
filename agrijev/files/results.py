"""Writing each row with its decision."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from agrijev.files.columns import RESULT
from agrijev.files.formats import format_of
from agrijev.files.names import fold, join_labels
from agrijev.files.rows import Row
from agrijev.files.survey import Survey
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import Decision, InputError, show

BLANK_REASON = "the text is blank"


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
    """Write the rows of `source` with their decisions. `output` appears whole or not at all.

    Args:
        output: The file to write. Its suffix gives the format.
        source: The file that the rows came from. From workbook to workbook, it is copied with columns added.
        survey: What `survey` found in the rows.
        decided: Each row, in order, with its decision or None.
        may_flag: Whether to add `needs_review` and `review_reason`.
        note: Is told of columns that had to be renamed.

    Example:
        shape = survey(read_rows(source, task), output)
        write_results(output, source, shape, zip(read_rows(source, task), decisions), may_flag=True, note=print)
    """
    added = _added_columns(output, survey, may_flag)
    names = _kept_names(survey.fields, added)
    if moved := [new for old, new in names.items() if new != old]:
        note(f"The input has columns named as results are. They are kept as {show(moved)}.")
    types: dict[str, Any] = survey.fields
    if source.suffix.lower() == output.suffix.lower() == ".parquet":
        from agrijev.files.parquet import column_types

        types = column_types(source)

    joined = added.get("labels") == {str}
    results = ((row, _values(decision, added, joined)) for row, decision in decided)
    with staged(output) as draft:
        named = draft.with_suffix(output.suffix)  # Through a link, the draft has the name of the link's target.
        if survey.sheet and output.suffix.lower() == ".xlsx":
            from agrijev.files.workbook_copy import copy_with_columns

            by_number = ((row.number, list(values.values())) for row, values in results)
            copy_with_columns(source, named, survey.sheet, names, list(added), by_number)
        else:
            rows = ({names[name]: value for name, value in row.fields.items()} | values for row, values in results)
            format_of(output).write(named, {names[name]: kind for name, kind in types.items()} | added, rows)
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


def _values(decision: Decision | None, added: Iterable[str], joined: bool) -> dict[str, Any]:
    values: dict[str, Any] = {"needs_review": True, "review_reason": BLANK_REASON}
    if decision is not None:
        values = {
            "choice": decision.choice,
            "probability": decision.probabilities[decision.choice],
            "labels": join_labels(decision.labels) if joined and decision.labels is not None else decision.labels,
            "probabilities": decision.probabilities,
            "needs_review": decision.needs_review,
            "review_reason": decision.review_reason,
        } | {f"p({id_})": probability for id_, probability in decision.probabilities.items()}
    return {name: values.get(name) for name in added}


def _kept_names(fields: Iterable[str], added: Iterable[str]) -> dict[str, str]:
    """Name each input field. Earlier results may hold corrections, so each set moves back by one "previous_"."""
    stems = {name: re.sub("^(previous_)+", "", fold(name)) for name in fields}
    moving = set(map(fold, added)) & set(map(fold, stems))
    if "choice" in moving:
        moving |= set(filter(RESULT.fullmatch, stems.values()))
    return {name: f"previous_{name}" if stem in moving else name for name, stem in stems.items()}
