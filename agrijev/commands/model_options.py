"""The options with which every command chooses and loads a model."""

import argparse
from typing import Any

from agrijev.modeling_agrijev.layouts import LAYOUTS


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("model")
    group.add_argument(
        "--model", default="starter", help="starter (the default), starter-small, a checkpoint or a chat model"
    )
    group.add_argument("--layout", choices=list(LAYOUTS), help="for a plain chat model (default: paper)")
    add_rotations_option(group)
    add_device_options(group)


def add_rotations_option(group: argparse._ActionsContainer) -> None:
    group.add_argument("--rotations", type=int, metavar="N", help="average over N orders of the candidates")


def add_device_options(group: argparse._ActionsContainer) -> None:
    group.add_argument("--device", help="cpu, cuda, cuda:1, mps... (default: the fastest present)")
    group.add_argument("--dtype", choices=["float32", "bfloat16"], help="default: bfloat16 where it is faster")


def model_options(args: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(args, name) for name in ("model", "layout", "rotations", "device", "dtype")}
