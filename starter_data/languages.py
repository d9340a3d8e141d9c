"""Fit the default models' language identifier: `python -m starter_data.languages`. Its texts are model-written."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml
from safetensors.numpy import save
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.languages import BUCKETS, FILE, NAMES, features, words_of
from starter_data.build import TASKS
from starter_data.task_files import read_tasks

OTHERS = Path(__file__).with_name("languages.yaml")


def texts() -> Iterator[tuple[list[str], str]]:
    """The words and the language of each text."""
    for task in (task for path in sorted(TASKS.glob("*.yaml")) for task in read_tasks(path)):
        if task.language in NAMES:
            yield from ((words_of(text), task.language) for text in dict.fromkeys(r.state for r in task.records))
    for sentences in yaml.safe_load(OTHERS.read_bytes()).values():
        yield from ((words_of(text), "other") for text in sentences)


def fit() -> bytes:
    """The content of languages.safetensors. Each language counts alike, however many texts it has."""
    rows, languages = zip(*((features(words), language) for words, language in texts() if len(words) > 1), strict=True)
    cells = [
        (n, bucket, count / len(row) ** 0.5) for n, row in enumerate(rows) for bucket, count in Counter(row).items()
    ]
    numbers, buckets, values = zip(*cells, strict=True)
    matrix = csr_array((values, (np.int32(numbers), np.int32(buckets))), shape=(len(rows), BUCKETS))
    fitted = LogisticRegression(C=10, class_weight="balanced", max_iter=300).fit(matrix, languages)
    weights = np.column_stack([fitted.coef_, fitted.intercept_]).astype(np.float16, order="C")
    return save(dict(zip(fitted.classes_.tolist(), weights, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("build", FILE))
    with staged(parser.parse_args().output) as draft:
        draft.write_bytes(fit())


if __name__ == "__main__":
    main()
