"""Reading runs in format 1, which kept a multi-label row as one yes/no decision for each candidate."""

import re
from dataclasses import fields
from itertools import groupby
from typing import Any

from agrijev.systems.system import Prediction, join_decisions

_QUESTION = re.compile(r'(.*) Does any part of the text fit "(.*)"\?', re.DOTALL)


def join_multi_label_rows(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The predictions of a user's file, with one entry for each of its rows."""
    joined = []
    for question_id, run in groupby(rows, lambda row: row["question_id"] or ""):
        parts = list(run)
        worded = [match for part in parts if (match := _QUESTION.fullmatch(part["question"]))]
        if not re.fullmatch(r"row \d+", question_id) or len(worded) < len(parts):
            joined += parts
            continue
        # Each id is ROW#CANDIDATE, and either half may hold a "#" too.
        row_id = question_id if parts[0]["id"].startswith(f"{question_id}#") else parts[0]["id"].rpartition("#")[0]
        by_id = {part["id"].removeprefix(f"{row_id}#"): part for part in parts}
        candidates = [
            {"id": id_, "name": match[2], "definition": part["candidates"][0]["definition"][len(match[2]) + 2 :]}
            for (id_, part), match in zip(by_id.items(), worded, strict=True)
        ]
        names = {each.name for each in fields(Prediction)}
        said = {id_: Prediction(**{name: part[name] for name in names & part.keys()}) for id_, part in by_id.items()}
        asked = {"id": row_id, "question_id": None, "question": worded[0][1], "candidates": candidates}
        gold = {"gold": sorted(id_ for id_, part in by_id.items() if part["gold"] == "yes"), "multi_label": True}
        joined.append(parts[0] | asked | gold | vars(join_decisions(said)))
    return joined
