import shutil
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest
from hub_double import Stored
from huggingface_hub import constants

import agrijev
from agrijev.systems.embeddings import Embeddings
from agrijev.systems.system import Settings
from agrijev.training.learners import prepare_model
from agrijev.training.recipe import Recipe


def answer(name):
    return agrijev.load(name).score("Rust.", "What is it?", ["pest", "disease"]).scores


def upload(hub, name, folder):
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}
    hub.repos["model", name] = Stored(private=False).commit(files)


@pytest.fixture
def names(hub, tiny_llama):
    upload(hub, "acme/base", tiny_llama)
    model = agrijev.load("acme/base")
    prepare_model(model, Recipe(base="acme/base"))
    for name in ("light", "merged"):
        model.save_pretrained(name, merged=name == "merged")
        upload(hub, f"acme/{name}", name)
    return ["light", "acme/base", "acme/light", "acme/merged"]


@contextmanager
def offline(monkeypatch):
    for absences in Path(constants.HF_HUB_CACHE).glob("*/.no_exist"):  # A mirror or a copied cache has none.
        shutil.rmtree(absences)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        monkeypatch.setattr("time.sleep", lambda seconds: pytest.fail("it waits to try again"))
        yield


def test_a_warm_cache_needs_no_network_and_no_waiting(names, monkeypatch):
    online = list(map(answer, names))
    with offline(monkeypatch):
        assert list(map(answer, names)) == online


def test_a_cached_embedding_model_needs_no_network(hub, tiny_llama, monkeypatch):
    def scores():
        record = agrijev.Record.parse({"state": "Rust.", "question": "What?", "candidates": ["pest", "disease"]})
        return Embeddings(Settings("embeddings", "acme/embedder")).predict([record])[0].scores

    pytest.importorskip("sentence_transformers").SentenceTransformer(str(tiny_llama)).save("embedder")
    upload(hub, "acme/embedder", "embedder")
    online = scores()
    with offline(monkeypatch):
        assert scores() == online


@pytest.mark.parametrize("missing", ["model.safetensors", "tokenizer.json", "chat_template.jinja"])
def test_an_interrupted_download_is_finished(names, missing):
    expected = answer("acme/base")
    next(Path(constants.HF_HUB_CACHE).glob(f"models--acme--base/snapshots/*/{missing}")).unlink()
    assert answer("acme/base") == expected
