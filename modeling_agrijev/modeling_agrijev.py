"""The model that users hold: a chat language model, an optional LoRA adapter, a tokenizer and a layout."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor
from transformers import PreTrainedModel
from transformers.utils import ModelOutput

from .adapters import alters_base, load_adapter, unwrap
from .ballots import Plan, Voting
from .base_model import hub_revision, load_language_model, locate, pin
from .calibration import Calibration
from .checkpoint import load_tokenizer, read_checkpoint, read_config, write_checkpoint
from .configuration_agrijev import MAX_TOKENS, AgriJevConfig, check_rotations
from .dataset_records import with_own_candidates
from .decisions import conclude
from .engine import Engine, in_one_pass
from .hub_cache import commit_of
from .inventory import stored_order
from .languages import FILE as LANGUAGES_FILE
from .languages import LanguageIdentifier
from .layouts import LAYOUTS
from .network import Network
from .prompts import Prompt, PromptEncoder
from .records import CODES, Candidate, Decision, InputError, Record, Task, parse_candidates, show
from .review import Review, Screen
from .system_one import at, read_questions
from .twins import scoring_twin, twin
from .weights_digest import Digests, fingerprint
from .weights_history import History
from .weights_watch import Derived

_identifier = lru_cache(maxsize=2)(LanguageIdentifier)
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "proxies", "token")
_AUTO_OPTIONS = ("_commit_hash", "_from_auto", "adapter_kwargs", "name_or_path", "trust_remote_code", "use_safetensors")


@dataclass
class CandidateScoringOutput(ModelOutput):
    """`logits` is [record, code] in FP32, with -inf past a record's last candidate."""

    loss: Tensor | None = None
    logits: Tensor | None = None


class AgriJevForCandidateScoring(PreTrainedModel):
    """Gives each described candidate a probability, from one forward pass (paper, section 3.2).

    ```python
    model = AgriJevForCandidateScoring.from_base("HuggingFaceTB/SmolLM2-1.7B-Instruct")
    model.score("Orange pustules on the wheat.", "What is the problem?", ["plant disease", "insect pest"]).choice
    ```
    """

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
        self.eval()
        self._derived = Derived()
        self._history = History(config, self._digests(), self.dtype, not alters_base(language_model))

    @classmethod
    def from_base(
        cls,
        name: str | Path,
        *,
        layout: str = "paper",
        adapter: str | Path | None = None,
        revision: str | None = None,
        device: Any = None,
        dtype: Any = None,
        **hub: Any,
    ) -> Self:
        """Wrap a chat model from the Hub or a folder, with a PEFT LoRA `adapter` if one is given."""
        name, revision = pin(name, revision, **hub)
        config = AgriJevConfig(base_model=name, base_revision=revision, layout=layout, has_adapter=bool(adapter))
        tokenizer = load_tokenizer(name, revision=hub_revision(revision), **hub)
        language_model = load_language_model(name, device, dtype, revision=hub_revision(revision), **hub)
        if adapter:
            load_adapter(language_model, adapter, **hub)
        return cls(config, language_model, tokenizer)

    @classmethod
    def from_pretrained(cls, name: Any, *, config: Any = None, base: Any = None, **options: Any) -> Self:  # type: ignore[override]
        """Load a checkpoint. Takes `device`, `dtype`, the usual Hub options, and `base` for a base that has moved."""
        hub = {key: options.pop(key) for key in _HUB_OPTIONS if key in options}
        location: dict[str, Any] = {key: options.pop(key) for key in ("revision", "subfolder") if key in options}
        device = options.pop("device", options.pop("device_map", None))
        dtype = options.pop("dtype", options.pop("torch_dtype", None))
        if unknown := options.keys() - _AUTO_OPTIONS:
            raise TypeError(f"from_pretrained() does not take {sorted(unknown)}")
        config_file = locate(name, "config.json", **hub, **location)
        if (stored := read_config(config_file)) is None:
            raise InputError(f"{name} is not an AgriJev checkpoint. Wrap a plain chat model with from_base.")
        if not Path(name).is_dir():  # Every file comes from one commit, even if the branch moves meanwhile.
            location["revision"] = commit_of(config_file)
        if config is not None and config.layout != stored.layout:
            raise InputError(f"{name} was made for the layout {stored.layout!r}. Leave the layout out.")
        if base:
            stored.base_model = str(Path(base).resolve()) if Path(base).is_dir() else base
        return cls(stored, *read_checkpoint(name, stored, device, dtype, location, hub))

    def save_pretrained(  # type: ignore[override]
        self,
        folder: str | Path,
        *,
        merged: bool = False,
        adapter_dtype: torch.dtype = torch.float32,
        files: Mapping[str, bytes] | None = None,
        state_dict: None = None,  # transformers' Trainer passes it.
    ) -> None:
        """Write a light checkpoint that names its base or, if `merged`, one that holds every weight.

        `files`, such as a README.md, appear in the folder together with the rest.
        """
        if state_dict is not None:
            raise InputError("save_pretrained writes the model's own weights. Load the state_dict into it first.")
        if Digests.of(self._plain) != self._digests():  # A write through `.data` that the watch's samples missed.
            self._derived.clear()
        self._history.check_calibration(self.config, self._digests)
        config, changed = copy.deepcopy(self.config), self._history.base_changed(self._digests())
        if changed and self.dtype == torch.float32:
            config.dtype = self.dtype  # Loading in BF16 would round small updates away.
        parts = config, self._plain, self.tokenizer
        write_checkpoint(Path(folder), *parts, merged or changed, adapter_dtype, self.files | dict(files or {}))

    def push_to_hub(self, *args: Any, **options: Any) -> Any:
        raise InputError("save the model and use `agrijev publish`, which checks it, and keeps it private by default.")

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

    def bind(self, inventory: Sequence[Candidate] | None, task: Task | None = None) -> None:
        """Remember `task`, and fix each candidate's code in the order of `inventory`. None frees the codes."""
        self.inventory = tuple(inventory) if inventory else None
        self.config.inventory = [asdict(candidate) for candidate in inventory] if inventory else None
        self.task, self.config.task_fields = task, task.to_dict() if task else None
        if inventory:
            self.config.rotations = 1

    @property
    def may_flag(self) -> bool:
        """Whether a decision of this model, on a text that is not blank, can need review."""
        return bool(self.config.scripts or self.config.review) or self.calibration.threshold is not None

    @property
    def screen(self) -> Screen:
        """The model's own rules for flagging a text."""
        rules = Review.parse(self.config.review)
        identifier = None if rules.languages is None else _identifier(self.files[LANGUAGES_FILE])
        return Screen(rules, self.config.scripts, identifier)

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

    def encode(self, record: Record | Mapping[str, Any]) -> Prompt:
        """The one prompt of a single choice among up to 50 candidates. Raises `InputError` if it does not fit."""
        record = self._parse(record)
        if record.multi_label:
            raise InputError("a multi-label record has one prompt for each candidate. Use its single_choices().")
        return self.encoder.encode(record, self.arrange(record))

    def arrange(self, record: Record) -> tuple[Candidate, ...]:
        """The record's candidates in the order of their codes."""
        if self.inventory is None:
            return self.encoder.layout.arrange(record)
        return stored_order(record.candidates, self.inventory)

    def _parse(self, record: Any) -> Record:
        # A Record of the installed package is not an instance of a checkpoint's own copy of the class.
        if type(record).__name__ == "Record":
            return record
        own = self.task and isinstance(record, Mapping) and record.get("candidates") is not None
        return Record.parse(
            record, replace(self.task, ordered=False, multi_label=False, named=()) if own else self.task
        )

    def score(
        self,
        state: str,
        question: str | None = None,
        candidates: Any = None,
        ordered: bool | None = None,
        multi_label: bool | None = None,
    ) -> Decision:
        """Decide one text. A checkpoint that was tuned on one task needs only `state`."""
        fields = {"question": question, "candidates": candidates, "ordered": ordered, "multi_label": multi_label}
        return self.decide([self.plan({"state": state} | fields)])[0]

    def score_records(self, records: Iterable[Record | Mapping[str, Any]]) -> list[Decision]:
        """Decide dicts, `Record`s or a `Dataset`, in input order. Every record is checked before any is scored."""
        if isinstance(records, Mapping | str):
            raise InputError(f"score_records takes a list of records, not {show(records)}. Put it in a list.")
        plans = []
        for index, record in enumerate(with_own_candidates(records)):
            try:
                plans.append(self.plan(record))
            except InputError as error:
                name = f" (id {show(record['id'])})" if isinstance(record, Mapping) and "id" in record else ""
                raise InputError(f"records[{index}]{name}: {error}") from None
        return self.decide(plans)

    def system_one(self, state: Any, questions: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
        """Jev's answers, by question id, to its `choice`, `score` and `noul` questions about one state.

        ```python
        model.system_one("The calves will not drink.", {"vet": {"type": "noul", "instructions": "Is a vet needed?"}})
        ```
        """
        asked, plans = read_questions(state, questions), []
        for id_, question in asked.items():
            with at("questions", id_):
                plans.append(self.plan(question.record))
        return {id_: asked[id_].answer(decision) for id_, decision in zip(asked, self.decide(plans), strict=True)}

    def plan(self, record: Record | Mapping[str, Any]) -> Plan:
        """Check and tokenise a record for `decide`. Raises `InputError` if it cannot be scored whole."""
        record, voting = self._parse(record), Voting(self.encoder, self.rotations)
        return Plan(record, [(one, voting.first_round(one, self.arrange(one))) for one in record.single_choices()])

    def decide(self, plans: Sequence[Plan]) -> list[Decision]:
        """Score the records that `plan` has prepared."""
        rounds = [each for plan in plans for each in plan.rounds]
        voting, engine, screen = Voting(self.encoder, self.rotations), self.engine, self.screen
        calibration = Calibration.parse(self.config.calibration)  # `engine` has just checked it.
        one_text = all(plan.record.state == plans[0].record.state for plan in plans)
        scores = iter(voting.scores(rounds, partial(engine.logits, repeatable=one_text)))
        return [conclude(plan, [next(scores) for _ in plan.rounds], calibration, screen) for plan in plans]

    def get_input_embeddings(self) -> Any:
        return self.language_model.get_input_embeddings()

    def get_output_embeddings(self) -> Any:
        return self.language_model.get_output_embeddings()

    @classmethod
    def can_generate(cls) -> bool:
        return False

    def prepare_inputs_for_generation(self, *_: Any, **__: Any) -> Any:
        """PEFT looks for this method if an adapter's task type is CAUSAL_LM."""
        raise InputError("this model scores candidates and writes no text. Use its language_model.")

    def collate(self, records: Iterable[Record | Mapping[str, Any]]) -> dict[str, Tensor]:
        """The arguments of `forward` for these records, with `labels` if they all have `gold`."""
        parsed = [self._parse(record) for record in with_own_candidates(records)]
        prompts = [self.encode(record) for record in parsed]
        rows = [torch.tensor(prompt.tokens) for prompt in prompts]
        batch = {
            "input_ids": torch.nn.utils.rnn.pad_sequence(rows, batch_first=True),
            "attention_mask": torch.nn.utils.rnn.pad_sequence(list(map(torch.ones_like, rows)), batch_first=True),
            "candidate_counts": torch.tensor([len(prompt.candidates) for prompt in prompts]),
        }
        if all(record.gold is not None for record in parsed):
            batch["labels"] = torch.tensor([p.code_of(r.gold) for r, p in zip(parsed, prompts, strict=True)])
        return batch

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        candidate_counts: Tensor | None = None,
        labels: Tensor | None = None,
    ) -> CandidateScoringOutput:
        """Candidate logits and, given each gold code's index, the mean candidate-set loss (paper, equation 2).

        Rows may be padded on either side. Their shared prefixes are computed once, gradients included.
        """
        real = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        prompts = [Prompt((tuple(row[keep].tolist()),)) for row, keep in zip(input_ids, real.bool(), strict=True)]
        logits = self.next_token_logits(prompts)
        if candidate_counts is not None:
            logits = keep_candidates(logits, candidate_counts)
        loss = None if labels is None else torch.nn.functional.cross_entropy(logits, labels.to(logits.device))
        return CandidateScoringOutput(loss=loss, logits=logits)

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


def keep_candidates(logits: Tensor, counts: Tensor) -> Tensor:
    """Code logits with -inf past each record's own candidates. They end at the largest count, or at "none"."""
    if not 1 <= counts.min() <= counts.max() <= len(CODES):
        raise InputError(f"candidate counts must be from 1 to {len(CODES)}, and are {show(counts.tolist())}.")
    codes = torch.arange(logits.shape[1] if logits.shape[1] > len(CODES) else int(counts.max()), device=counts.device)
    unused = (codes >= counts[:, None]) & (codes < len(CODES))
    return logits[:, : unused.shape[1]].masked_fill(unused.to(logits.device), -torch.inf)
