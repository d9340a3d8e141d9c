"""Native answer generation (paper, appendix D): transformers' own greedy decoding, with no mask and no fallback."""

from collections.abc import Iterator, Sequence

import torch
from transformers import GenerationConfig

from agrijev.modeling_agrijev.engine_cpu_linear import speed_up_linears
from agrijev.modeling_agrijev.engine_twins import scoring_twin
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import CODES, Record
from agrijev.models.native_prompt import end_of_turn, native_encoder
from agrijev.models.provenance import describe_hardware
from agrijev.systems.extraction import InvalidAnswerError, extract_code
from agrijev.systems.scoring import load_decoder
from agrijev.systems.system import Prediction, Settings, System, identify

MAX_NEW_TOKENS = 64
_MAX_PADDING = 0.25


class Generation(System):
    def __init__(self, settings: Settings) -> None:
        self.model = model = load_decoder(settings)
        self.hardware = describe_hardware(model)
        self._prompt_encoder = native_encoder(model.tokenizer, model.encoder.max_tokens - MAX_NEW_TOKENS)
        self._stop = end_of_turn(model.tokenizer)
        self.identity = identify(model, model.config.base_revision, model.fingerprint, self._stop, MAX_NEW_TOKENS)
        self._batch_tokens = 4096 if model.device.type == "cpu" else 32_768
        self.generator = scoring_twin(model.language_model)
        speed_up_linears(self.generator)
        # A model's own settings, such as a repetition penalty, would otherwise change its greedy answer.
        self.generator.generation_config = GenerationConfig(
            do_sample=False, max_new_tokens=MAX_NEW_TOKENS, eos_token_id=self._stop, pad_token_id=self._stop
        )

    def prepare(self, record: Record) -> Prompt:
        return self._prompt_encoder.encode(record, self.model.arrange(record))

    def answer(self, prepared: Sequence[Prompt]) -> list[Prediction]:
        predictions = {}
        for batch in self._batches(prepared):
            for index, tokens in zip(batch, self._generate([prepared[index] for index in batch]), strict=True):
                predictions[index] = self._read(prepared[index], tokens)
        return [predictions[index] for index in range(len(prepared))]

    def _batches(self, prompts: Sequence[Prompt]) -> Iterator[list[int]]:
        batch: list[int] = []
        for index in sorted(range(len(prompts)), key=lambda index: len(prompts[index])):
            padded = len(prompts[index]) * (len(batch) + 1)
            real = len(prompts[index]) + sum(len(prompts[member]) for member in batch)
            if batch and padded > min(self._batch_tokens, real * (1 + _MAX_PADDING)):
                yield batch
                batch = []
            batch.append(index)
        yield batch

    @torch.inference_mode()
    def _generate(self, prompts: Sequence[Prompt]) -> list[list[int]]:
        width, device = max(map(len, prompts)), self.model.device
        rows = [(self._stop,) * (width - len(prompt)) + prompt.tokens for prompt in prompts]
        mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
        output = self.generator.generate(
            torch.tensor(rows, device=device), attention_mask=torch.tensor(mask, device=device)
        )
        return output[:, width:].tolist()

    def _read(self, prompt: Prompt, tokens: list[int]) -> Prediction:
        stopped = self._stop in tokens
        output = self.model.tokenizer.decode(tokens[: tokens.index(self._stop)] if stopped else tokens)
        try:
            if not stopped:
                raise InvalidAnswerError(f"no stop within {MAX_NEW_TOKENS} tokens")
            code = extract_code(output, prompt.candidates)
        except InvalidAnswerError as error:
            return Prediction(output=output, strict=False, reason=str(error))
        return Prediction(prompt.candidates[CODES.index(code)].id, output=output, strict=output.strip() == code)
