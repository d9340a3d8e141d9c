import json

from agrijev import cli


def test_the_benchmark_reuses_the_inventory_but_never_a_text(tiny_llama, tmp_path, capsys):
    output = tmp_path / "bench.json"
    assert (
        cli.main(
            [
                "bench",
                "--model",
                str(tiny_llama),
                "--texts",
                "2",
                "--repetitions",
                "2",
                "-o",
                str(output),
                "--device",
                "cpu",
            ]
        )
        == 0
    )
    tokens = {result["method"]: result["tokens"] for result in json.loads(output.read_text())["results"]}
    assert all(len(counts) == 4 and counts[:2] == counts[2:] for counts in tokens.values())
    assert tokens["paper, cold"] == tokens["the paper's method"]
    assert 30 < min(tokens["inventory-first, warm"]) < min(tokens["inventory-first, cold"]) / 8
    assert "27 candidates, batch 1, 2 warm-ups" in capsys.readouterr().out
