"""The model that users hold. This file takes records to decisions, or to a loss.

Its base classes load and save it (`checkpoint_model.py`), and follow its weights (`weights_model.py`).
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache, partial
from typing import Any

import torch
from torch import Tensor
from transformers.utils import ModelOutput

from .ballots import Plan, Voting
from .calibration import Calibration
from .checkpoint_model import StoredModel
from .dataset_records import with_own_candidates
from .decisions import conclude
from .inventory import stored_order
from .languages import FILE as LANGUAGES_FILE
from .languages import LanguageIdentifier
from .prompts import Prompt
from .records import CODES, Candidate, Decision, InputError, Record, Task, show
from .review import Review, Screen
from .system_one import at, read_questions

_identifier = lru_cache(maxsize=2)(LanguageIdentifier)


@dataclass
class CandidateScoringOutput(ModelOutput):
    """`logits` is [record, code] in FP32, with -inf past a record's last candidate."""

    loss: Tensor | None = None
    logits: Tensor | None = None


class AgriJevForCandidateScoring(StoredModel):
    """Gives each described candidate a probability, from one forward pass (paper, section 3.2).

    ```python
    model = AgriJevForCandidateScoring.from_base("HuggingFaceTB/SmolLM2-1.7B-Instruct")
    model.score("Orange pustules on the wheat.", "What is the problem?", ["plant disease", "insect pest"]).choice
    ```
    """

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
        if self.task and isinstance(record, Mapping) and record.get("candidates") is not None:
            return Record.parse(record, Task(self.task.question))  # Other candidates have their own flags.
        return Record.parse(record, self.task)

    def score(
        self,
        state: str,
        question: str | None = None,
        candidates: Any = None,
        ordered: bool | None = None,
        multi_label: bool | None = None,
    ) -> Decision:
        """Decide one text. A checkpoint that was tuned on one task needs only `state`.

        Args:
            state: The text.
            question: What to decide.
            candidates: A list of names or of `{id, name, definition}`, or a mapping of name to definition.
            ordered: Keep the candidates' order, as for levels.
            multi_label: Several candidates may apply.

        ```python
        model.score("Aphids on the beans.", "What is the problem?", ["pest", "water"]).choice
        ```
        """
        fields = {"question": question, "candidates": candidates, "ordered": ordered, "multi_label": multi_label}
        return self.decide([self.plan({"state": state} | fields)])[0]

    def score_records(self, records: Iterable[Record | Mapping[str, Any]]) -> list[Decision]:
        """Decide dicts, `Record`s or a `Dataset`, in input order. Every record is checked before any is scored.

        ```python
        model.score_records([{"state": text, "question": "Sprayed?", "candidates": ["yes", "no"]} for text in texts])
        ```
        """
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

    def system_one(self, state: Any, questions: Mapping[str, Any] | None = None) -> dict[str, dict[str, Any]]:
        """Jev's answers, by question id, to its `choice`, `score` and `noul` questions about one state.

        ```python
        model.system_one("The calves will not drink.", {"vet": {"type": "noul", "instructions": "Is a vet needed?"}})
        ```
        """
        asked, plans = read_questions(state, questions, self.task), []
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

    def collate(self, records: Iterable[Record | Mapping[str, Any]]) -> dict[str, Tensor]:
        """Return the arguments of `forward` for these records, with `labels` if they all have `gold`.

        ```python
        Trainer(model, TrainingArguments(remove_unused_columns=False), model.collate, train_dataset=records).train()
        ```
        """
        records = list(with_own_candidates(records))
        if {} in records:
            raise InputError("a record is empty. With Trainer, set remove_unused_columns=False, or it empties them.")
        parsed = [self._parse(record) for record in records]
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
        *,
        inputs_embeds: None = None,  # PEFT's task types pass these four.
        output_attentions: None = None,
        output_hidden_states: None = None,
        return_dict: bool | None = None,
    ) -> CandidateScoringOutput:
        """Candidate logits and, given each gold code's index, the mean candidate-set loss (paper, equation 2).

        Rows may be padded on either side. Their shared prefixes are computed once, gradients included.
        """
        if inputs_embeds is not None or output_attentions or output_hidden_states:
            raise InputError("this model takes tokens and gives logits. For anything else, call its language_model.")
        real = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        prompts = [Prompt((tuple(row[keep].tolist()),)) for row, keep in zip(input_ids, real.bool(), strict=True)]
        if candidate_counts is None and not all(map(self.encoder.wrote, prompts)):
            raise InputError(
                "these tokens are not AgriJev's prompts. Make them with `collate`, or call `score`. For a pipeline, "
                "give it the checkpoint's name or folder, with trust_remote_code=True."
            )
        logits = self.next_token_logits(prompts)
        if labels is not None and self.training and torch.is_grad_enabled() and not logits.requires_grad:
            raise InputError("every weight is frozen. Add an adapter, or call model.requires_grad_(True).")
        if labels is None or not (labels == len(CODES)).any():  # "None of these" competes only where it is taught.
            logits = logits[:, : len(CODES)]
        if candidate_counts is not None:
            logits = keep_candidates(logits, candidate_counts)
        loss = None if labels is None else torch.nn.functional.cross_entropy(logits, labels.to(logits.device))
        return CandidateScoringOutput(loss=loss, logits=logits)


def keep_candidates(logits: Tensor, counts: Tensor) -> Tensor:
    """Code logits with -inf past each record's own candidates. They end at the largest count, or at "none"."""
    if not 1 <= counts.min() <= counts.max() <= len(CODES):
        raise InputError(f"candidate counts must be from 1 to {len(CODES)}, and are {show(counts.tolist())}.")
    codes = torch.arange(logits.shape[1] if logits.shape[1] > len(CODES) else int(counts.max()), device=counts.device)
    unused = (codes >= counts[:, None]) & (codes < len(CODES))
    return logits[:, : unused.shape[1]].masked_fill(unused.to(logits.device), -torch.inf)
