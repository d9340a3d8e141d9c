"""From a record to its candidates' scores. With up to 50 candidates and no rotations, that is the paper's one prompt.

A ballot is one set of candidates, asked once for each rotation. More than 50 candidates make several ballots, and
then a final one among the best of each.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from torch import Tensor

from .prompts import Prompt, PromptEncoder
from .records import CODES, Candidate, InputError, Record
from .review import log_total

FINALISTS = 8
NONE_KEY = ""  # Where scores hold that of "none of these". No candidate has an empty id.

Ballot = list[Prompt]
Scores = dict[str, float]


@dataclass(frozen=True)
class Plan:
    """A record that has been checked and tokenised. `rounds` has the first ballots of each of its single choices."""

    record: Record
    rounds: list[tuple[Record, list[Ballot]]]

    @property
    def prompts(self) -> list[Prompt]:
        return [prompt for _, ballots in self.rounds for ballot in ballots for prompt in ballot]


@dataclass(frozen=True)
class Voting:
    encoder: PromptEncoder
    rotations: int

    def first_round(self, record: Record, arranged: tuple[Candidate, ...]) -> list[Ballot]:
        count = math.ceil(len(arranged) / len(CODES))
        cuts = [len(arranged) * number // count for number in range(count + 1)]
        return [self._ballot(record, arranged[cuts[number] : cuts[number + 1]]) for number in range(count)]

    def _ballot(self, record: Record, candidates: tuple[Candidate, ...]) -> Ballot:
        count = min(self.rotations, len(candidates))
        shifts = (len(candidates) * number // count for number in range(count))
        return [self.encoder.encode(record, candidates[shift:] + candidates[:shift]) for shift in shifts]

    def scores(
        self, rounds: Sequence[tuple[Record, list[Ballot]]], logits: Callable[[Sequence[Prompt]], Tensor]
    ) -> list[Scores]:
        """Each record's scores, in the order of the codes."""
        counted = iter(_count([ballot for _, ballots in rounds for ballot in ballots], logits))
        heats = [list(islice(counted, len(ballots))) for _, ballots in rounds]
        for scores in (scores for groups in heats if len(groups) > 1 for scores in groups):
            scores.pop(NONE_KEY, None)  # Only the final ballot has seen the best of all the candidates.
        finals = [
            self._ballot(record, _finalists(record, groups))
            for (record, _), groups in zip(rounds, heats, strict=True)
            if len(groups) > 1
        ]
        decided = iter(_count(finals, logits))
        return [_joined(groups, next(decided)) if len(groups) > 1 else groups[0] for groups in heats]


def _count(ballots: Sequence[Ballot], logits: Callable[[Sequence[Prompt]], Tensor]) -> list[Scores]:
    """Each candidate's mean logit over its ballot's rotations."""
    prompts = [prompt for ballot in ballots for prompt in ballot]
    rows = iter(logits(prompts).numpy() if prompts else ())
    results = []
    for ballot in ballots:
        scores = dict.fromkeys((candidate.id for candidate in ballot[0].candidates), 0.0)
        for prompt in ballot:
            row = next(rows).tolist()
            for candidate, logit in zip(prompt.candidates, row, strict=False):
                scores[candidate.id] += logit / len(ballot)
            if len(row) > len(CODES):
                scores[NONE_KEY] = scores.get(NONE_KEY, 0.0) + row[len(CODES)] / len(ballot)
        if not math.isfinite(sum(scores.values())):
            raise InputError("the model's scores are not finite. Use float32, or check the weights.")
        results.append(scores)
    return results


def _finalists(record: Record, groups: Sequence[Scores]) -> tuple[Candidate, ...]:
    places = math.ceil(FINALISTS / len(groups))
    best = {id_ for scores in groups for id_ in sorted(scores, key=scores.__getitem__, reverse=True)[:places]}
    by_id = {candidate.id: candidate for candidate in record.candidates}
    return tuple(by_id[id_] for scores in groups for id_ in scores if id_ in best)


def _joined(groups: Sequence[Scores], final: Scores) -> Scores:
    """A finalist keeps its final score. Any other candidate keeps its odds against the finalists of its own group."""
    joined: Scores = {}
    for scores in groups:
        own = [id_ for id_ in scores if id_ in final]
        shift = log_total([final[id_] for id_ in own]) - log_total([scores[id_] for id_ in own])
        joined |= {id_: final.get(id_, score + shift) for id_, score in scores.items()}
    return joined | final
