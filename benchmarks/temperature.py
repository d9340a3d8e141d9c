"""Calibration error of a run's raw scores and of its probabilities: `python -m benchmarks.temperature RUN`."""

import argparse

from agrijev.evaluation.measures import column
from agrijev.evaluation.run_folder import Run
from agrijev.metrics import compute_calibration
from agrijev.modeling_agrijev.calibration import Calibration


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    run = Run.read(parser.parse_args().run)
    for view in run.info["views"]:
        rows = [row for row in run.predictions(view) if row["covered"]]
        raw = [Calibration().probabilities(scores) for scores in column(rows, "scores")]
        before, after = (
            compute_calibration(p, column(rows, "gold"))["ece"] for p in (raw, column(rows, "probabilities"))
        )
        print(f"{view}: {len(rows):,} records, raw {before:.3f}, with the temperature {after:.3f}")


if __name__ == "__main__":
    main()
