"""The English CROP rows for the matched comparison: `python -m benchmarks.matched.data VIEWS FOLDER`."""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path
from typing import Any

import pyarrow.parquet

TRAIN, VALIDATION, CALIBRATION = 480, 48, 500


def english(views: Path, view: str, split: str) -> list[dict[str, Any]]:
    (file,) = (views / "data" / view).glob(f"{split}-crop_entities-*.parquet")
    return [row for row in pyarrow.parquet.read_table(file).to_pylist() if row["language"] == "en"]


def one_per_group(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    rng, groups = random.Random(13), defaultdict(list)
    for row in rows:
        groups[row["group"]].append(row)
    return [rng.choice(members) for members in rng.sample(list(groups.values()), len(groups))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("views", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    train, validation = (one_per_group(english(args.views, "training", split)) for split in ("train", "validation"))
    files = {
        "train": train[:TRAIN] + validation[:VALIDATION],
        "calibration": train[TRAIN : TRAIN + CALIBRATION],
        "typing_en": english(args.views, "typing", "test"),
        "assertion_en": english(args.views, "assertion", "test"),
    }
    args.folder.mkdir(parents=True)
    for name, rows in files.items():
        (args.folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    main()
