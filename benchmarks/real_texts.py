"""Write the default models' tests on texts that people wrote and labelled. docs/starter.md names the sources."""

import argparse
import json
import random
from dataclasses import replace
from pathlib import Path

from agrijev import Record
from agrijev.bench.processes import write_records
from agrijev.modeling_agrijev.records import NONE
from starter_data.public import read_set

ENGLISH = ("food_recall_hazard", "food_recall_product", "kcc_query_type")
MULTI_LABEL = {"privacyqa_topic": 120, "crosswoz_request": 40}
STRAY_TEXTS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", type=Path, help="a folder of labelled records, one .jsonl file for each set")
    parser.add_argument("public", type=Path, help="the folder of public sets that starter_data.build reads")
    parser.add_argument("output", type=Path)
    args, rng = parser.parse_args(), random.Random(13)
    strays, unrelated = [], read_set(args.public, "multidogo_insurance")
    for path in sorted(args.tests.glob("*.jsonl")):
        records = [Record.parse(json.loads(line)) for line in path.read_bytes().splitlines()]
        write_records(args.output / path.name, records[len(records) // 2 :])  # Settings are chosen on the first half.
        if path.stem in ENGLISH:
            strays += [replace(records[0], state=each.state, gold=NONE) for each in rng.sample(unrelated, STRAY_TEXTS)]
    write_records(args.output / "other" / "insurance_chat.jsonl", strays)
    for name, rows in MULTI_LABEL.items():
        write_records(args.output / "other" / f"{name}.jsonl", rng.sample(read_set(args.public, name), rows))


if __name__ == "__main__":
    main()
