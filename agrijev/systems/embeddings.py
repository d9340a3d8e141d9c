"""Embedding similarity: the candidate nearest to the text. It cannot use the question, and has no probabilities."""

from collections.abc import Sequence
from typing import Any

from agrijev.encoders.encoder import described, fetch_encoder, text_guard
from agrijev.encoders.extras import require
from agrijev.encoders.training_note import read_training_note
from agrijev.modeling_agrijev.checkpoint_base import choose_device, pin, reading
from agrijev.modeling_agrijev.records import InputError, Record
from agrijev.models.provenance import describe_hardware
from agrijev.systems.system import Prediction, Settings, System, hash_files, identify

_KEPT_VECTORS = 4096


class Embeddings(System):
    def __init__(self, settings: Settings) -> None:
        library = require("sentence_transformers", "references")
        read_training_note(settings.model)  # It refuses a newer format.
        name, revision = pin(settings.model, settings.revision)
        with reading(name):
            folder, device = fetch_encoder(name, revision), choose_device(settings.device)
            self.model = library.SentenceTransformer(str(folder), device=str(device)).float()
        self.hardware = describe_hardware(self.model)
        self.identity = identify(self.model, revision, hash_files(settings.model))
        self._as_text = text_guard(self.model.tokenizer)
        self._candidate_vectors: dict[str, Any] = {}

    def prepare(self, record: Record) -> tuple[Record, list[str]]:
        texts = [self._as_text(text) for text in (record.state, *map(described, record.candidates))]
        unread = [texts[0], *(text for text in texts[1:] if text not in self._candidate_vectors)]
        longest = max(map(len, self.model.tokenizer(unread, truncation=False, verbose=False).input_ids))
        if longest > self.model.max_seq_length:
            raise InputError(f"it has {longest:,} tokens, and this model reads {self.model.max_seq_length:,}.")
        return record, texts

    def answer(self, prepared: Sequence[tuple[Record, list[str]]]) -> list[Prediction]:
        if len(self._candidate_vectors) > _KEPT_VECTORS:
            self.forget()
        vectors = dict(self._candidate_vectors)
        new = list(dict.fromkeys(text for _, texts in prepared for text in texts if text not in vectors))
        vectors.update(
            zip(new, self.model.encode(new, normalize_embeddings=True, show_progress_bar=False), strict=True)
        )
        predictions = []
        for record, (state, *options) in prepared:
            self._candidate_vectors.update((option, vectors[option]) for option in options)
            scores = {c.id: float(vectors[state] @ vectors[o]) for c, o in zip(record.candidates, options, strict=True)}
            predictions.append(Prediction(max(scores, key=scores.__getitem__), scores=scores))
        return predictions

    def forget(self) -> None:
        self._candidate_vectors.clear()
