"""Measure a system on built views or on your own labelled file, and keep every prediction."""

import argparse
import os
from pathlib import Path

from agrijev.commands.model_options import add_device_options, add_rotations_option
from agrijev.files.options import add_read_options, read_options
from agrijev.modeling_agrijev.layouts import LAYOUTS
from agrijev.systems import KINDS

_RECORD_OPTIONS = ("data", "task", "views", "view", "sample", "seed", "timed", "name", "preset")
_SYSTEM_OPTIONS = ("system", "model", "revision", "adapter", "layout", "endpoint", "rotations", "device", "dtype")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="RUN", help="a folder, new or to add to")
    parser.add_argument("--name", help="the system's name in reports (default: the folder's)")
    records = parser.add_argument_group("records")
    records.add_argument("--views", type=Path, metavar="FOLDER", help="the output of `agrijev views build`")
    records.add_argument("--view", action="append", default=[], metavar="NAME", help="default: every test view")
    records.add_argument("--data", action="append", default=[], type=Path, metavar="FILE", help="labelled rows")
    records.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    records.add_argument("--sample", type=int, metavar="N", help="whole groups, up to about N records of each view")
    records.add_argument("--seed", type=int, default=13, help="of the sample (default: %(default)s)")
    records.add_argument("--timed", type=int, default=8, metavar="N", help="single requests to time (default: 8)")
    system = parser.add_argument_group("system")
    system.add_argument("--preset", metavar="NAME", help="one of the paper's references, such as qwen3.5-9b or nli")
    system.add_argument("--model", help="a checkpoint, or a model's name or folder (default: starter)")
    system.add_argument("--system", choices=KINDS, help="default: what the model was trained for, or scoring")
    system.add_argument("--revision", help="the model's commit on the Hub")
    system.add_argument("--adapter", help="a PEFT LoRA adapter for a plain chat model")
    system.add_argument("--layout", choices=list(LAYOUTS), help="for a plain chat model")
    system.add_argument("--endpoint", metavar="URL", help="a Jev server. Its key is read from TYPESAFE_API_KEY")
    add_rotations_option(system)
    add_device_options(system)
    add_read_options(parser)


def run(args: argparse.Namespace) -> None:
    from agrijev.evaluation import evaluate
    from agrijev.evaluation.summary import summary_lines
    from agrijev.files.terminal import note

    speaks = os.environ.get("RANK", "0") == "0"
    options = {name: getattr(args, name) for name in (*_RECORD_OPTIONS, *_SYSTEM_OPTIONS)}
    finished = evaluate(args.output, **options, **vars(read_options(args, note if speaks else lambda message: None)))
    if speaks:
        print(*summary_lines(finished.info), sep="\n")
        note(f"Wrote {args.output}. To see it: agrijev report {args.output} --output report.html")
