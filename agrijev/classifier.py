"""A model and its task, as a scikit-learn estimator that also annotates tables."""

import copy
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from sklearn.base import BaseEstimator, ClassifierMixin

from agrijev.files import frames
from agrijev.files.labelled import Example, examples_of
from agrijev.files.tasks import TaskLike, as_task
from agrijev.modeling_agrijev.checkpoint_adapters import unwrap
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Decision, InputError, Task, show
from agrijev.models import saving
from agrijev.models.loading import load, stored_task
from agrijev.runner.runner import Runner
from agrijev.runner.tally import is_right
from agrijev.training.calibrating import calibrate, calibration_rows
from agrijev.training.training import fine_tune


class Classifier(ClassifierMixin, BaseEstimator):
    """Sorts texts into a task's candidates. It needs no labels, and can learn from them.

    Args:
        task: A task file, a dict of the same fields, or a `Task`. A fitted or calibrated model needs none.
        model: "starter", "starter-small", a checkpoint, a chat model, or a loaded model, which is never changed.
        device: The default is the fastest present.
        dtype: The default is BF16 where the hardware computes in it, and otherwise FP32.
        settings: Recipe settings for `fit`, such as `{"epochs": 2}`.

    ```python
    clf = agrijev.Classifier({"question": "What is the problem?", "candidates": ["pest", "water", "market"]})
    clf.predict(["Aphids on the beans.", "The canal is dry."])
    ```

    Texts are a list, an array or a Series, or a table that has the task's text columns. With several questions,
    `predict` has a column for each, and `classes_` and `predict_proba` are lists, in the order of the questions.
    """

    def __init__(
        self,
        task: TaskLike | None = None,
        model: str | Path | AgriJevForCandidateScoring = "starter",
        *,
        device: Any = None,
        dtype: Any = None,
        settings: dict[str, Any] | None = None,
    ) -> None:
        self.task, self.model, self.device, self.dtype, self.settings = task, model, device, dtype, settings

    def set_params(self, **params: Any) -> Self:
        """Change the arguments. What was loaded, fitted or calibrated under the earlier ones is forgotten."""
        for name in ("_model", "_task", "_spellings", "report_") if params else ():
            self.__dict__.pop(name, None)
        return super().set_params(**params)

    @property
    def model_(self) -> AgriJevForCandidateScoring:
        """The model that answers. It is loaded on first use."""
        if "_model" not in vars(self):
            self._model = self._fresh_model()
        return self._model

    @property
    def task_(self) -> Task:
        """The task, as given or as the model stores it."""
        if "_task" not in vars(self):
            named = isinstance(self.model, str | Path)
            task = as_task(self.task) or (stored_task(self.model) if named else self.model.task)  # type: ignore[arg-type,union-attr]
            if task is None:
                raise InputError("this model has no task of its own. Give one, as in Classifier('task.yaml').")
            self._task = task
        return self._task

    @property
    def classes_(self) -> Any:
        """The candidates' ids, in the order of the columns of `predict_proba`: sorted, as scikit-learn expects."""
        return self._each([np.array(list(self._classes(name).values())) for name in self.task_.questions])

    def predict(self, texts: Any) -> np.ndarray:
        """The likeliest candidate for each text, or None for a missing text. `annotate` also says which to check.

        A multi-label question gives a row of 0 and 1, in the order of `classes_`.
        """
        decided, columns = list(self._decide(texts)), []
        for name, question in self.task_.questions.items():
            classes, decisions = self._classes(name), [each.get(name) for each in decided]
            if question.multi_label:
                marks = [[bool(d and id_ in (d.labels or ())) for id_ in classes] for d in decisions]
                columns.append(np.array(marks, int).reshape(len(decisions), len(classes)))
            else:
                choices = [decision and classes[decision.choice] for decision in decisions]
                columns.append(np.array(choices, object if None in choices else None))
        return np.column_stack([each.astype(object) for each in columns]) if self.task_.named else columns[0]

    def predict_proba(self, texts: Any) -> Any:
        """Each candidate's probability, [text, class]. A missing text's are NaN."""
        decided, tables = list(self._decide(texts)), []
        for name in self.task_.questions:
            ids = list(self._classes(name))
            rows = [[each[name].probabilities[id_] if each else np.nan for id_ in ids] for each in decided]
            tables.append(np.array(rows).reshape(len(rows), len(ids)))
        return self._each(tables)

    def score(self, texts: Any, labels: Any = None, sample_weight: Any = None) -> float:
        """The share of labelled answers that are right. A text labelled "none" is right if it is flagged."""
        rows, _ = frames.labelled_rows(frames.as_table(texts, self.task_), self.task_, labels, None)
        weights = np.ones(len(rows)) if sample_weight is None else np.asarray(sample_weight)
        marks = [
            (is_right(record, decisions[name]), weight)
            for (row, decisions), weight in zip(Runner(self.model_).decide(rows), weights, strict=True)
            for name, record in row.records.items()
            if record.gold is not None
        ]
        if not marks:
            raise InputError("no row has both a text and a label. Fill some in.")
        return float(np.average([right for right, _ in marks], weights=[weight for _, weight in marks]))

    def annotate(self, table: Any, text_column: Any = None) -> Any:
        """Return a copy of a table with the columns that `agrijev score` adds, keeping its index and order.

        Args:
            table: A pandas DataFrame, a `datasets.Dataset`, an Arrow table or a dict of columns. Plain texts give a
                DataFrame.
            text_column: The texts' column, if the task does not name it and it is not called `text` or `message`.

        ```python
        clf.annotate(pandas.read_excel("messages.xlsx")).query("needs_review")
        ```
        """
        table = frames.as_table(table, self.task_)
        return frames.with_results(table, self.task_, self._decide(table, text_column))

    __call__ = annotate

    def fit(self, texts: Any, labels: Any = None, *, method: str = "lora", groups: Any = None, **settings: Any) -> Self:
        """Learn from labelled texts, starting again from `model`. `report_` then has the held-out accuracy.

        Args:
            texts: At least ten.
            labels: Each text's candidate, "none" if it fits no candidate, or None to leave it out. For several
                questions, a table with a column for each. By default they are read from the table `texts`.
            method: "lora" fine-tunes an adapter.
            groups: For each text, the farm or report that it came from. A group is held out whole.
            settings: Recipe settings for this call, such as `epochs=2`.
        """
        if method != "lora":
            raise InputError(f"there is no method {show(method)}. Use 'lora'.")
        examples = self._examples(texts, labels, groups)
        model = None if isinstance(self.model, str | Path) else self._fresh_model()
        given = {"base": model.config.base_model if model else str(self.model), "data": "labels"}
        given |= (self.settings or {}) | settings
        given["dtype"] = str(self.dtype or given.get("dtype", "auto")).removeprefix("torch.")
        device = model.device if model else self.device
        with tempfile.TemporaryDirectory() as folder, torch.random.fork_rng([]):
            trained = fine_tune(examples, {}, self.task_, given, Path(folder, "model"), device, _warn, model)
        self._model, self.report_ = trained.model, trained.report
        return self

    def calibrate(self, texts: Any, labels: Any = None, max_error: float | None = 0.05, *, groups: Any = None) -> Self:
        """Fit the probabilities to labelled texts, and flag what cannot be vouched for. `report_` has the outcome.

        Args:
            texts: A random sample of the texts to come, repeats included.
            labels: As for `fit`.
            max_error: With 95% confidence, the most error among rows that need no review. None fits no threshold.
            groups: As for `fit`.
        """
        examples = calibration_rows(self._examples(texts, labels, groups), self.model_, max_error, _warn)
        self.report_ = calibrate(self.model_, Runner(self.model_).decide(examples), max_error)
        return self

    def save(self, folder: str | Path, *, overwrite: bool = False) -> None:
        """Write a checkpoint that holds the task. `AutoModel`, the command and the server all read it."""
        with saving.locked(Path(folder)):
            saving.check_output_folder(Path(folder), overwrite)
            for question in self.task_.questions.values():
                self.model_.plan(question.record("Text"))  # A model tuned on other candidates refuses this task.
            self.model_.bind(self.model_.inventory, self.task_)
            saving.save(self.model_, Path(folder))

    def __sklearn_is_fitted__(self) -> bool:
        return True

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit, tags.input_tags.string, tags.input_tags.one_d_array = False, True, True
        return tags

    def _fresh_model(self) -> AgriJevForCandidateScoring:
        """The named model, or a copy of the loaded one that shares the memory of its frozen base weights."""
        if isinstance(self.model, str | Path):
            return load(self.model, device=self.device, dtype=self.dtype)
        if self.device or self.dtype:
            raise InputError("a loaded model keeps its own device and dtype. Give them to agrijev.load instead.")
        model = unwrap(self.model)
        frozen = (
            weight for name, weight in model.named_parameters() if not weight.requires_grad and "lora_" not in name
        )
        return copy.deepcopy(model, {id(weight): torch.nn.Parameter(weight.data, False) for weight in frozen})

    def _decide(self, texts: Any, text_column: Any = None) -> Iterator[dict[str, Decision]]:
        rows = frames.rows_of(frames.as_table(texts, self.task_), self.task_, text_column)
        return (decisions for _, decisions in Runner(self.model_).decide(rows))

    def _examples(self, texts: Any, labels: Any, groups: Any) -> list[Example]:
        """Read the labelled rows, and remember how their labels are spelt."""
        rows, self._spellings = frames.labelled_rows(frames.as_table(texts, self.task_), self.task_, labels, groups)
        return list(examples_of(rows, _warn))

    def _classes(self, question: str) -> dict[str, Any]:
        """Each candidate's id, with the label that stood for it in `fit`, sorted by that."""
        spelt = vars(self).get("_spellings", {}).get(question, {})
        classes = {c.id: spelt.get(c.id, c.id) for c in self.task_.questions[question].candidates}
        return dict(sorted(classes.items(), key=lambda pair: (isinstance(pair[1], str), pair[1])))

    def _each(self, results: Sequence[Any]) -> Any:
        return list(results) if self.task_.named else results[0]


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)
