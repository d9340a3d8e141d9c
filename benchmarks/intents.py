"""Records for large inventories and for calibration: `python -m benchmarks.intents BANKING77.csv CLINC150.json FOLDER`.

The inputs are banking_data/test.csv of PolyAI-LDN/task-specific-datasets (Casanueva et al., 2020, CC BY 4.0) and
data/data_full.json of clinc/oos-eval (Larson et al., 2019, CC BY 3.0). The labels are their authors'.
"""

import argparse
import csv
import json
import random
from collections.abc import Iterable
from pathlib import Path

from agrijev import Record, Task
from agrijev.bench.processes import write_records
from benchmarks.unseen_tasks.export import read_task_records

QUESTION = "What is the message about?"
CALIBRATION_LABELS = 500

# CLINC150's travel domain. The definitions are model-written, from the names alone.
TRAVEL = {
    "book_flight": "Reserving a flight",
    "book_hotel": "Reserving a place to stay",
    "car_rental": "Renting a car",
    "carry_on": "Rules for hand luggage",
    "exchange_rate": "Converting between currencies",
    "flight_status": "When a flight boards, leaves or lands",
    "international_visa": "Whether a visa is needed",
    "lost_luggage": "Bags that have gone missing",
    "plug_type": "Electrical sockets and adapters abroad",
    "timezone": "Which time zone a place is in",
    "translate": "How to say something in another language",
    "travel_alert": "Whether a country is safe to visit",
    "travel_notification": "Telling the bank about a trip",
    "travel_suggestion": "Things to see and do in a place",
    "vaccines": "Shots needed before a trip",
}


def records(rows: Iterable[list[str]], definitions: dict[str, str]) -> list[Record]:
    candidates = [{"id": id_, "name": id_.replace("_", " "), "definition": text} for id_, text in definitions.items()]
    task = Task.parse({"question": QUESTION, "candidates": candidates})
    return [task.record(text, label) for text, label in rows if label in definitions]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("banking", "clinc", "folder"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    with args.banking.open(encoding="utf-8", newline="") as file:
        banking = list(csv.reader(file))[1:]
    clinc = json.loads(args.clinc.read_bytes())
    both = banking + clinc["test"]
    # The two have 226 intents between them. Farm purchases, which are never the answer, make up the rest.
    fillers = [candidate.id for candidate in read_task_records("farm_purchases")[0].candidates]
    names = list(dict.fromkeys([*(label for _, label in both), *fillers]))
    write_records(args.folder / "intents_77.jsonl", records(banking, dict.fromkeys(names[:77], "")))
    write_records(args.folder / "intents_255.jsonl", records(both, dict.fromkeys(names[:255], "")))
    for name, definitions in (("travel", TRAVEL), ("names", dict.fromkeys(TRAVEL, ""))):
        write_records(args.folder / f"{name}_test.jsonl", records(clinc["test"], definitions))
        labelled = random.Random(13).sample(records(clinc["train"], definitions), CALIBRATION_LABELS)
        write_records(args.folder / f"{name}_calibration.jsonl", labelled)


if __name__ == "__main__":
    main()
