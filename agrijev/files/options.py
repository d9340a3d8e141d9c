"""How to read a file of rows, and the command-line options that say so."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    """What is left as None is found from the file. `note` is told each choice that the user may want to check."""

    text_column: str | None = None
    label_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    note: Callable[[str], None] = lambda message: None


def add_read_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading the file")
    group.add_argument("--text-column", metavar="NAME", help="the texts (default: a column such as text or message)")
    group.add_argument("--label-column", metavar="NAME", help="the right answers, as candidate ids or names")
    group.add_argument("--sheet", metavar="NAME", help="for a workbook with several tables")
    group.add_argument("--encoding", metavar="NAME", help="utf-8, gbk, cp1252... (default: detected)")


def read_options(args: argparse.Namespace, note: Callable[[str], None]) -> ReadOptions:
    return ReadOptions(args.text_column, args.label_column, args.sheet, args.encoding, note)
