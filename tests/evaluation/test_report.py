import json
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from agrijev import Task, cli
from agrijev.evaluation import running
from agrijev.evaluation.run_folder import Run
from agrijev.evaluation.views import LoadedView
from agrijev.files.labelled import Example
from agrijev.report import tables
from agrijev.report.comparison import Comparison
from agrijev.systems.system import Prediction, Settings, System

HOSTILE = "<script>document.title='run'</script> 稻瘟病 $x^$ |"
TASK = Task.parse({"question": "Q?", "candidates": ["a", HOSTILE]})
ITEMS = [Example("", TASK.record(f"{n} {HOSTILE}", "a" if n % 4 else HOSTILE), str(n), "", str(n)) for n in range(40)]
VIEWS = [LoadedView.of(name, ITEMS, "complete") for name in ("crop", "dew_logiq", "agriner")]


class Fixed(System):
    def __init__(self, settings):
        self.kind, self.hardware = settings.model, "a test"
        self.identity = {"revision": "r", "parameters": 10**8, "fingerprint": self.kind}

    def prepare(self, record):
        return record

    def answer(self, records):
        said = [record.gold if self.kind == "oracle" else "a" for record in records]
        shares = [{c.id: 0.8 if c.id == choice else 0.2 for c in TASK.candidates} for choice in said]
        return list(map(Prediction, said, shares))


@pytest.fixture(autouse=True)
def runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(running, "open_system", Fixed)
    timed, samples = running.latency_workload(VIEWS, 3), [view.sample(20, 13) for view in VIEWS]
    running.run_system(Settings("scoring", "oracle", device="cpu"), VIEWS, Path("oracle"), timed=timed)
    running.run_system(Settings("scoring", "constant", device="cpu"), samples, Path("constant"), HOSTILE, timed)


def test_systems_are_compared_on_the_records_that_they_share():
    comparison = Comparison([Run.read("oracle"), Run.read("constant")])
    majority = sum(item.record.gold == "a" for item in VIEWS[0].sample(20, 13).items) / 20
    accuracy, larger, differences = tables.main_tables(comparison)
    assert [(cell.text, cell.detail) for cell in accuracy.rows[0][:2]] == [("crop", ""), ("20", "sample of 40")]
    assert [cell.text for cell in accuracy.rows[0][2:4]] == ["100.0", f"{100 * majority:.1f}"]
    assert accuracy.rows[0][accuracy.header.index("Majority")].text == "75.0"
    assert accuracy.rows[0][-1] == tables.Cell("91.10", "AgriJev-9B") and accuracy.header[-1] == "The paper's"
    assert accuracy.rows[-1][0].text == "Mean of 3 views, 3 sampled" and "not imputed: agrieval" in accuracy.note
    assert differences.rows[-1][2].text == f"−{100 - 100 * majority:.1f}" and differences.rows[-1][2].strong
    assert [[cell.text for cell in row[1:3]] for row in larger.rows] == [["oracle", "40"]] * 3


def test_the_page_needs_nothing_else_and_shows_text_as_text(browser):
    assert cli.main(["report", "oracle", "constant", "-o", "report.html", "--figures", "figures"]) == 0
    page, requested = browser.new_page(), []
    page.on("request", lambda request: requested.append(request.url.partition(":")[0]))
    page.goto(Path("report.html").resolve().as_uri())
    assert page.title() == "AgriJev report" and page.locator("script").count() == 0
    assert set(requested) <= {"file", "data"} and requested.count("file") == 1
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 5
    assert page.locator(".record div").first.text_content().endswith(HOSTILE)
    assert HOSTILE in ElementTree.parse("figures/accuracy.svg").getroot().itertext()


def test_markdown_has_the_tables_and_no_record():
    assert cli.main(["report", "oracle", "constant", "-o", "out/results.md"]) == 0
    text = Path("out/results.md").read_text()
    assert "](results/blocks.svg)" in text and Path("out/results/blocks.svg").exists()
    assert "<script>" not in text and "1 \\<script" not in text and "| crop | 20 <sub>sample of 40</sub> |" in text


def test_runs_that_cannot_be_compared_are_refused(capsys):
    Path("kept.html").write_text("mine")
    assert cli.main(["report", "oracle", "-o", "kept.html"]) == 1
    info = json.loads(Path("constant/run.json").read_text())
    info["views"]["crop"]["sha256"] = "other"
    Path("constant/run.json").write_text(json.dumps(info))
    assert cli.main(["report", "oracle", "constant", "-o", "report.html"]) == 1
    Path("oracle/predictions/agriner.jsonl").write_text("")
    assert cli.main(["report", "oracle", "-o", "report.html"]) == 1
    errors = capsys.readouterr().err
    assert all(part in errors for part in ("already exists", "different versions of crop", "missing or changed"))
    assert not Path("report.html").exists()


def test_the_order_of_the_runs_changes_only_the_sign():
    runs = [Run.read("oracle"), Run.read("constant")]
    (accuracy, _, ahead), (swapped, _, behind) = (tables.main_tables(Comparison(each)) for each in (runs, runs[::-1]))
    assert [row[2:4] for row in accuracy.rows] == [row[3:1:-1] for row in swapped.rows]
    for first, second in zip(ahead.rows, behind.rows, strict=True):
        bounds = first[2].detail.translate(str.maketrans("+−", "−+")).split(" to ")
        assert (bounds[::-1], first[2].strong) == (second[2].detail.split(" to "), second[2].strong)


def test_disagreements_name_sets_of_labels_and_flagged_rows():
    task = Task.parse({"question": "Q?", "candidates": [{"id": "p", "name": "pest"}, {"id": "w", "name": "water"}]})
    items = [
        Example("", replace(task, multi_label=True).record("x", ("p", "w")), "1", "", "1"),
        Example("", task.record("y", "none"), "2", "", "2"),
    ]
    said = {
        "good": [Prediction(labels=["p", "w"]), Prediction("p", review_reason="unsure")],
        "bad": [Prediction(labels=[]), Prediction("p")],
    }
    for name, predictions in said.items():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Fixed, "decide", lambda self, plans, given=predictions: given)
            running.run_system(
                Settings("scoring", name, device="cpu"), [LoadedView.of("own", items, "own")], Path(name)
            )
    assert cli.main(["report", "good", "bad", "-o", "report.html"]) == 0
    page = Path("report.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("✓ pest; water", "✗ none", "✓ flagged for review", "✗ pest"))
