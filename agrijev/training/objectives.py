"""The paper's three losses. Each turns records into prompts, and prompts into one loss per record."""

from collections.abc import Callable, Sequence
from typing import Protocol

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring, keep_candidates
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import CODES, Record
from agrijev.models.native_prompt import end_of_turn, native_encoder


class Objective(Protocol):
    def encode(self, record: Record) -> Prompt: ...

    def losses(self, prompts: Sequence[Prompt], golds: Sequence[int]) -> Tensor:
        """`golds` holds the index of each gold code."""


class CandidateSet:
    """Cross-entropy over the record's own codes (equation 2), and over that of "none" if it `teaches_none`."""

    teaches_none = False

    def __init__(self, model: AgriJevForCandidateScoring) -> None:
        self.model = model

    def encode(self, record: Record) -> Prompt:
        return self.model.encode(record)

    def losses(self, prompts: Sequence[Prompt], golds: Sequence[int]) -> Tensor:
        counts = torch.tensor([len(prompt.candidates) for prompt in prompts])
        logits = self.model.next_token_logits(prompts)
        return _losses(keep_candidates(logits if self.teaches_none else logits[:, : len(CODES)], counts), golds)


class TokenSft(CandidateSet):
    """Cross-entropy over the whole vocabulary at the same position (appendix G)."""

    def losses(self, prompts: Sequence[Prompt], golds: Sequence[int]) -> Tensor:
        logits = self.model.next_token_logits(prompts, vocabulary=True)
        return _losses(logits, [self.model.encoder.code_ids[gold] for gold in golds])


class NativeSft:
    """The mean over the code and the end-of-turn token, under the generation prompt (section 3.4)."""

    def __init__(self, model: AgriJevForCandidateScoring) -> None:
        self.model = model
        self.encoder = native_encoder(model.tokenizer, model.encoder.max_tokens)
        self.end_of_turn = end_of_turn(model.tokenizer)

    def encode(self, record: Record) -> Prompt:
        return self.encoder.encode(record, self.model.arrange(record))

    def losses(self, prompts: Sequence[Prompt], golds: Sequence[int]) -> Tensor:
        codes = [self.encoder.code_ids[gold] for gold in golds]
        answered = [Prompt((*prompt.pieces, (code,))) for prompt, code in zip(prompts, codes, strict=True)]
        logits = self.model.next_token_logits([*prompts, *answered], vocabulary=True)
        return _losses(logits, codes + [self.end_of_turn] * len(codes)).view(2, -1).mean(0)


def _losses(logits: Tensor, targets: Sequence[int]) -> Tensor:
    return cross_entropy(logits, torch.tensor(targets, device=logits.device), reduction="none")


OBJECTIVES: dict[str, Callable[[AgriJevForCandidateScoring], Objective]] = {
    "candidate-set": CandidateSet,
    "token-sft": TokenSft,
    "native-sft": NativeSft,
}
