"""What the benchmark counts and reports. No test depends on how long anything takes."""

import json
import re
import sys
import weakref
from importlib.util import find_spec

import pytest

from agrijev import cli
from agrijev.bench import processes, workloads
from agrijev.bench.table import growth, table
from agrijev.bench.timing import Timings
from agrijev.modeling_agrijev import engine

IN_PROCESS = ["--method", "plain", "generation", "pipeline", "anyjev", "python"]


@pytest.fixture
def bench(tiny_llama, tmp_path):
    def run(*options):
        output = tmp_path / "bench.json"
        once = [] if any(option.startswith("--repetitions") for option in options) else ["--repetitions=1"]
        assert cli.main(["bench", "--model", str(tiny_llama), *once, "-o", str(output), *options]) == 0
        return {(each["workload"], each["method"]): each for each in json.loads(output.read_text())["results"]}

    return run


def test_the_benchmark_reuses_the_inventory_but_never_a_text(bench, capsys):
    results = bench("--texts=2", "--repetitions=2", "--method", "plain", "python")
    tokens = {method: result["tokens"] for (_, method), result in results.items()}
    assert all(len(counts) == 4 and counts[:2] == counts[2:] for counts in tokens.values())
    assert tokens["paper, cold"] == tokens["the paper's method"]
    assert 30 < min(tokens["inventory-first, warm"]) < min(tokens["inventory-first, cold"]) / 8
    assert "27 candidates, batch 1, 2 warm-ups" in capsys.readouterr().out


def test_each_workload_runs_beside_its_rivals(bench, monkeypatch):
    monkeypatch.setattr(workloads, "LONG_TOKENS", 1500)
    monkeypatch.setattr(workloads, "REPORT_TOKENS", 1200)  # The tiny tokenizer has about one token for each byte.
    names = ["table", "exam", "questions", "long", "training"]
    results = bench("--workload", *names, "--rows=20", "--texts=3", "--sample=2", *IN_PROCESS)
    for name, rows in [
        ("small table", 2),
        ("table", 20),
        ("exam", 3),
        ("questions", 20),
        ("long", 1),
        ("training", 16),
    ]:
        assert results[name, "Python"]["decisions"] == [rows]
    rivals = ["the paper's method", "the paper's generation"]
    rivals += ["AnyJev"] * bool(find_spec("anyjev")) + ['pipeline("decision")'] * bool(
        find_spec("transformers.decision")
    )
    for rival in rivals:
        assert results["questions", rival]["decisions"] == [2]
        assert results["questions", rival]["tokens"][0] > workloads.REPORT_TOKENS
    assert results["questions", "Python"]["tokens"][0] < workloads.REPORT_TOKENS / 4
    assert results["training", "Python"]["tokens"][0] < results["training", "the paper's method"]["tokens"][0] / 4
    assert len(results["table", "Python"]["floor"]) == 1


def test_the_command_the_server_and_a_program_start_in_their_own_processes(bench):
    results = bench("--workload", "start-up", "--method", "python", "command", "server")
    assert [(len(each["seconds"]), len(each["first_call"]), each["not_run"]) for each in results.values()] == [
        (1, 1, None),
        (1, 0, None),
        (1, 0, None),
    ]
    assert min(each["peak_bytes"] for each in results.values()) > 1e8


def test_one_packed_copy_is_held_and_let_go_before_the_server_starts(bench, monkeypatch):
    packed, alive = [], []
    monkeypatch.setattr(engine, "pack_linears", lambda model: packed.append(weakref.ref(next(model.parameters()))))
    monkeypatch.setattr(processes.Server, "_start", lambda _: alive.extend(each() is not None for each in packed))
    monkeypatch.setattr(processes.Server, "run", lambda *_: {})
    bench("--texts=1")
    assert alive == [False]


def test_what_cannot_run_is_named(bench, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "anyjev.tacit", None)
    bench("--workload", "exam", "long", "--texts=1", "--method", "anyjev", "python")
    printed = capsys.readouterr().out
    assert "Not run: AnyJev: this needs anyjev" in printed
    assert "Not run: long:" in printed and "limit is 4,096 tokens" in printed


def test_ratios_are_against_the_paper_and_the_faster_peer():
    def timed(key, seconds, rows=1, peak=10**9):
        return Timings("any", key, key, [rows], seconds, peak_bytes=peak)

    results = [timed("plain", [6, 9, 5]), timed("pipeline", [4]), timed("anyjev", [3]), timed("python", [0.25])]
    header, *_, last = table(results).splitlines()
    row = [last[slice(*column.span())].strip() for column in re.finditer(r" *\S+( \S+)*", header)]
    assert row == ["python", "1", "250", "", "1.0", "24.00", "12.00"]
    grown = growth([timed("python", [0.2], 10)], [timed("python", [0.21], 100, 11 * 10**8)])
    assert grown == "python: 10 times the rows took 10.5 times as long, and 1.10 times the memory."
