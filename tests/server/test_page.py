import ast
import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from agrijev import Candidate, Task

TEXT = 'It\'s "wet" $(echo x) `y`\nEND\n稻 <img src=x>'


@pytest.fixture
def page(browser):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.set_default_timeout(30_000)
        expect.set_options(timeout=30_000)
        yield page


def bars(page):
    page.get_by_role("button", name="Decide").click()
    page.wait_for_selector("#bars:not(.stale) .bar")
    rows = page.locator(".bar").evaluate_all(
        "all => all.map(b => [b.firstChild.textContent, b.querySelector('.fill').style.width])"
    )
    return {name: float(width.rstrip("%")) / 100 for name, width in rows}


def test_editing_deciding_and_copying(start, model, page):
    url, requested = start().url, []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(url)
    page.locator("#text").fill(TEXT)
    for _ in range(3):
        page.get_by_role("button", name="Remove").last.click()
    page.get_by_role("button", name="Add a candidate").click()
    page.keyboard.type("<b>蚜虫</b>")
    candidates = {"disease": "A fungus, bacterium or virus infects a crop.", "<b>蚜虫</b>": ""}
    expected = model.score(TEXT, "What is the message about?", candidates).probabilities
    assert bars(page) == pytest.approx(expected, abs=1e-3)
    assert page.locator("b, img").count() == 0 and all(each.startswith(url) for each in requested)
    for language, runner in (("Python", [sys.executable, "-c"]), ("curl", ["sh", "-c"])):
        page.locator("#language").select_option(language)
        page.get_by_role("button", name="Copy").click()
        expect(page.locator("#copy")).to_have_text("Copied")
        code = page.evaluate("navigator.clipboard.readText()")
        printed = subprocess.check_output([*runner, code], encoding="utf-8", env=os.environ | {"no_proxy": "*"})
        answer = json.loads(printed)["answers"]["answer"] if language == "curl" else ast.literal_eval(printed)
        assert answer["probabilities"] == pytest.approx(expected, abs=1e-4)
    for kind, count in (("noul", 2), ("score", 2), ("x_multi_label", 2)):
        page.locator("#kind").select_option(kind)
        assert len(bars(page)) == count
    page.get_by_label("Name").last.fill("disease")
    page.get_by_role("button", name="Decide").click()
    expect(page.get_by_role("status")).to_contain_text("Two candidates are named")


def test_it_asks_for_the_key_and_shows_a_stored_task_and_a_doubt(start, model, page):
    model.bind(
        [Candidate("a", "wet"), Candidate("b", "dry")],
        Task("Soil?", (Candidate("a", "wet"), Candidate("b", "dry"))),
    )
    model.config.calibration = {"threshold": 1e9, "max_error": 0.05}
    page.goto(start(api_key="the-secret").url)
    page.get_by_label("API key").fill("the-secret")
    page.keyboard.press("Tab")
    expect(page.locator("#question")).to_have_value("Soil?")
    assert bars(page).keys() == {"wet", "dry"}
    expect(page.locator("#review")).to_contain_text("error of at most 5%")
    assert "the-secret" not in page.locator("#code").text_content()
