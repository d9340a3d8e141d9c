"""What `pipeline("zero-shot-classification", checkpoint, trust_remote_code=True)` runs."""

from collections.abc import Mapping
from typing import Any

from transformers import Pipeline

from .records import Decision, InputError, Task, show

QUESTION = "Which label fits the text?"
_PARAMETERS = ("candidate_labels", "question", "hypothesis_template", "multi_label", "ordered")


class CandidateScoringPipeline(Pipeline):
    """Gives the answers of `model.score`, in the form of transformers' zero-shot pipeline.

    A call takes a text or several, and:
        candidate_labels: A list, a mapping of name to definition, or names between commas.
        question: What to decide. The default is the checkpoint's own, or else `QUESTION`.
        hypothesis_template: Defines each label, as in "The text is about {}."
        multi_label, ordered: As for `score`.

    ```python
    classify = pipeline("zero-shot-classification", "my-model", trust_remote_code=True)
    classify("Aphids on the beans.", candidate_labels=["pest", "water"])["labels"][0]
    ```
    """

    model: Any
    _load_tokenizer = _load_processor = _load_image_processor = _load_video_processor = False  # type: ignore[assignment]
    _load_feature_extractor = False  # type: ignore[assignment]

    def __init__(self, model: Any, **options: Any) -> None:
        # Without a device, `Pipeline` would move the model to a GPU that loading has passed over.
        super().__init__(model, **{"device": model.device} | options)

    def __call__(self, sequences: Any, candidate_labels: Any = None, **parameters: Any) -> Any:  # type: ignore[override]
        if candidate_labels is not None:
            parameters["candidate_labels"] = candidate_labels
        if hasattr(sequences, "keys") and not hasattr(sequences, "dtype"):  # A table would give its columns' names.
            raise InputError("the pipeline takes a text or a list of texts. Give it one column of the table.")
        texts = [sequences] if isinstance(sequences, str) else list(sequences)
        given = self._preprocess_params | self._sanitize_parameters(**parameters)[0]
        # All the texts go in one call, because the engine makes its own batches.
        decisions = self._forward(self.preprocess(texts, **given))
        results = [{"sequence": text} | self.postprocess(each) for text, each in zip(texts, decisions, strict=True)]
        return results[0] if isinstance(sequences, str) else results

    def _sanitize_parameters(self, **parameters: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        if unknown := parameters.keys() - {*_PARAMETERS, "batch_size", "num_workers", "local_files_only"}:
            raise TypeError(f"the pipeline does not take {sorted(unknown)}")
        return {name: parameters[name] for name in _PARAMETERS if name in parameters}, {}, {}

    def preprocess(self, texts: list[str], **given: Any) -> list[dict[str, Any]]:  # type: ignore[override]
        """Make a record of each text."""
        labels, template = given.pop("candidate_labels", None), given.pop("hypothesis_template", None)
        if isinstance(labels, str):
            labels = [label.strip() for label in labels.split(",") if label.strip()]
        labels, question = labels.tolist() if hasattr(labels, "tolist") else labels, given.pop("question", None)
        if template is not None:
            if "{}" not in template or not isinstance(labels, list | tuple):
                raise InputError("hypothesis_template defines a list of candidate_labels. Put {} where each one goes.")
            labels = {label: template.format(label) for label in labels}
        task = self._own_question(question, labels)
        if task is None:
            asked = {"question": question or (self.model.task and self.model.task.question) or QUESTION}
            return [{"state": text, "candidates": labels} | asked | given for text in texts]
        return [{"state": text} | task.to_dict() | {"question": question or task.question} | given for text in texts]

    def _own_question(self, question: str | None, labels: Any) -> Task | None:
        """The checkpoint's question that the call means, if the labels are left out or name its candidates."""
        stored = list(self.model.task.questions.values()) if self.model.task else []
        if isinstance(labels, Mapping):
            return None
        named = sorted(map(str, labels or ()))
        meant = [task for task in stored if not named or named == sorted(c.id for c in task.candidates)]
        meant = [task for task in meant if task.question == question] or meant
        if len(meant) > 1:
            raise InputError(f"this could mean any of {show([task.question for task in meant])}. Give the question.")
        return meant[0] if meant else None

    def _forward(self, records: list[dict[str, Any]]) -> list[Decision]:  # type: ignore[override]
        return self.model.score_records(records)

    def postprocess(self, decision: Decision) -> dict[str, Any]:  # type: ignore[override]
        """List the labels from the likeliest down, with their probabilities."""
        shares = decision.probabilities
        labels = sorted(shares, key=lambda label: (label != decision.choice, -shares[label]))
        review = {"needs_review": decision.needs_review, "review_reason": decision.review_reason}
        return {"labels": labels, "scores": [shares[label] for label in labels]} | review
