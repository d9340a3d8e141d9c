"""Question-level exact match, put together from option decisions (paper, appendix D)."""

from typing import Any

import numpy as np

from agrijev.metrics.bootstrap import Bootstrap
from agrijev.metrics.columns import Column, encode, group_numbers, hits, read_columns


def compute_exact_match(
    predictions: Column,
    references: Column,
    questions: Column,
    *,
    groups: Column | None = None,
    baseline: Column | None = None,
    **resampling: Any,
) -> dict[str, Any]:
    """The share of questions whose every decision is right. `questions` names each decision's source question.

    >>> compute_exact_match(["yes", "no", "no"], ["yes", "no", "yes"], questions=["q1", "q1", "q2"])["exact_match"]
    0.5
    """
    bootstrap = Bootstrap(**resampling)
    columns = read_columns(
        predictions=predictions, references=references, questions=questions, groups=groups, baseline=baseline
    )
    right, (question, names) = hits(columns), encode("questions", columns["questions"])
    exact = np.array([np.bincount(question[~system], minlength=len(names)) == 0 for system in right])
    question_group = None
    if (group := group_numbers(columns)) is not None:
        question_group = np.empty(len(names), dtype=int)
        question_group[question] = group
        if len(split := question[question_group[question] != group]):
            raise ValueError(f"the question {names[split[0]]!r} is in two groups. Give its decisions the same group.")
    return bootstrap.summary("exact_match", bootstrap.proportion(exact, question_group)) | {
        "questions": len(names),
        "records": len(question),
        "decision_accuracy": float(right[0].mean()),
    }
