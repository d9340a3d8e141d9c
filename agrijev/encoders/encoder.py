"""What the encoders share: loading whole, keeping text as text, and the candidate-set loss."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from agrijev.encoders.training_note import read_training_note
from agrijev.modeling_agrijev.checkpoint_base import (
    choose_device,
    computes_in_bf16,
    fetch,
    hub_revision,
    load_tokenizer,
    pin,
    reading,
)
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import Candidate, InputError, Record


def described(candidate: Candidate) -> str:
    return (
        candidate.name if candidate.definition in ("", candidate.name) else f"{candidate.name}: {candidate.definition}"
    )


def text_guard(tokenizer: Any) -> Callable[[str], str]:
    """A function that breaks up any control token in a text with a space, so that it is read as text."""
    control = {*tokenizer.all_special_tokens, *filter(re.compile(r"<.+>").fullmatch, tokenizer.get_added_vocab())}
    pattern = re.compile("|".join(f"(?<={re.escape(t[0])})(?={re.escape(t[1:])})" for t in control if t[1:]) or "(?!)")
    return lambda text: pattern.sub(" ", text)


def fetch_encoder(name: str, revision: str) -> Path:
    """Return a local folder with an encoder's files. Older ones have no safetensors."""
    folder = fetch(name, ["*.json", "*.jinja", "*.txt", "*.model", "*.safetensors"], revision=hub_revision(revision))
    return folder if any(folder.glob("*.safetensors")) else fetch(name, ["*pytorch_model*.bin"], revision=revision)


class Encoder(ABC):
    """An FP32 model that gives each candidate a logit. With `new_head`, its scoring layer may be untrained."""

    def __init__(self, name: str, revision: str | None = None, device: Any = None, new_head: bool = False) -> None:
        read_training_note(name)  # It refuses a newer format.
        name, self.revision = pin(name, revision)
        folder = fetch_encoder(name, self.revision)
        self.tokenizer = load_tokenizer(folder)
        self.as_text = text_guard(self.tokenizer)
        with reading(name):
            model, report = self._load(str(folder), new_head, dtype=torch.float32, output_loading_info=True)
        absent = {*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])}
        if faults := sorted(key for key in absent if not (new_head and re.search("classifier|pooler", key))):
            raise InputError(
                f"{name} lacks {len(faults)} weights that this system needs, such as {faults[0]}. "
                "Use a model that was trained for it."
            )
        self.model = model.to(choose_device(device)).eval()

    @abstractmethod
    def _load(self, name: str, new_head: bool, **options: Any) -> Any:
        """What `from_pretrained` returns."""

    @abstractmethod
    def encode(self, record: Record) -> Prompt:
        """Raises `InputError` if the record cannot be read whole."""

    @abstractmethod
    def logits(self, prompts: Sequence[Any]) -> list[Tensor]:
        """For each prompt, its candidates' logits."""

    def losses(self, prompts: Sequence[Prompt], golds: Sequence[int]) -> Tensor:
        device = self.model.device
        autocast = self.model.training and device.type == "cuda" and computes_in_bf16(device)  # Appendix B.
        with torch.autocast(device.type, torch.bfloat16, enabled=autocast):
            logits = nn.utils.rnn.pad_sequence(self.logits(prompts), batch_first=True, padding_value=-torch.inf)
        return nn.functional.cross_entropy(logits.float(), torch.tensor(golds, device=device), reduction="none")

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
