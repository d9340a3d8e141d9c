"""Training on a user's own labels: settings that suit the data, and a before-and-after table."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from agrijev.metrics import compute_accuracy, compute_macro_f1
from agrijev.modeling_agrijev.configuration_agrijev import MAX_TOKENS
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Candidate, Decision, Record
from agrijev.modeling_agrijev.languages import count_scripts

_MAX_EPOCHS = 4
_ROWS_PER_SCRIPT = 50


def suitable_settings(records: Sequence[Record], continuing: bool) -> dict[str, Any]:
    """Small files get more epochs and smaller batches, so that they still make enough updates."""
    # A trained adapter already reads codes, and has only this task to learn.
    records_to_see, learning_rate = (800, 2e-4) if continuing else (3000, 1e-3)
    batch_size = 16 if len(records) >= 400 else 8
    return {
        "shuffle_candidates": "none" if has_one_inventory(records) else "unordered",
        "max_tokens": MAX_TOKENS,
        "epochs": max(1, min(_MAX_EPOCHS, round(records_to_see / len(records)))),
        "batch_size": batch_size,
        "records_per_prefix": batch_size,
        "micro_batch_size": 2 * batch_size,
        "gradient_checkpointing": max(len(record.state.encode()) for record in records) > 4000,
        "learning_rate": learning_rate,
        "schedule": "linear",
        "warmup": 0.06,
        "betas": (0.9, 0.98),
        "lora_targets": "all-linear",
        "lora_dropout": 0.0,
        "calibrate": True,
    }


def has_one_inventory(records: Sequence[Record]) -> bool:
    meanings = {frozenset((c.name, c.definition) for c in candidates) for candidates in {r.candidates for r in records}}
    return len(meanings) == 1 and len(meanings.pop()) == len(records[0].candidates)


def adopt_task(model: AgriJevForCandidateScoring, records: Sequence[Record]) -> None:
    """Fix the codes if there is one inventory, and stop flagging the scripts that the records teach."""
    inventory: Sequence[Candidate] | None = None
    if has_one_inventory(records):
        learnt = model.inventory and set(model.inventory) == set(records[0].candidates)
        inventory = model.inventory if learnt else model.encoder.layout.arrange(records[0])
    questions = {record.question for record in records}
    model.bind(inventory, records[0].task if inventory and len(questions) == 1 else None)
    if model.config.scripts:
        rows = Counter(script for record in records for script, _ in count_scripts(record.state).most_common(1))
        taught = {script for script, count in rows.items() if count >= min(_ROWS_PER_SCRIPT, len(records) / 2)}
        model.config.scripts = sorted({*model.config.scripts, *taught})


def comparison(
    train: Sequence[Record], validation: Sequence[Record], before: list[Decision], after: list[Decision]
) -> str:
    """Accuracy and macro-F1 on the validation records, beside always choosing the commonest training label."""
    counts = Counter(record.gold for record in train)
    majority = [max(record.candidates, key=lambda c: counts[c.id]).id for record in validation]
    golds = [str(record.gold) for record in validation]
    labels = sorted({candidate.id for record in validation for candidate in record.candidates})
    lines = [f"{f'{len(golds):,} held-out rows':<22}accuracy  macro-F1"]
    first, last = ([decision.choice for decision in decisions] for decisions in (before, after))
    for name, predictions in (("majority label", majority), ("before training", first), ("after training", last)):
        accuracy = compute_accuracy(predictions, golds)["accuracy"]
        lines.append(f"{name:<22}{accuracy:8.3f}  {compute_macro_f1(predictions, golds, labels)['macro_f1']:8.3f}")
    if absent := set(labels) - set(golds):
        lines.append(f"{len(absent)} of the {len(labels)} labels have no held-out row, and count as 0 in macro-F1.")
    return "\n".join(lines)
