"""`Classifier.annotate` beside `score_records`, in time and memory: `python -m benchmarks.annotate MODEL`."""

import argparse
import time
from collections.abc import Callable
from typing import Any

import pandas as pd
import psutil

import agrijev
from benchmarks.unseen_tasks.export import read_task_records


def seconds(call: Callable[[Any], Any], argument: Any) -> float:
    start = time.perf_counter()
    call(argument)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--rows", type=int, nargs="+", default=[1000, 10_000])
    args, records = parser.parse_args(), read_task_records("farm_messages")
    clf = agrijev.Classifier(records[0].task, args.model)
    clf.model_.engine.pack_weights()
    clf.predict([record.state for record in records])
    for rows in args.rows:
        texts = [f"{number} {records[number % len(records)].state}" for number in range(rows)]
        annotate = seconds(clf.annotate, pd.DataFrame({"text": texts}))
        print(f"{rows:,} rows: annotate {annotate:.2f} s, then {psutil.Process().memory_info().rss >> 20:,} MB")
        if rows == args.rows[0]:
            plain = seconds(clf.model_.score_records, map(clf.task_.record, texts))
            print(f"{rows:,} rows: score_records {plain:.2f} s")


if __name__ == "__main__":
    main()
