"""The program that the start-up workload times. It imports only what its one method needs, and prints the seconds of
that method's first call."""

import json
import sys
import time
from typing import Any

from agrijev.bench.peers import PEERS, TimedCall
from agrijev.modeling_agrijev.records import Record


def _prepare(key: str, name: str, device: str, dtype: str, **options: Any) -> TimedCall:
    if key == "python":
        from agrijev.models.loading import load

        return load(name, device=device, dtype=dtype, **options).score_records

    from transformers import AutoModelForCausalLM, AutoTokenizer

    model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype, device_map=device, **options)
    tokenizer = AutoTokenizer.from_pretrained(name, **options)
    if key in PEERS:
        return PEERS[key](model, tokenizer)

    from agrijev.bench.plain import PlainScorer

    return lambda records: list(map(PlainScorer(model, tokenizer).score, records))


if __name__ == "__main__":
    score = _prepare(sys.argv[1], **json.loads(sys.argv[2]))
    record, start = Record.parse(json.loads(sys.argv[3])), time.perf_counter()
    score([record])
    print(time.perf_counter() - start)
