"""Two-topic farm messages, made by joining two unseen ones: `python -m benchmarks.multi_label FILE.jsonl`."""

import argparse
import random
from dataclasses import replace
from pathlib import Path

from agrijev.bench.processes import write_records
from benchmarks.unseen_tasks.export import read_task_records

MESSAGES = 12


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    singles = random.Random(13).sample(read_task_records("farm_messages"), 2 * MESSAGES)
    joined = [
        replace(a, state=f"{a.state.rstrip('.')}. Also: {b.state}", gold=(a.gold, b.gold), multi_label=True)
        for a, b in zip(singles[::2], singles[1::2], strict=True)
    ]
    write_records(parser.parse_args().file, joined)


if __name__ == "__main__":
    main()
