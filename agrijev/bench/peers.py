"""The tools that a user might pick instead, each at its fastest: one pass for each question, and no adapter layers.

Both stop at 26 candidates, so they are given only the first 26.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from agrijev.encoders.extras import require
from agrijev.modeling_agrijev.records import InputError, Record

TimedCall = Callable[[Sequence[Record]], Any]  # What it returns is not used.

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


def decision_pipeline(model: Any, tokenizer: Any) -> TimedCall:
    if not find_spec("transformers.decision"):
        raise InputError("this needs a newer transformers, such as 5.27.")
    config = import_module("transformers.decision").DecisionConfig()
    pipeline: Any = import_module("transformers").pipeline
    decide = pipeline("decision", model=model, tokenizer=tokenizer, decision_config=config, device=model.device)
    return lambda records: [decide(jev_request([record], _LETTERS)) for record in records]


def anyjev(model: Any, tokenizer: Any) -> TimedCall:
    """Its one-pass interface, in batches. Its `Decider` takes a pass for each rotation of the candidates."""
    tacit = require("anyjev.tacit", "references")
    decider = tacit.Tacit(tacit.TransformersEngine(model, tokenizer), tokenizer)

    def item(record: Record) -> dict[str, Any]:
        options = [f"{c.name}: {c.definition}" if c.definition else c.name for c in record.candidates[:_LETTERS]]
        return {"state": record.state, "question": record.question, "options": options}

    return lambda records: decider.decide_batch(list(map(item, records)))


PEERS = {"pipeline": decision_pipeline, "anyjev": anyjev}
