"""Which records make each update, and in what order their candidates stand. All objectives share this plan."""

import random
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from agrijev.modeling_agrijev.layouts import text_comes_first
from agrijev.modeling_agrijev.prompts import Prompt
from agrijev.modeling_agrijev.records import Record
from agrijev.training.recipe import Recipe


def plan_updates(records: Sequence[Record], recipe: Recipe) -> list[list[Record]]:
    """Every record once an epoch. Bundles that share a prefix are never split between updates."""
    rng = random.Random(recipe.seed)
    updates: list[list[Record]] = []
    for _ in range(recipe.epochs):
        updates.append([])
        for bundle in _bundles(records, recipe, rng):
            if updates[-1] and len(updates[-1]) + len(bundle) / 2 > recipe.batch_size:
                updates.append([])
            updates[-1] += bundle
    return updates[: recipe.max_updates]


def _bundles(records: Sequence[Record], recipe: Recipe, rng: random.Random) -> list[list[Record]]:
    alike: dict[Hashable, list[Record]] = defaultdict(list)
    for record in rng.sample(records, len(records)):
        by_text = recipe.layout == "paper" or text_comes_first(record)
        alike[record.state if by_text else record.candidates].append(record)
    bundles = []
    for members in alike.values():
        # A longer inventory costs more to read, so more records share it.
        size = max(recipe.records_per_prefix, len(members[0].candidates)) if recipe.records_per_prefix > 1 else 1
        count = max(1, round(len(members) / size))
        for number in range(count):
            seed = rng.random()  # One order for the bundle, or its records would share no prefix.
            bundles.append([_shuffled(record, recipe, seed) for record in members[number::count]])
    rng.shuffle(bundles)
    return bundles


def _shuffled(record: Record, recipe: Recipe, seed: float) -> Record:
    """`gold` is a candidate's id, so it follows its candidate."""
    if recipe.shuffle_candidates == "none" or (record.ordered and recipe.shuffle_candidates == "unordered"):
        return record
    order = random.Random(seed).sample(record.candidates, len(record.candidates))
    return replace(record, candidates=tuple(order), ordered=True)


def micro_batches(prompts: Sequence[Prompt], recipe: Recipe) -> Iterator[slice]:
    """Runs of prompts that fit in memory together. The first one's tokens, and any shared with it, are free."""
    start, tokens = 0, 0
    for index in range(1, len(prompts)):
        pieces, before = prompts[index].pieces, prompts[index - 1].pieces
        shared = next((n for n, (a, b) in enumerate(zip(pieces, before, strict=False)) if a != b), len(pieces))
        tokens += sum(map(len, pieces[shared:]))
        if index - start >= recipe.micro_batch_size or tokens > recipe.micro_batch_tokens:
            yield slice(start, index)
            start, tokens = index, 0
    if prompts:
        yield slice(start, len(prompts))
