"""Fit a model's probabilities to labelled rows, and mark for review the decisions that it cannot vouch for."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from agrijev import Decision, InputError, Record
from agrijev.commands.model_options import add_model_options
from agrijev.files.options import ReadOptions, add_read_options, read_options

if TYPE_CHECKING:
    from agrijev.files.labelled import Example
    from agrijev.modeling_agrijev.calibration import Calibration


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="FILE", help="labelled rows, not trained on")
    parser.add_argument("--task", type=Path, metavar="TASK.yaml", help="the question and candidates for plain texts")
    parser.add_argument("--output", "-o", type=Path, required=True, metavar="FOLDER", help="the calibrated checkpoint")
    parser.add_argument("--overwrite", action="store_true", help="replace a checkpoint that exists")
    goal = parser.add_mutually_exclusive_group()
    goal.add_argument("--max-error", type=float, default=0.05, help="among accepted decisions (default: %(default)s)")
    goal.add_argument("--temperature-only", action="store_true", help="fit no threshold")
    add_read_options(parser)
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    if not 0 < args.max_error < 1:
        raise InputError(f"--max-error is {args.max_error:g}. Give a fraction, such as 0.05 for 5%.")

    from agrijev import calibrating
    from agrijev.files.journal import open_journal
    from agrijev.files.rows import Row
    from agrijev.files.scoring import Scorer
    from agrijev.files.terminal import note, progress
    from agrijev.loading import load
    from agrijev.saving import check_output, save
    from agrijev.seen_texts import read_seen

    check_output(args.output, args.overwrite)
    max_error = None if args.temperature_only else args.max_error
    seen = read_seen(args.model)
    examples = _fresh_examples(args, read_options(args, note), seen)
    needed = max(calibrating.FEWEST_FOR_A_TEMPERATURE, calibrating.labels_needed(max_error) if max_error else 0)
    if len(examples) < needed:
        goal = f"An error of at most {100 * max_error:g}% with 95% confidence" if max_error else "A temperature"
        raise InputError(
            f"{args.data} has {len(examples):,} usable labels. {goal} needs at least {needed:,}, "
            f"so label {needed - len(examples):,} more. Several hundred let many more decisions be accepted."
        )
    model = load(args.model, layout=args.layout, device=args.device, dtype=args.dtype)
    model.config.calibration = None
    if args.rotations is not None:
        model.rotations = args.rotations
    records, decisions = [example.record for example in examples], list[Decision]()
    args.output.resolve().parent.mkdir(parents=True, exist_ok=True)
    with open_journal(args.output.resolve()) as journal:
        with progress(len(examples)) as advance:
            for _, decision in Scorer(model, journal).decide(Row(0, e.location, {}, e.record) for e in examples):
                decisions += filter(None, [decision])
                advance(len(decisions))
        model.config.calibration = calibrating.fit(records, decisions, max_error)
        save(model, args.output, args.overwrite, seen)
    print(*_outcome(model.calibration, records, decisions), sep="\n")
    note(f"Wrote {args.output}.")


def _fresh_examples(args: argparse.Namespace, options: ReadOptions, seen: set[str]) -> list["Example"]:
    """Each distinct decision once, with none that the model was trained on and none that is kept for testing."""
    from agrijev.files.labelled import HELD_OUT, read_examples
    from agrijev.files.names import fold
    from agrijev.files.tasks import read_task
    from agrijev.files.terminal import count_rows
    from agrijev.loading import stored_task
    from agrijev.seen_texts import text_digest

    task = read_task(args.task, options) if args.task else stored_task(args.model)
    examples = list(read_examples(args.data, task, options))

    def keep(kept: list["Example"], others: str) -> list["Example"]:
        if len(kept) < len(examples):
            options.note(f"Left out {count_rows(len(examples) - len(kept))} {others}.")
        return kept

    examples = keep([e for e in examples if e.split != "test"], "whose split is 'test'")
    examples = keep([e for e in examples if e.split in HELD_OUT] or examples, "whose split is not 'validation'")
    examples = keep([e for e in examples if text_digest(e.record.state) not in seen], "that the model was trained on")
    distinct = {(fold(e.record.state), e.record.task, e.record.gold): e for e in examples}
    return keep(list(distinct.values()), "repeating another")


def _outcome(calibration: "Calibration", records: list[Record], decisions: list[Decision]) -> Iterator[str]:
    from agrijev.metrics import compute_calibration

    golds = [record.gold for record in records]
    before = compute_calibration([decision.probabilities for decision in decisions], golds)["ece"]
    after = compute_calibration([calibration.probabilities(decision.scores) for decision in decisions], golds)["ece"]
    right = [decision.choice == record.gold for record, decision in zip(records, decisions, strict=True)]
    yield f"Accuracy {sum(right) / len(right):.3f} on {len(right):,} labels."
    yield f"Temperature {calibration.temperature:.2f}. Calibration error on them: {before:.3f}, now {after:.3f}."
    if calibration.max_error is None:
        return
    limit = f"{100 * calibration.max_error:g}%"
    accepted = [hit for hit, r, d in zip(right, records, decisions, strict=True) if not calibration.doubt(r, d)]
    if accepted:
        yield (
            f"Accepted {len(accepted):,} ({len(accepted) / len(right):.0%}), with {accepted.count(False):,} wrong. On "
            f"texts like these, the error among accepted decisions is at most {limit}, with 95% confidence."
        )
    else:
        yield (
            f"These labels cannot show an error of at most {limit}, so EVERY decision will be marked for review. "
            "Train the model, label more rows, or raise --max-error."
        )
