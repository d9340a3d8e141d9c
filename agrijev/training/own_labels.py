"""Training on a user's own labels: settings that suit the data, and a before-and-after table."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from agrijev.files.labelled import Example, by_question
from agrijev.files.terminal import count_rows, table
from agrijev.modeling_agrijev.configuration_agrijev import MAX_TOKENS
from agrijev.modeling_agrijev.languages import count_scripts
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import NONE, Decision, InputError, Record, Task, show
from agrijev.modeling_agrijev.review import Screen
from agrijev.training.data import TrainingData, single_choices

_MAX_EPOCHS = 4
_ROWS_THAT_TEACH = 50  # A script or a language.


def suitable_settings(records: Sequence[Record], continuing: bool) -> dict[str, Any]:
    """Recipe settings for these records. Small files get more epochs and smaller batches, to make enough updates."""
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


def check_labels(examples: Sequence[Example], note: Callable[[str], None]) -> None:
    """Refuse labels that cannot teach their question, and name the candidates that no row teaches."""
    for name, part in by_question(examples).items():
        where = name and f" for {name!r}"
        if len({frozenset(example.labels) for example in part}) == 1:
            raise InputError(
                f"every row has the label {show('; '.join(part[0].labels))}{where}, so the model would learn to give "
                "that answer to any text. Add rows of the other candidates."
            )
        if len({example.record.candidates for example in part}) == 1:
            taught = {label for example in part for label in example.labels}
            if absent := [candidate.id for candidate in part[0].record.candidates if candidate.id not in taught]:
                note(f"No row{where} has the labels {show(absent)}, so the model will learn to avoid them.")


def adopt_task(model: AgriJevForCandidateScoring, examples: Sequence[Example], task: Task | None) -> None:
    """Remember the task, fix the codes if there is one inventory, and stop flagging what the rows teach."""
    records, inventory = single_choices(examples), None
    if has_one_inventory(records) and not examples[0].record.multi_label:
        learnt = model.inventory and set(model.inventory) == set(records[0].candidates)
        inventory = model.inventory if learnt else model.encoder.layout.arrange(records[0])
    model.bind(inventory, task_to_store(examples, task))
    config, texts = model.config, [example.record.state for example in examples]

    def taught(known: Sequence[str], rows: Counter[Any]) -> list[str]:
        enough = min(_ROWS_THAT_TEACH, len(texts) / 2)
        return sorted({*known, *(name for name, count in rows.items() if name and count >= enough)})

    if config.scripts:
        config.scripts = taught(config.scripts, Counter(s for t in texts for s, _ in count_scripts(t).most_common(1)))
    screen, review = model.screen, dict(config.review or {})
    if screen.rules.languages is not None:
        review["languages"] = taught(screen.rules.languages, Counter(map(screen.language_of, texts)))
    if model.encoder.layout.offers_none and any(record.fits_none for record in records):
        review["none_odds"] = 1.0
    review.pop("yes_no", None)  # The held-out rows now say how well it answers its task.
    config.review = review or None


def task_to_store(examples: Sequence[Example], task: Task | None) -> Task | None:
    """The given task if the rows asked just that, or else the one that they share."""
    asked = {example.record.task for example in examples}
    if task and asked <= set(task.questions.values()):
        return task
    return asked.pop() if len(asked) == 1 else None


def comparison(data: TrainingData, before: Sequence[Decision], after: Sequence[Decision], screen: Screen) -> str:
    """Accuracy by rows and macro-F1 on the held-out rows, beside always giving the commonest training label."""
    tables = []
    for name, examples in by_question(data.validation).items():
        counts = Counter(frozenset(example.labels) for example in data.train if example.question == name)
        answers = {"majority label": [_commonest(example.record, counts) for example in examples]}
        for stage, decisions in (("before training", before), ("after training", after)):
            own = [(e, d) for e, d in zip(data.validation, decisions, strict=True) if e.question == name]
            answers[stage] = [_answer(decision, screen) for _, decision in own]
        golds = [frozenset(example.labels) for example in examples]
        labels = sorted({candidate.id for example in examples for candidate in example.record.candidates})
        rows = [
            [stage, *(f"{value:.3f}" for value in _measure(given, golds, labels))] for stage, given in answers.items()
        ]
        tables.append(table([f"{name and f'{name}: '}{count_rows(len(golds))} held out", "accuracy", "macro-F1"], rows))
        if absent := set(labels).difference(*golds):
            tables.append(
                f"{len(absent)} of the {len(labels)} labels have no held-out row, and count as 0 in macro-F1."
            )
    return "\n".join(tables)


def _commonest(record: Record, counts: Counter[frozenset[str]]) -> frozenset[str]:
    possible = {NONE, *(candidate.id for candidate in record.candidates)}
    return next((labels for labels, _ in counts.most_common() if labels <= possible), frozenset())


def _answer(decision: Decision, screen: Screen) -> frozenset[str]:
    labels = [decision.choice] if decision.labels is None else decision.labels
    return frozenset([NONE] if screen.fits_none(decision) or not labels else labels)


def _measure(answers: list[frozenset[str]], golds: list[frozenset[str]], labels: list[str]) -> tuple[float, float]:
    scores = []
    for label in labels:
        said, meant = ([label in each for each in side] for side in (answers, golds))
        hits = sum(map(min, said, meant))
        scores.append(2 * hits / (sum(said) + sum(meant)) if hits else 0.0)
    return sum(map(frozenset.__eq__, answers, golds)) / len(golds), sum(scores) / len(scores)
