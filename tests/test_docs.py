"""The manual's links lead somewhere, and its commands parse and run. Tiny random models stand in for the named ones."""

import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest

import agrijev
from agrijev import cli
from agrijev.models import loading

ROOT = Path(__file__).parent.parent
PAGES = [path.relative_to(ROOT).as_posix() for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))]
TOPICS = ["disease", "pest", "water", "livestock", "market"]
# Each page's commands that need neither a download nor a server, in order.
RUNNABLE = {
    "README.md": "score|train|calibrate|evaluate",
    "docs/files.md": "score",
    "docs/training.md": r".*my-model",
    "docs/decisions.md": r".*my-(calibrated-)?model",
    "docs/evaluation.md": r"evaluate --model my-model",
}


def commands(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL))
    return re.findall(r"(?:^ *|-m )agrijev (.*)", blocks.replace("\\\n", ""), re.MULTILINE)


def words(command):
    return shlex.split(command.partition(" > ")[0], comments=True)


@pytest.mark.parametrize("page", PAGES)
def test_links_and_paths_exist(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    folders = "agrijev|benchmarks|hub_datasets|metrics|model_cards|modeling_agrijev|push_scripts|tests"
    assert [path for path in re.findall(rf"`((?:{folders})/[\w./-]*)`", text) if not (ROOT / path).exists()] == []


def test_every_command_parses():
    found = [command for page in PAGES for command in commands(page)]
    assert len(found) > 40
    for command in found:
        cli.make_parser().parse_args(["--output=run" if word == "$@" else word for word in words(command)])


@pytest.fixture
def a_users_folder(tiny_llama, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny_llama, "HuggingFaceTB/SmolLM2-1.7B-Instruct")
    agrijev.load(tiny_llama, layout="inventory-first").save_pretrained("tiny-starter")
    monkeypatch.setattr(loading, "STARTER", tmp_path / "tiny-starter")
    for name in ("task.yaml", "records.jsonl"):
        shutil.copy(ROOT / "examples" / name, name)
    Path("labelled.csv").write_text("text,label\n" + "".join(f"row {n},{TOPICS[n % 5]}\n" for n in range(12)))
    for name, rows, column in [
        ("messages", 3, "farm"),
        ("new", 3, "farm"),
        ("corrected", 12, "choice"),
        ("checked", 60, "label"),
        ("test", 5, "label"),
    ]:
        book = openpyxl.Workbook()
        for row in [["Message", column], *([f"{name} {n}", TOPICS[n % 5]] for n in range(rows))]:
            book.active.append(row)
        book.save(f"{name}.xlsx")


@pytest.mark.parametrize("page", RUNNABLE)
def test_a_pages_commands_run_in_order(a_users_folder, page):
    chosen = [command for command in commands(page) if re.match(RUNNABLE[page], command)]
    assert chosen
    if "my-model" in chosen[0] and not chosen[0].startswith("train"):
        assert cli.main(words(commands("docs/training.md")[0])) == 0
    for command in chosen:
        assert cli.main(words(command)) == 0, command
