"""AgriEval: Chinese single-choice, true/false and multi-select exam questions."""

import json
import re
import string
from collections.abc import Iterator
from dataclasses import replace

from agrijev.hub_datasets.choices import exam_question
from agrijev.hub_datasets.declaration import (
    NATIVE_KEY,
    Files,
    GitHub,
    Source,
    View,
)
from agrijev.hub_datasets.rows import Row


def convert(files: Files) -> Iterator[Row]:
    (path,) = (path for path in files if path.endswith(".json"))
    for item in json.loads(files[path]):
        # The options stay as they are: in some true/false questions A means "false".
        letters = sorted(item["options"])
        if "".join(letters) != string.ascii_uppercase[: len(letters)]:
            yield Row("agrieval", str(item["id"])).drop("options are not lettered from A without a gap")
            continue
        yield exam_question(
            "agrieval",
            str(item["id"]),
            item["question"],
            [item["options"][letter] for letter in letters],
            set(re.findall(r"\w", item["answer"])),
            multi_select=item["question_type"] == "多选",
            distinct_by=str,
        )


def _file(name: str) -> GitHub:
    return GitHub("YanPioneer/AgriEval", "3abffc45f46429c4886ecb527d65197b9256b4dd", (f"Dataset/{name}.json",))


SOURCE = Source(
    name="agrieval",
    folder="agrieval",
    credit="Yan et al. (2026), AgriEval",
    license="Apache-2.0 AND LicenseRef-AgriBench-Community",
    supervision=NATIVE_KEY,
    origin=_file("simple_merged_choice_v8_2(shuffle)"),
    views=(View("agrieval"),),
    convert=convert,
    # It makes over 24,000 decisions. The paper's counts leave at most 20,886 for AgriEval and Ag-valuate together.
    partial="the shuffled file of the 20,634-question release, which is larger than the paper's",
    notices=("LICENSE.txt", "AgriBench 数据集社区许可协议.md"),
)
STAND_IN = replace(
    SOURCE,
    name="agrieval_subset",
    origin=_file("simple_merged_choice_v6_5(rag)"),
    partial="upstream's subset of 1,074 questions",
    stands_in_for=SOURCE.name,
)
