"""Write 1,600 AgriNER training spans as a user would have them: `python -m benchmarks.agriner_sample VIEWS FOLDER`."""

import argparse
import csv
import random
from pathlib import Path

import pyarrow.parquet
import yaml

SPANS = 1600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("views", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    (source,) = (args.views / "data" / "agriner").glob("train-*.parquet")
    rows = random.Random(13).sample(pyarrow.parquet.read_table(source).to_pylist(), SPANS)
    args.folder.mkdir(parents=True)
    task = {name: rows[0][name] for name in ("question", "candidates", "ordered")}
    (args.folder / "task.yaml").write_text(yaml.safe_dump(task), encoding="utf-8")
    with (args.folder / "labelled.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label", "group"), *((r["state"], r["gold"], r["group"]) for r in rows)])


if __name__ == "__main__":
    main()
