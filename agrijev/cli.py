"""The `agrijev` command. Each subcommand is a module that imports its heavy libraries only when it runs."""

import argparse
import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from agrijev import InputError, __version__

COMMANDS: tuple[str, ...] = (
    "score",
    "views",
    "train",
    "calibrate",
    "evaluate",
    "report",
    "card",
    "publish",
    "serve",
    "bench",
)


class _Once(argparse.Action):
    """Store an option's value, and refuse a second one, which argparse would silently prefer."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option: str | None = None) -> None:
        given = vars(namespace).setdefault("given", set())
        if self.dest in given:
            several = " To ask several questions or read several columns, name them in one task file."
            parser.error(f"{option} is given twice.{several * (self.dest in ('task', 'text_column'))}")
        given.add(self.dest)
        setattr(namespace, self.dest, values)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="agrijev", description="Decide between described candidates for a text.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"agrijev.commands.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.register("action", None, _Once)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = make_parser().parse_args(argv)
    try:
        args.run(args)
    except (InputError, OSError) as error:
        print(f"agrijev: {error}", *getattr(error, "__notes__", ()), sep="\n", file=sys.stderr)
        return 1
    except KeyboardInterrupt as interrupt:
        print("agrijev: interrupted.", *getattr(interrupt, "__notes__", ()), sep="\n", file=sys.stderr)
        return 130
    return 0


def program() -> None:
    """`main`, with the settings that only the owner of a process may change."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # Redirected output may be in a code page that lacks a user's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    if not sys.stderr.isatty():  # The libraries' download and loading bars would fill a log.
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # Importing torch and transformers makes a million lasting objects. Searching them for garbage takes seconds.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that a stopped job clears its drafts away too.
    sys.exit(main())
