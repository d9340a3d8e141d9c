"""The options with which every command chooses and loads a model."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agrijev import AgriJevForCandidateScoring


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("model")
    group.add_argument("--model", default="starter", help="a checkpoint or any chat model (default: %(default)s)")
    group.add_argument("--layout", choices=["paper", "inventory-first"], help="for a plain chat model (default: paper)")
    add_rotations_option(group)
    add_device_options(group)


def add_rotations_option(group: argparse._ActionsContainer) -> None:
    group.add_argument("--rotations", type=int, metavar="N", help="average over N orders of the candidates")


def add_device_options(group: argparse._ActionsContainer) -> None:
    group.add_argument("--device", help="cpu, cuda, cuda:1, mps... (default: the fastest present)")
    group.add_argument("--dtype", choices=["float32", "bfloat16"], help="default: bfloat16 where it is faster")


def load_model(args: argparse.Namespace) -> "AgriJevForCandidateScoring":
    from agrijev.loading import load

    return load(args.model, layout=args.layout, rotations=args.rotations, device=args.device, dtype=args.dtype)
