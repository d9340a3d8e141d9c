"""Writing each row with its decision."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from agrijev.files.columns import RESULT
from agrijev.files.formats import JSON_SUFFIXES, format_of
from agrijev.files.names import fold, join_labels
from agrijev.files.rows import Row
from agrijev.files.survey import Shape, Survey
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import Decision, InputError, show
from agrijev.modeling_agrijev.review import BLANK


def check_output_file(output: Path, source: Path, *, overwrite: bool) -> None:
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
    decided: Iterable[tuple[Row, Mapping[str, Decision]]],
    *,
    may_flag: bool,
    note: Callable[[str], None],
) -> None:
    """Write the rows of `source` with their decisions. `output` appears whole or not at all.

    Args:
        output: The file to write. Its suffix gives the format.
        source: The file that the rows came from. From workbook to workbook, it is copied with columns added.
        survey: What `survey` found in the rows.
        decided: Each row, in order, with each question's decision.
        may_flag: Whether to add `needs_review` and `review_reason`.
        note: Is told of columns that had to be renamed.
    """
    columns = ResultColumns(survey.shapes, is_table=output.suffix.lower() not in JSON_SUFFIXES, may_flag=may_flag)
    added = {name: {kind} for name, kind in columns.types.items()}
    names = kept_names(survey.fields, added)
    if moved := [new for old, new in names.items() if new != old]:
        note(f"The input has columns named as results are. They are kept as {show(moved)}.")
    types: dict[str, Any] = survey.fields
    if source.suffix.lower() == output.suffix.lower() == ".parquet":
        from agrijev.files.parquet import column_types

        types = column_types(source)

    results = ((row, columns.values(decisions)) for row, decisions in decided)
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


class ResultColumns:
    """The columns that scoring adds, with their Python `types`. A named question's start with its name and a dot."""

    def __init__(self, shapes: Mapping[str, Shape], *, is_table: bool, may_flag: bool) -> None:
        self._is_table = is_table
        self._columns: dict[str, dict[str, type]] = {}
        for question, shape in shapes.items():
            columns = self._columns.setdefault(question, {"choice": str})
            if is_table:
                columns["probability"] = float
            if shape.multi_label:
                columns["labels"] = str if is_table else list
            if may_flag:
                columns |= {"needs_review": bool, "review_reason": str}
            columns |= (
                {f"p({id_})": float for id_ in shape.ids}
                if is_table and shape.ids is not None
                else {"probabilities": dict}
            )
        self.types = {_named(q, name): kind for q, columns in self._columns.items() for name, kind in columns.items()}

    def values(self, decisions: Mapping[str, Decision]) -> dict[str, Any]:
        """One row's results. A blank row has no decisions."""
        values: dict[str, Any] = {}
        for question, columns in self._columns.items():
            own = self._of(decisions.get(question))
            values |= {_named(question, name): own.get(name) for name in columns}
        return values

    def _of(self, decision: Decision | None) -> dict[str, Any]:
        if decision is None:
            return {"needs_review": True, "review_reason": BLANK}
        return {
            "choice": decision.choice,
            "probability": decision.probabilities[decision.choice],
            "labels": join_labels(decision.labels)
            if self._is_table and decision.labels is not None
            else decision.labels,
            "probabilities": decision.probabilities,
            "needs_review": decision.needs_review,
            "review_reason": decision.review_reason,
        } | {f"p({id_})": probability for id_, probability in decision.probabilities.items()}


def _named(question: str, column: str) -> str:
    return f"{question}.{column}" if question else column


def kept_names(fields: Iterable[str], added: Iterable[str]) -> dict[str, str]:
    """Name each input field. Earlier results may hold corrections, so each set moves back by one "previous_"."""
    stems = {name: re.sub("^(previous_)+", "", fold(name)) for name in fields}
    moving = set(map(fold, added)) & set(map(fold, stems))
    questions = tuple(name.removesuffix("choice") for name in moving if name.rpartition(".")[2] == "choice")
    moving |= {
        stem for stem in stems.values() if (result := RESULT.fullmatch(stem)) and stem[: result.start(1)] in questions
    }
    return {name: f"previous_{name}" if stem in moving else name for name, stem in stems.items()}
