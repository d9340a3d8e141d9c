"""The runner's shares for several processes, and the progress that it shows."""

import io
import sys

import pytest

from agrijev import Task
from agrijev.files.labelled import Example
from agrijev.runner import progress
from agrijev.runner.runner import Runner

TASK = Task.parse({"question": "Q?", "candidates": ["a", "b"]})
ROWS = [Example("", TASK.record(f"{n}" + "x" * (n * 37 % 500)), "", "") for n in range(40)]


class Neighbours:
    """Answers each record with every text of its chunk."""

    def __init__(self):
        self.planned = []

    def plan(self, record):
        self.planned.append(record.state)
        return record.state

    def decide(self, plans):
        return [plans] * len(plans)


@pytest.mark.parametrize("processes", [2, 3, 50])
def test_processes_share_out_the_chunks_of_one_and_plan_only_their_own(processes):
    alone = list(Runner(Neighbours(), characters=1500).chunks(ROWS))
    assert 5 < len(alone) < 20 and [row for chunk in alone for row, _ in chunk] == ROWS
    for process in range(processes):
        share = list(Runner(scorer := Neighbours(), characters=1500).chunks(ROWS, process, processes))
        assert share == alone[process::processes]
        assert scorer.planned == [row.record.state for chunk in share for row, _ in chunk]


@pytest.mark.parametrize(("terminal", "count"), [(True, "3/9"), (False, "3 of 9 updates")])
@pytest.mark.parametrize("shown", [True, False])
def test_a_terminal_gets_a_bar_and_a_log_gets_lines(monkeypatch, terminal, count, shown):
    monkeypatch.setattr(sys, "stderr", errors := io.StringIO())
    monkeypatch.setattr(errors, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "_LOG_SECONDS", 0)
    with progress.progress(9, shown, "Training", "updates", start=1) as advance:
        advance(2, "loss 0.7")
        advance(3, "loss 0.5")
    assert [words in errors.getvalue() for words in ("Training", count, "loss 0.5")] == [shown] * 3
