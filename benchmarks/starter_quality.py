"""Accuracy on the unseen tasks, system by system: `python -m benchmarks.starter_quality`.

Each system's choices are kept in the output folder, so an interrupted run goes on with the next system.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

import agrijev
from agrijev import Record
from agrijev.metrics import compute_accuracy
from agrijev.modeling_agrijev.atomic import staged
from starter_data.task_files import read_tasks

BASE = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
NLI = "facebook/bart-large-mnli"
EMBEDDINGS = "sentence-transformers/all-MiniLM-L6-v2"


def by_scoring(name: str, layout: str, records: Sequence[Record]) -> list[str]:
    return [decision.choice for decision in agrijev.load(name, layout=layout).score_records(records)]


def by_entailment(records: Sequence[Record]) -> list[str]:
    """The zero-shot pipeline's hypothesis on the names. A yes/no question is its own hypothesis."""
    tokenizer, model = AutoTokenizer.from_pretrained(NLI), AutoModelForSequenceClassification.from_pretrained(NLI)
    entailment, choices = model.config.label2id["entailment"], []
    for record in records:
        yes_no = {candidate.id for candidate in record.candidates} == {"yes", "no"}
        hypotheses = [record.question] if yes_no else [f"This example is {c.name}." for c in record.candidates]
        logits = model(
            **tokenizer([record.state] * len(hypotheses), hypotheses, padding=True, return_tensors="pt")
        ).logits
        if yes_no:
            choices.append("yes" if logits[0].argmax() == entailment else "no")
        else:
            choices.append(record.candidates[logits[:, entailment].argmax()].id)
    return choices


def by_similarity(records: Sequence[Record]) -> list[str]:
    """Cosine between the mean-pooled text and each name with its definition. It cannot use the question."""
    tokenizer, model = AutoTokenizer.from_pretrained(EMBEDDINGS), AutoModel.from_pretrained(EMBEDDINGS)
    choices = []
    for record in records:
        texts = [record.state, *(f"{c.name}: {c.definition}" if c.definition else c.name for c in record.candidates)]
        batch = tokenizer(texts, padding=True, return_tensors="pt")
        vectors = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        choices.append(record.candidates[torch.cosine_similarity(vectors[:1], vectors[1:]).argmax()].id)
    return choices


SYSTEMS: dict[str, Callable[[Sequence[Record]], list[str]]] = {
    "starter": partial(by_scoring, "starter", "inventory-first"),
    "base-inventory-first": partial(by_scoring, BASE, "inventory-first"),
    "base-paper": partial(by_scoring, BASE, "paper"),
    "bart-large-mnli": by_entailment,
    "all-MiniLM-L6-v2": by_similarity,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", action="append", choices=list(SYSTEMS), help="default: all")
    parser.add_argument("--output", type=Path, default=Path("build/starter-quality"))
    args = parser.parse_args()
    files = sorted(Path(__file__).with_name("unseen_tasks").glob("*.yaml"))
    tasks = [(path.stem, record) for path in files for _, records in read_tasks(path) for record in records]
    records = [record for _, record in tasks]
    for system in args.system or SYSTEMS:
        path = args.output / f"{system}.json"
        if not path.exists():
            with staged(path) as draft, torch.no_grad():
                draft.write_text(json.dumps(SYSTEMS[system](records)))
        rows = defaultdict(list)
        for (task, record), choice in zip(tasks, json.loads(path.read_text()), strict=True):
            rows[task].append((choice, record.gold, record.state))
        rows["all"] = [row for task in rows.values() for row in task]
        for task, results in rows.items():
            choices, golds, texts = zip(*results, strict=True)
            print(f"{system:<22}{task:<20}{len(golds):4}", compute_accuracy(choices, golds, groups=texts))


if __name__ == "__main__":
    main()
