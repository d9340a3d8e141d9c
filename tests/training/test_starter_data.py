import random
import sys

import pytest
import yaml

from agrijev import Task
from agrijev.model_cards import starter_facts
from agrijev.models.seen_texts import text_key


@pytest.fixture(autouse=True)
def importable(repository, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(repository)])


def test_the_unseen_tasks_share_no_text_with_training_and_only_the_documented_inventories(repository):
    from starter_data.task_files import read_tasks

    train, test = (
        [r for path in (repository / folder).glob("*.yaml") for task in read_tasks(path) for r in task.records]
        for folder in ("starter_data/tasks", "benchmarks/unseen_tasks")
    )
    assert len(test) > 1000 and len(train) > 20_000
    assert not {text_key(record.state) for record in train} & {text_key(record.state) for record in test}
    inventories = [{frozenset(c.name for c in r.candidates) for r in part} for part in (train, test)]
    assert inventories[0] & inventories[1] == {frozenset({"yes", "no"}), frozenset({"apples", "cherries", "pears"})}


@pytest.mark.parametrize("seed", range(20))
def test_an_episode_keeps_each_texts_meaning(seed):
    from starter_data import episodes

    task = Task.parse({"question": "What?", "candidates": [f"kind_{n}" for n in range(12)]})
    pool, rng = [task.record(f"{n} kind_{n % 12}", f"kind_{n % 12}") for n in range(120)], random.Random(seed)
    drawn = episodes.reworded(episodes.draw_choices(pool, True, rng), 0.5, rng)
    assert len(pool) + len(drawn) == 120 and len({record.candidates for record in drawn}) == 1
    for record in drawn:
        label, ids = record.state.split()[1], [candidate.id for candidate in record.candidates]
        assert record.gold == (label if label in ids else "other" if "other" in ids else "none")


def test_the_cards_credit_every_public_source_with_its_commit(repository):
    credits = str(starter_facts())
    for source in yaml.safe_load((repository / "starter_data/sources.yaml").read_bytes()):
        assert source["commit"] in credits and source["repository"] in credits
