"""The tools that a user might pick instead, each at its fastest: one pass for each question, and no adapter layers.

Both stop at 26 candidates, so they are given only the first 26.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from agrijev.modeling_agrijev.records import InputError, Record

Scorer = Callable[[Sequence[Record]], Any]

_LETTERS = 26


def jev_request(records: Sequence[Record], most: int | None = None) -> dict[str, Any]:
    """Records about one text, as a request in Jev's protocol. The questions are numbered from "0"."""
    questions = {
        str(number): {
            "type": "choice",
            "instructions": record.question,
            "criteria": {candidate.name: candidate.definition or None for candidate in record.candidates[:most]},
        }
        for number, record in enumerate(records)
    }
    return {"state": records[0].state, "questions": questions}


def _module(name: str, fix: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise InputError(f"it needs {fix}.") from None


def decision_pipeline(model: Any, tokenizer: Any) -> Scorer:
    config = _module("transformers.decision", "transformers 5.27 or later").DecisionConfig()
    pipeline: Any = import_module("transformers").pipeline
    decide = pipeline("decision", model=model, tokenizer=tokenizer, decision_config=config, device=model.device)
    return lambda records: [decide(jev_request([record], _LETTERS)) for record in records]


def anyjev(model: Any, tokenizer: Any) -> Scorer:
    """Its one-pass interface, in batches. Its `Decider` takes a pass for each rotation of the candidates."""
    tacit = _module("anyjev.tacit", "`pip install anyjev`")
    decider = tacit.Tacit(tacit.TransformersEngine(model, tokenizer), tokenizer)

    def item(record: Record) -> dict[str, Any]:
        options = [f"{c.name}: {c.definition}" if c.definition else c.name for c in record.candidates[:_LETTERS]]
        return {"state": record.state, "question": record.question, "options": options}

    return lambda records: decider.decide_batch(list(map(item, records)))


PEERS = {"pipeline": decision_pipeline, "anyjev": anyjev}
