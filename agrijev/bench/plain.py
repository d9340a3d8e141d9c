"""The paper's scoring as it describes it: a stock forward pass, an unmerged adapter and the full head."""

import json
from typing import Any

import torch
from torch import Tensor

from agrijev.modeling_agrijev.layouts import LAYOUTS
from agrijev.modeling_agrijev.prompts import render_chat
from agrijev.modeling_agrijev.records import CODES, Record


class PlainScorer:
    """Appendices D.1 and E. It shares no code with the fast path, so that tests can hold one against the other."""

    def __init__(self, language_model: Any, tokenizer: Any) -> None:
        self.language_model, self.tokenizer = language_model, tokenizer
        self.code_ids = [tokenizer.encode('{"answer": "' + code, add_special_tokens=False)[-1] for code in CODES]

    def tokens(self, record: Record) -> list[int]:
        options = [
            {"code": code, "name": candidate.name, "description": candidate.definition or candidate.name}
            for code, candidate in zip(CODES, record.candidates, strict=False)
        ]
        user = json.dumps({"state": record.state, "question": record.question, "options": options}, ensure_ascii=False)
        chat = [{"role": "system", "content": LAYOUTS["paper"].system}, {"role": "user", "content": user}]
        text = render_chat(self.tokenizer, chat)
        return self.tokenizer.encode(text + '{"answer": "', add_special_tokens=False)

    def logits(self, record: Record) -> Tensor:
        input_ids = torch.tensor([self.tokens(record)], device=self.language_model.device)
        logits = self.language_model(input_ids=input_ids, use_cache=False, logits_to_keep=1).logits
        return logits[0, -1, self.code_ids[: len(record.candidates)]].float()

    @torch.inference_mode()
    def score(self, record: Record) -> dict[str, float]:
        probabilities = self.logits(record).softmax(-1).tolist()
        return {candidate.id: share for candidate, share in zip(record.candidates, probabilities, strict=True)}
