"""Choose between candidates for each row of a file of texts, records or exam questions."""

import argparse
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from agrijev import Decision, InputError
from agrijev.commands.model_options import add_model_options, load_model
from agrijev.files.options import add_read_options, read_options

if TYPE_CHECKING:
    from agrijev.files.rows import Row

_FORMATS = ".csv, .tsv, .xlsx, .jsonl, .json or .parquet"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", type=Path, metavar="INPUT", help=f"a {_FORMATS} file")
    parser.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    parser.add_argument("--output", "-o", type=Path, metavar="FILE", help=f"{_FORMATS} (default: print a table)")
    parser.add_argument("--overwrite", action="store_true", help="replace an output that exists")
    add_read_options(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    try:
        _score(args)
    except BrokenPipeError:  # The reader, such as `head`, has seen enough. Python would flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _score(args: argparse.Namespace) -> None:
    from agrijev.files.formats import require_file
    from agrijev.files.journal import open_journal
    from agrijev.files.results import check_output, write_results
    from agrijev.files.rows import MissingTaskError, read_rows
    from agrijev.files.scoring import Scorer, by_text
    from agrijev.files.survey import survey
    from agrijev.files.tasks import read_task
    from agrijev.files.terminal import Tally, note, print_table, progress

    source, output = args.input, args.output
    require_file(source)
    if output:
        check_output(output, source, overwrite=args.overwrite)
    options = read_options(args, cache(note))  # The file is read more than once, and each note is given once.
    task = read_task(args.task, options) if args.task else None
    version = _version(source)

    def rows() -> Iterator["Row"]:
        for row in read_rows(source, task, options):
            if _version(source) != version:
                raise InputError(f"{source} changed while it was being scored.")
            yield row

    with open_journal(output) as journal:
        try:
            shape = survey(rows(), output)
        except MissingTaskError:
            from agrijev.loading import stored_task

            if (task := stored_task(args.model)) is None:
                raise
            shape = survey(rows(), output)
        model = load_model(args)
        if len(journal):
            note("Resuming: finished rows whose text, task and model are unchanged are not scored again.")
        scorer, tally = Scorer(model, journal), Tally()
        # Printed rows show their own progress, and a bar would be drawn over them, through a pipe too.
        no_bar = not output and (sys.stdout.isatty() or not sys.stdout.seekable())

        def decided() -> Iterator[tuple["Row", Decision | None]]:
            for row, decision in scorer.decide(by_text(rows()) if output else rows()):
                tally.add(row, decision)
                advance(tally.rows)
                yield row, decision

        with progress(shape.rows, shown=not no_bar) as advance:
            if not output:
                print_table(decided(), shape)
            else:
                for _ in decided():  # Only the journal grows, so a kill leaves no draft behind.
                    pass
                check_output(output, source, overwrite=args.overwrite)
                write_results(output, source, shape, scorer.decide(rows()), may_flag=model.may_flag, note=note)
    print(*tally.lines(), sep="\n", flush=True)
    if output:
        note(f"Wrote {output}.")


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
