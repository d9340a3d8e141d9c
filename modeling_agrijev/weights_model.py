"""A language model with its tokenizer, and what follows from its present weights: engine, calibration, fingerprint."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Self

import torch
from torch import Tensor
from transformers import PreTrainedModel

from .calibration import Calibration
from .checkpoint_adapters import alters_base, unwrap
from .configuration_agrijev import MAX_TOKENS, AgriJevConfig, check_rotations
from .engine import Engine, in_one_pass
from .engine_network import Network
from .engine_twins import scoring_twin, twin
from .layouts import LAYOUTS
from .prompts import Prompt, PromptEncoder
from .records import InputError, parse_candidates
from .weights_digest import Digests, fingerprint
from .weights_history import History
from .weights_watch import Derived


class TrackedModel(PreTrainedModel):
    """The part of `AgriJevForCandidateScoring` that holds its state. Anything may change its weights at any time."""

    config_class = AgriJevConfig
    config: AgriJevConfig
    base_model_prefix = "language_model"
    supports_gradient_checkpointing = True
    _supports_sdpa = True

    def __init__(
        self, config: AgriJevConfig, language_model: Any, tokenizer: Any, files: Mapping[str, bytes] | None = None
    ) -> None:
        super().__init__(config)
        self.post_init()  # Before the language model is attached, so that its weights are never initialised again.
        self.language_model, self.tokenizer = language_model, tokenizer
        context = getattr(language_model.config.get_text_config(), "max_position_embeddings", None) or MAX_TOKENS
        self._encoder = PromptEncoder(tokenizer, LAYOUTS[config.layout], min(MAX_TOKENS, context))
        self.inventory = parse_candidates(config.inventory) if config.inventory else None
        self.task = config.task
        self.files = dict(files or {})  # What a checkpoint carries beside its weights: see checkpoint.CARRIED.
        # PEFT reads this if an adapter's task type is CAUSAL_LM. As a method, it would make this a generating model.
        self.prepare_inputs_for_generation = None
        self.eval()
        self._derived = Derived()
        self._history = History(config, self._digests(), self.dtype, not alters_base(language_model))

    @property
    def calibration(self) -> Calibration:
        """The calibration of the present weights. Set it to the fields of one that was fitted on them, or None."""
        self._history.check_calibration(self.config, self._digests)
        return Calibration.parse(self.config.calibration)

    @calibration.setter
    def calibration(self, fields: dict[str, Any] | None) -> None:
        Calibration.parse(fields)
        self.config.calibration = fields
        self._history.adopt(self.config, self._digests)

    @property
    def encoder(self) -> PromptEncoder:
        """What builds the prompts, for the present tokenizer, chat template and layout."""
        last, layout = self._encoder, LAYOUTS[self.config.layout]
        same = last.tokenizer is self.tokenizer and last.template == self.tokenizer.chat_template
        if not same or last.layout is not layout:
            self._encoder = PromptEncoder(self.tokenizer, layout, last.max_tokens)
            self._derived.clear()
        return self._encoder

    @property
    def rotations(self) -> int:
        """Over how many rotations of the candidates the scores are averaged. It can be set."""
        return self.config.rotations

    @rotations.setter
    def rotations(self, count: int) -> None:
        check_rotations(count)
        if count > 1 and self.inventory:
            raise InputError("this checkpoint has learnt one code for each candidate. Leave the rotations out.")
        if count != self.rotations and self.calibration.threshold is not None:
            raise InputError(f"this checkpoint's threshold holds for {self.rotations} rotations. Calibrate it again.")
        self.config.rotations = count

    @property
    def fingerprint(self) -> str:
        """A hash of all that decides the answers: weights, tokenizer, layout, calibration, review rules and dtype."""
        return self.fingerprint_in(self.dtype)

    def fingerprint_in(self, dtype: torch.dtype) -> str:
        """The fingerprint that this model would have if it were loaded in `dtype`."""
        self._history.check_calibration(self.config, self._digests)
        digests = self._digests()
        changed_base = digests.base if self._history.base_changed(digests) else None
        return fingerprint(self, self._plain.config, changed_base, digests.adapter, dtype)

    def next_token_logits(self, prompts: Sequence[Prompt], vocabulary: bool = False) -> Tensor:
        """Differentiable logits after each prompt: of the 50 codes, or of the whole `vocabulary`."""
        self._history.note_calibration(self.config, self._digests)
        model, rows = self._plain, None if vocabulary else self.encoder.code_ids
        network = self._derived.of_structure(model, f"{vocabulary=}", lambda: Network(twin(model), rows))
        return in_one_pass(network, prompts)

    @property
    def engine(self) -> Engine:
        """The inference engine. It is built again when the weights have changed."""
        model, rows, derived = self._plain, self.encoder.code_ids, self._derived
        with derived.lock:
            engine = derived.of_values(model, "engine", lambda: Engine(Network(scoring_twin(model), rows)))
            self._history.check_calibration(
                self.config, lambda: derived.as_last_seen("digests", partial(Digests.of, model))
            )
        return engine

    @property
    def _plain(self) -> Any:
        return unwrap(self.language_model)

    def _digests(self) -> Digests:
        return self._derived.of_values(self._plain, "digests", partial(Digests.of, self._plain))

    def _apply(self, fn: Any, recurse: bool = True) -> Self:
        """Move or cast the weights, which does not count as a change to them."""
        self._history.note_calibration(self.config, self._digests)
        before = self._digests()
        self._derived.clear()
        super()._apply(fn, recurse)
        if self.device.type != "meta":
            self._history.note_cast(before, self._digests(), self.dtype)
        return self

    def get_input_embeddings(self) -> Any:
        return self.language_model.get_input_embeddings()

    def get_output_embeddings(self) -> Any:
        return self.language_model.get_output_embeddings()
