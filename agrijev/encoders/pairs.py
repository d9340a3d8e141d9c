"""Encoders that read the text with one candidate at a time: the cross-encoder and NLI."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from tokenizers import Encoding
from torch import Tensor
from transformers import AutoModelForSequenceClassification

from agrijev.encoders.encoder import Encoder, described
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import InputError, Record

WINDOW_TOKENS = 512
_WINDOWS_PER_PASS = 8  # Paper, appendix B.


@dataclass(frozen=True)
class Windows(Prompt):
    """Each piece is one input to the model. `shares[candidate][piece]` is its weight in that candidate's logit."""

    type_ids: tuple[tuple[int, ...], ...] = ()
    shares: tuple[tuple[float, ...], ...] = ()


class _PairEncoder(Encoder):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._backend = self.tokenizer.backend_tokenizer
        self._backend.no_truncation()
        self._backend.no_padding()
        positions = getattr(self.model.config, "max_position_embeddings", WINDOW_TOKENS)
        # RoBERTa's positions start after its padding index.
        table = getattr(getattr(self.model.base_model, "embeddings", None), "position_embeddings", None)
        unused = 0 if table is None or table.padding_idx is None else table.padding_idx + 1
        self.max_tokens = min(positions - unused, self.tokenizer.model_max_length)

    def _tokens(self, text: str) -> Encoding:
        return self._backend.encode(self.as_text(text), add_special_tokens=False)

    def _windows(self, record: Record, pairs: list[tuple[Encoding, Encoding]], shares: Any) -> Windows:
        inputs = [self._backend.post_process(*pair) for pair in pairs]
        ids, type_ids = tuple(tuple(i.ids) for i in inputs), tuple(tuple(i.type_ids) for i in inputs)
        return Windows(ids, record.candidates, type_ids, tuple(map(tuple, shares)))

    def _outputs(self, prompts: Sequence[Windows]) -> tuple[Tensor, ...]:
        """For each prompt, [window, class]. Windows of like length run together."""
        rows = [row for prompt in prompts for row in zip(prompt.pieces, prompt.type_ids, strict=True)]
        order = sorted(range(len(rows)), key=lambda index: len(rows[index][0]))
        outputs = []
        for start in range(0, len(order), _WINDOWS_PER_PASS):
            ids, type_ids = zip(*(rows[index] for index in order[start : start + _WINDOWS_PER_PASS]), strict=True)
            batch = {
                "input_ids": self._padded(ids, self.tokenizer.pad_token_id),
                "attention_mask": self._padded([[1] * len(row) for row in ids], 0),
            }
            if getattr(self.model.config, "type_vocab_size", 0) > 1:
                batch["token_type_ids"] = self._padded(type_ids, 0)
            outputs.append(self.model(**batch).logits.float())
        return torch.cat(outputs)[torch.tensor(order).argsort()].split([len(prompt.pieces) for prompt in prompts])

    def _padded(self, rows: Sequence[Sequence[int]], filler: int) -> Tensor:
        width = max(map(len, rows))
        return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows], device=self.model.device)


class CrossEncoder(_PairEncoder):
    """A scalar head on the question and text, paired with each candidate (paper, appendix B).

    A pair that is longer than a window is cut into parts. Every part of the one meets every part of the other, and
    each such window counts by its number of token pairs, so no token is discarded.
    """

    def _load(self, name: str, new_head: bool, **options: Any) -> Any:
        return AutoModelForSequenceClassification.from_pretrained(
            name, num_labels=1, ignore_mismatched_sizes=True, trust_remote_code=False, **options
        )

    def encode(self, record: Record) -> Windows:
        room = min(WINDOW_TOKENS, self.max_tokens) - self._backend.num_special_tokens_to_add(is_pair=True)
        query = f"{record.question}\n{record.state}"
        query_length = len(self._tokens(query))
        pairs: list[tuple[Encoding, Encoding]] = []
        owners: list[int] = []
        for number, candidate in enumerate(record.candidates):
            options = self._parts(described(candidate), max(room // 2, room - query_length))
            pairs += [(part, option) for part in self._parts(query, room - len(options[0])) for option in options]
            owners += [number] * (len(pairs) - len(owners))
        weights = torch.zeros(len(record.candidates), len(pairs))
        weights[owners, range(len(pairs))] = torch.tensor([float(max(1, len(a) * len(b))) for a, b in pairs])
        return self._windows(record, pairs, (weights / weights.sum(1, keepdim=True)).tolist())

    def _parts(self, text: str, size: int) -> list[Encoding]:
        tokens = self._tokens(text)
        tokens.truncate(size)
        return [tokens, *tokens.overflowing]

    def logits(self, prompts: Sequence[Windows]) -> list[Tensor]:
        outputs = self._outputs(prompts)
        return [(out.new_tensor(p.shares) * out[:, 0]).sum(1) for p, out in zip(prompts, outputs, strict=True)]


class Entailment(_PairEncoder):
    """Zero-shot NLI, worded as in transformers' pipeline. A yes/no question is its own hypothesis."""

    def _load(self, name: str, new_head: bool, **options: Any) -> Any:
        loaded: Any = AutoModelForSequenceClassification.from_pretrained(name, trust_remote_code=False, **options)
        labels = loaded[0].config.label2id
        entailing = [index for label, index in labels.items() if label.lower().startswith("entail")]
        if not entailing:
            raise InputError(f"{name} has the labels {list(labels)}, and none is entailment. Use an NLI model.")
        self._entailment = entailing[0]
        return loaded

    def encode(self, record: Record) -> Windows:
        names = [candidate.name for candidate in record.candidates]
        hypotheses = [record.question] if _is_yes_no(names) else [f"This example is {name}." for name in names]
        premise = self._tokens(record.state)
        prompt = self._windows(record, [(premise, self._tokens(hypothesis)) for hypothesis in hypotheses], ())
        if (longest := max(map(len, prompt.pieces))) > self.max_tokens:
            raise InputError(f"it has {longest:,} tokens, and this model reads {self.max_tokens:,}.")
        return prompt

    def logits(self, prompts: Sequence[Windows]) -> list[Tensor]:
        rows = []
        for prompt, output in zip(prompts, self._outputs(prompts), strict=True):
            names = [candidate.name for candidate in prompt.candidates]
            entailed = output[:, self._entailment]
            if _is_yes_no(names):
                others = output.index_fill(1, output.new_tensor([self._entailment]).long(), -torch.inf).amax(1)
                entailed = torch.cat([entailed if name.lower() == "yes" else others for name in names])
            rows.append(entailed)
        return rows


def _is_yes_no(names: Sequence[str]) -> bool:
    return sorted(map(str.lower, names)) == ["no", "yes"]
