"""DEW-LogiQ: questions on agricultural water management."""

import json
from collections.abc import Iterator

from agrijev.hub_datasets.choices import exam_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.rows import Row
from agrijev.hub_datasets.text import key, shuffled

PATH = "dew_benchmark/annotations/outputs_json/dew-logiq.json"
FIELDS = ("answer_truth", "answer_option_A", "answer_option_B", "answer_option_C")


def convert(files: Files) -> Iterator[Row]:
    for item in json.loads(files[PATH]):
        # Upstream lists the key first, so ids are given after shuffling. `knowledge_context` can state the answer.
        order = shuffled(FIELDS, item["problem_id"], str)
        order.sort(key=lambda field: "of the above" in item[field].lower())
        answer = "ABCD"[order.index("answer_truth")]
        options = [item[field] for field in order]
        yield exam_question("dew_logiq", item["problem_id"], item["question"], options, [answer], distinct_by=key)


SOURCE = Source(
    name="dew_logiq",
    folder="dew_logiq",
    credit="MSU-CECO (2025), DEW-LogiQ",
    license="MIT",
    supervision=NATIVE_KEY,
    origin=GitHub("MSU-CECO/think-like-a-water-manager", "7a3a983ddd4124493492157f98bd3b4b6032fa05", (PATH,)),
    views=(View("dew_logiq"),),
    convert=convert,
)
