"""What a run shows beyond accuracy: `python -m benchmarks.behaviour RUN`. Flags, calibration, negation and micro-F1."""

import argparse
from collections.abc import Iterator, Sequence
from typing import Any

from agrijev.evaluation import Run
from agrijev.metrics import compute_calibration
from agrijev.modeling_agrijev.records import NONE


def figures(view: str, rows: Sequence[dict[str, Any]]) -> Iterator[str]:
    for name, part in (
        ("in scope", [r for r in rows if r["gold"] != NONE]),
        (NONE, [r for r in rows if r["gold"] == NONE]),
    ):
        if part:
            yield f"{name}: {sum(bool(row['review_reason']) for row in part)} of {len(part)} flagged"
    if isinstance(rows[0]["gold"], list):
        hits = sum(len(set(row["gold"]) & set(row["labels"])) for row in rows)
        yield f"micro-F1 {2 * hits / sum(len(row['gold']) + len(row['labels']) for row in rows):.3f}"
    elif fitting := [row for row in rows if row["gold"] != NONE]:
        error = compute_calibration([row["probabilities"] for row in fitting], [row["gold"] for row in fitting])["ece"]
        yield f"calibration error {error:.3f}"
        if accepted := [row["choice"] == row["gold"] for row in fitting if not row["review_reason"]]:
            yield f"accuracy when not flagged {sum(accepted) / len(accepted):.3f}"
    if view == "negation":
        pairs = list(zip(rows[::2], rows[1::2], strict=True))
        yield f"{sum((yes['choice'], no['choice']) == ('yes', 'no') for yes, no in pairs)} of {len(pairs)} pairs right"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    run = Run.read(parser.parse_args().run)
    for view in run.info["views"]:
        print(f"{view}: {'; '.join(figures(view, run.predictions(view)))}")


if __name__ == "__main__":
    main()
