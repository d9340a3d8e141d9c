"""Whole builds from invented sources, through a folder and through servers on loopback."""

import hashlib
import io
import json
import os
import subprocess
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from datasets import load_dataset

from agrijev import InputError, Record, load
from agrijev.cli import main
from agrijev.hub_datasets import acquire, build
from agrijev.hub_datasets.build import build_views
from agrijev.hub_datasets.card import license_texts
from agrijev.hub_datasets.declaration import View
from agrijev.hub_datasets.manifest import read_manifest
from agrijev.hub_datasets.sources import SOURCES, agrieval, agvaluate, bhashabench, cmmlu, tmmluplus

EXAM = b",Question,A,B,C,D,Answer\n0,Tuber?,oat,potato,rye,pea,B\n1,Pulse?,oat,potato,rye,pea,D\n2,Grain?,a,,c,d,A\n"
TOY = replace(cmmlu.SOURCE, name="toy", folder="toy")  # Nothing in this folder has a pinned hash.
ADDRESS = f"/{TOY.origin.repository}/{TOY.origin.commit}/{cmmlu.PATH}"


def parquet(columns, *rows):
    sink = io.BytesIO()
    pq.write_table(pa.table(dict(zip(columns, zip(*rows, strict=True), strict=True))), sink)
    return sink.getvalue()


TMMLU = parquet(("question", *"ABCD", "answer"), ("稻?", *"甲乙丙丁", "B"))


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def sources(tmp_path):
    put(tmp_path / "sources" / "toy" / cmmlu.PATH, EXAM)
    table = parquet(bhashabench.COLUMNS, ("tuber", *"wxyz", "A"), ("Fibre?", *"wxyz", "C"))
    put(tmp_path / "sources/bhashabench/English/test.parquet", table)
    return tmp_path / "sources"


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves its `pages`, by path, as the Hub and as GitHub."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            page = httpd.pages.get(unquote(urlsplit(self.path).path))
            body = page if isinstance(page, bytes) else json.dumps(page).encode()
            self.send_response(404 if page is None else 200)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("X-Repo-Commit", "c" * 40)
            if page is None:
                self.send_header("X-Error-Code", "EntryNotFound" if "tmmluplus" in self.path else "RepoNotFound")
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

        do_HEAD = do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.pages, httpd.url = {}, f"http://127.0.0.1:{httpd.server_port}"
        monkeypatch.setenv("AGRIJEV_GITHUB_ENDPOINT", httpd.url)
        monkeypatch.setattr("huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE", tmp_path / "assets")
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


def test_a_build_loads_and_accounts_for_every_row(sources, tmp_path):
    output = tmp_path / "views"
    manifest = build_views(output, sources, sources=[TOY, bhashabench.SOURCE, tmmluplus.SOURCE])
    test = load_dataset(str(output), "cmmlu_agronomy", split="test", cache_dir=tmp_path / "cache")
    assert [Record.parse(fields).gold for fields in test] == ["option_b", "option_d"]
    provenance = {"source": "toy", "revision": TOY.origin.commit, "row_id": "0", "split": "test", "language": "en"}
    assert test[0].items() >= (provenance | {"license": TOY.license, "supervision": "native_key"}).items()
    assert load_dataset(str(output), "training", split="train", cache_dir=tmp_path / "cache")["state"] == ["Fibre?"]
    assert [tuple(json.loads(line).values()) for line in (output / "dropped.jsonl").read_text().splitlines()] == [
        ("toy", "cmmlu_agronomy", "2", "empty option"),
        ("bhashabench", "training", "0", "same as a test text"),
    ]
    assert [(source["rows_in"], source["rows_kept"]) for source in manifest["sources"].values()] == [(3, 2), (2, 1)]
    assert [view["status"] for view in manifest["views"].values()] == ["complete", "partial", *["missing"] * 3]
    assert "load_dataset('ikala/tmmluplus', 'agriculture'" in manifest["unavailable"]["tmmluplus"]
    assert "| `cmmlu_agronomy` | 25.0% | 50.0% | 50.0% |" in (output / "README.md").read_text()
    stored = read_manifest(output)["files"]
    assert stored == {name: hashlib.sha256((output / name).read_bytes()).hexdigest() for name in stored}


def test_a_view_goes_straight_into_the_model_and_the_score_command(sources, tmp_path, tiny_llama):
    build_views(tmp_path / "views", sources, sources=[TOY])
    view = load_dataset(str(tmp_path / "views"), "cmmlu_agronomy", split="test", cache_dir=tmp_path / "cache")
    decisions = load(tiny_llama).score_records(view)
    assert [list(decision.probabilities) for decision in decisions] == [[f"option_{x}" for x in "abcd"]] * 2
    (table,), output = tmp_path.glob("views/data/*/*"), tmp_path / "scored.jsonl"
    assert main(["score", str(table), "--model", str(tiny_llama), "--output", str(output)]) == 0
    scored = [json.loads(line) for line in output.read_text().splitlines()]
    assert [(line["id"], line["choice"]) for line in scored] == [
        (fields["id"], decision.choice) for fields, decision in zip(view, decisions, strict=True)
    ]


@pytest.mark.parametrize(("paper", "status"), [((2, 2), "exact"), ((3, None), "partial"), ((2, 1), "partial")])
def test_status_follows_the_counts(sources, tmp_path, paper, status):
    source = replace(TOY, views=(View("cmmlu_agronomy", *paper),))
    assert build_views(tmp_path / "views", sources, sources=[source])["views"]["cmmlu_agronomy"]["status"] == status


def test_a_rebuild_is_not_hidden_by_the_datasets_cache(sources, tmp_path):
    for stem in ("Tuber?", "Root?"):
        put(sources / "toy" / cmmlu.PATH, EXAM.replace(b"Tuber?", stem.encode()))
        build_views(tmp_path / "views", sources, sources=[TOY])
        view = load_dataset(str(tmp_path / "views"), "cmmlu_agronomy", split="test", cache_dir=tmp_path / "cache")
        assert view[0]["state"] == stem
    assert len(list(tmp_path.glob("views/data/*/*"))) == 1


def test_a_stand_in_is_used_only_without_the_full_source(sources, tmp_path):
    both = [replace(TOY, name="full", folder="full"), replace(TOY, stands_in_for="full", partial="a part")]
    for used, status in (("toy", "partial"), ("full", "complete")):
        manifest = build_views(tmp_path / "views", sources, sources=both)
        assert (list(manifest["sources"]), manifest["views"]["cmmlu_agronomy"]["status"]) == ([used], status)
        put(sources / "full" / cmmlu.PATH, EXAM)


def test_licence_notices_travel_with_the_data(sources, tmp_path):
    put(sources / "toy/TERMS.md", b"terms")
    build_views(tmp_path / "views", sources, sources=[replace(TOY, notices=("TERMS.md",))])
    assert (tmp_path / "views/licenses/toy/TERMS.md").read_bytes() == b"terms"


@pytest.mark.parametrize(
    ("name", "license_", "words"),
    [("seedbench", "GPL-3.0", "GNU GENERAL PUBLIC LICENSE"), ("dew_logiq", "MIT", "Copyright (c) 2025 The Comput")],
)
def test_the_gpl_and_mit_texts_come_with_the_data(sources, tmp_path, name, license_, words):
    manifest = build_views(tmp_path / "views", sources, sources=[replace(TOY, name=name, license=license_)])
    (path,) = (path for path in manifest["files"] if path.startswith("licenses/"))
    assert words in (tmp_path / "views" / path).read_text()
    assert f"]({path})" in (tmp_path / "views/README.md").read_text()


def test_only_creative_commons_sources_are_passed_on_without_a_text():
    bare = [s for s in SOURCES if s.redistributable and not (s.notices or license_texts(s.name, s.license))]
    assert {source.license[:3] for source in bare} == {"CC-"}


def test_agrievals_larger_release_is_not_taken_for_the_papers(tmp_path):
    item = {"id": 1, "question_type": "单选", "question": "稻?", "options": {"A": "甲", "B": "乙"}, "answer": "A"}
    put(tmp_path / "sources/agrieval" / agrieval.SOURCE.origin.paths[0], json.dumps([item]).encode())
    manifest = build_views(tmp_path / "views", tmp_path / "sources", sources=[replace(agrieval.SOURCE, notices=())])
    assert manifest["views"]["agrieval"]["status"] == "partial" and "20,634" in manifest["views"]["agrieval"]["note"]


def test_a_broken_hub_download_costs_only_its_source(server, sources, tmp_path, monkeypatch):
    class RemoteProtocolError(Exception):
        """Like the Hub client's, it is not an OSError."""

    def broken(*args, **options):
        raise RemoteProtocolError("peer closed connection")

    monkeypatch.setattr("datasets.load_dataset", broken)
    monkeypatch.setattr(acquire, "hf_hub_download", broken)
    needy = replace(TOY, name="needy", model_files=agvaluate.SOURCE.model_files)
    manifest = build_views(tmp_path / "views", sources, download=True, sources=[tmmluplus.SOURCE, needy, TOY])
    assert list(manifest["sources"]) == ["toy"]
    assert ["peer closed connection" in reason for reason in manifest["unavailable"].values()] == [True, True]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (EXAM.replace(b"Answer", b"Key"), "no field 'Answer'"),
        (b"\xff\xfe", "not in the documented form"),
        (b"", "none of its 0 rows"),
        (EXAM.replace(b"\n1,", b"\n0,"), "'0' appears twice"),
    ],
)
def test_a_bad_source_is_reported_and_the_rest_build(sources, tmp_path, data, message):
    put(sources / "toy" / cmmlu.PATH, data)
    manifest = build_views(tmp_path / "views", sources, sources=[TOY, bhashabench.SOURCE])
    assert message in manifest["unavailable"]["toy"]
    assert list(manifest["sources"]) == ["bhashabench"]


def test_a_changed_file_is_refused(sources, tmp_path):
    put(sources / "cmmlu" / cmmlu.PATH, EXAM)
    with pytest.raises(InputError, match="not the pinned df621d68ea7a"):
        build_views(tmp_path / "views", sources, sources=[cmmlu.SOURCE])
    assert not (tmp_path / "views").exists()


def test_nothing_of_the_users_is_overwritten(sources, tmp_path):
    build_views(tmp_path / "views", sources, sources=[TOY])
    put(tmp_path / "views/data/notes.txt", b"mine")
    put(tmp_path / "site/manifest.json", b"[]")
    before = contents(tmp_path)
    for output in (tmp_path / "views", tmp_path / "site", sources, tmp_path / "site/manifest.json"):
        with pytest.raises(InputError, match="--output"):
            build_views(output, sources, sources=[TOY])
    assert contents(tmp_path) == before


def test_an_interrupted_build_leaves_the_earlier_one(sources, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    build_views(tmp_path / "views", sources, sources=[TOY])
    before = contents(tmp_path)
    monkeypatch.setattr(build, "write_card", interrupt)
    with pytest.raises(KeyboardInterrupt):
        build_views(tmp_path / "views", sources, sources=[bhashabench.SOURCE])
    assert contents(tmp_path) == before


def test_a_later_format_is_refused(tmp_path):
    put(tmp_path / "manifest.json", b'{"format": "agrijev-views", "version": 2}')
    with pytest.raises(InputError, match="format version 2"):
        read_manifest(tmp_path)


def test_a_download_is_checked_cached_and_gives_the_same_bytes(server, sources, tmp_path, monkeypatch):
    monkeypatch.setattr(acquire, "pinned_hashes", lambda _: {cmmlu.PATH: hashlib.sha256(EXAM).hexdigest()})
    for page, message in ((None, "404.*save http"), (EXAM[:-9], "does not match the known hash")):
        server.pages[ADDRESS] = page
        with pytest.raises(InputError, match=message):
            build_views(tmp_path / "downloaded", sources=[TOY])
    assert not contents(tmp_path / "assets")
    for page in (EXAM, None):
        server.pages[ADDRESS] = page
        build_views(tmp_path / "downloaded", sources=[TOY])
    assert list(contents(tmp_path / "assets").values()) == [EXAM]
    server.pages[ADDRESS] = EXAM
    (tmp_path / "assets" / next(iter(contents(tmp_path / "assets")))).write_bytes(b"damaged")
    build_views(tmp_path / "downloaded", sources=[TOY])
    build_views(tmp_path / "local", sources, sources=[TOY])
    assert contents(tmp_path / "downloaded") == contents(tmp_path / "local")


def test_the_command_downloads_what_the_folder_lacks(server, sources, tmp_path):
    repository, commit = tmmluplus.SOURCE.origin.repository, "c" * 40
    configs = [
        {"config_name": s, "data_files": [{"split": "test", "path": f"{s}.parquet"}]} for s in tmmluplus.SUBJECTS
    ]
    files = {f"{subject}.parquet": TMMLU for subject in tmmluplus.SUBJECTS}
    files["README.md"] = f"---\n{json.dumps({'configs': configs})}\n---\n".encode()
    tree = [{"type": "file", "path": name, "size": len(data), "oid": "0"} for name, data in files.items()]
    api = f"/api/datasets/{repository}"
    for revision in ("main", commit):
        server.pages |= {f"/datasets/{repository}/resolve/{revision}/{name}": data for name, data in files.items()}
        server.pages |= {f"{api}/tree/{revision}": tree, f"{api}/paths-info/{revision}": tree}
        server.pages |= dict.fromkeys([api, f"{api}/revision/{revision}"], {"id": repository, "sha": commit})  # noqa: RUF024
    script = "import datasets, agrijev.cli; datasets.config.USE_PARQUET_EXPORT = False; exit(agrijev.cli.main())"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | {
        "HF_ENDPOINT": server.url,
        "HF_HOME": str(tmp_path / "home"),
        "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        "https_proxy": server.url,  # Whatever ignores the endpoints still stays on this machine.
    }
    arguments = ["views", "build", "--sources", sources, "--download", "--output", tmp_path / "views"]
    run = subprocess.run([sys.executable, "-c", script, *arguments], env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert list(read_manifest(tmp_path / "views")["sources"]) == ["tmmluplus", "bhashabench"], run.stderr
    assert "Wrote 4 of 23 views" in run.stdout
    assert "Built without ceval: plant_protection/test.parquet did not download" in run.stderr
    assert "Traceback" not in run.stderr


def test_the_command_names_a_missing_folder(tmp_path, capsys):
    assert main(["views", "build", "--sources", str(tmp_path / "typo"), "--output", str(tmp_path / "views")]) == 1
    assert "typo does not exist" in capsys.readouterr().err


def test_only_the_sources_that_were_never_seen_lack_hashes():
    unpinned = {source.name for source in SOURCES if not all(acquire.pinned_hashes(source).values())}
    assert unpinned == {"agrieval", "tmmluplus", "ceval", "bhashabench"}
