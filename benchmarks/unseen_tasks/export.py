"""Write each unseen task as a labelled file: `python -m benchmarks.unseen_tasks.export FOLDER`."""

import argparse
from pathlib import Path

from agrijev import Record
from agrijev.bench.processes import write_records
from starter_data.task_files import read_tasks


def read_task_records(name: str) -> list[Record]:
    return [record for task in read_tasks(Path(__file__).with_name(f"{name}.yaml")) for record in task.records]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for path in Path(__file__).parent.glob("*.yaml"):
        if path.stem == "languages":
            for task in read_tasks(path):
                write_records(folder / "languages" / f"{task.language}.jsonl", task.records)
        else:
            write_records(folder / f"{path.stem}.jsonl", read_task_records(path.stem))


if __name__ == "__main__":
    main()
