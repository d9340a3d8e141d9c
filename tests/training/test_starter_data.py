import runpy

from agrijev.hub_datasets.text import key


def test_the_unseen_tasks_share_no_text_with_training_and_only_the_documented_inventories(repository):
    read_tasks = runpy.run_path(repository / "starter_data/task_files.py")["read_tasks"]
    train, test = (
        [record for path in (repository / folder).glob("*.yaml") for _, task in read_tasks(path) for record in task]
        for folder in ("starter_data/tasks", "benchmarks/unseen_tasks")
    )
    assert len(test) == 270 and len(train) > 1000
    assert not {key(record.state) for record in train} & {key(record.state) for record in test}
    inventories = [{frozenset(c.name for c in r.candidates) for r in part} for part in (train, test)]
    assert inventories[0] & inventories[1] == {frozenset({"yes", "no"}), frozenset({"apples", "cherries", "pears"})}
