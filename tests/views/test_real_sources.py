"""A build from the upstream files, where they are at hand."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from agrijev import Record
from agrijev.hub_datasets.manifest import read_manifest
from agrijev.hub_datasets.text import key
from agrijev.metrics import PAPER_VIEWS
from agrijev.metrics.view_mean_accuracy.view_means import FULL_SIZES, OUTSIDE_THE_MEAN

SOURCES = Path(__file__).parents[3] / "shared" / "sources"
pytestmark = pytest.mark.skipif(not SOURCES.is_dir(), reason="the upstream files are not here")


def build(output, hash_seed):
    command = [sys.executable, "-m", "agrijev", "views", "build", "--sources", SOURCES, "--output", output]
    subprocess.run(command, env=os.environ | {"HF_HUB_OFFLINE": "1", "PYTHONHASHSEED": hash_seed}, check=True)
    return output


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return build(tmp_path_factory.mktemp("views"), "1")


@pytest.fixture(scope="module")
def manifest(folder):
    return read_manifest(folder)


@pytest.fixture(scope="module")
def records(folder):
    columns = ["id", "state", "view", "source", "row_id", "group", "split"]
    return [row for path in folder.glob("data/*/*") for row in pq.read_table(path, columns=columns).to_pylist()]


def test_counts(manifest):
    views = manifest["views"]
    whole = {name: size for name, size in FULL_SIZES.items() if not name.startswith("ceval")} | {"crop_reordered": 5043}
    assert {name: view["records"] for name, view in views.items() if view["status"] in ("exact", "complete")} == whole
    assert views["crop"]["groups"] == views["crop_reordered"]["groups"] == 5033
    assert (views["agrieval"]["records"], views["training"]["splits"]["validation"]["records"]) == (1410, 600)
    assert views["agvaluate"]["records"] == (0 if "agvaluate" in manifest["unavailable"] else 824)
    assert views["assertion"]["records"] == 2 * views["typing"]["records"]
    assert views["crop"]["splits"]["test"]["baselines"]["longest_option"] == pytest.approx(0.83, abs=0.003)
    assert views.keys() == {*PAPER_VIEWS, *OUTSIDE_THE_MEAN, "training"}


def test_no_group_or_text_is_in_two_splits(records):
    def text(record):  # A multi-select state lists its options after the stem.
        return key(re.split(r"\nA\. ", record["state"])[0])

    for identity in (text, lambda record: record["group"]):
        splits = Counter(name for name, _ in {(identity(record), record["split"]) for record in records})
        assert max(splits.values()) == 1


def test_rows_in_are_rows_kept_plus_rows_listed(folder, manifest, records):
    listed = Counter(json.loads(line)["source"] for line in (folder / "dropped.jsonl").read_bytes().splitlines())
    rows = {(r["source"], r["view"], r["row_id"]) for r in records if r["view"] not in ("assertion", "bio")}
    kept = Counter(source for source, _, _ in rows)
    assert kept + listed == {name: source["rows_in"] for name, source in manifest["sources"].items()}
    upstream = {"crop": 2 * 5045, "seedbench": 1404, "dew_logiq": 358, "agrieval_subset": 1074, "crop_events": 6488}
    assert (kept + listed).items() >= upstream.items()
    assert len({record["id"] for record in records}) == len(records)


def test_records_parse_and_typing_views_share_one_task(folder):
    for path in folder.glob("data/*/*"):
        sample = [Record.parse(fields) for fields in pq.read_table(path).slice(0, 200).to_pylist()]
        assert all(record.ordered and record.gold for record in sample)
        if path.parent.name in ("agriner", "fairagro", "bio"):
            assert len({(record.question, record.candidates) for record in sample}) == 1


def test_the_same_sources_give_the_same_bytes(folder, tmp_path):
    assert (build(tmp_path, "2") / "manifest.json").read_bytes() == (folder / "manifest.json").read_bytes()
