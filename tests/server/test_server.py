import gc
import gzip
import json
import logging
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import httpx2
import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typesafe_sdk import Choice, Noul, Score, TypeSafeClient

import agrijev
from agrijev import InputError, cli
from agrijev.server import app, bodies
from agrijev.server.bodies import MAX_BODY_BYTES, zstd

KEY = "a-long-enough-secret"
NOUL = {"type": "noul", "instructions": "Spray?"}


def body(state="Spots.", **questions):
    return {"model": "jev-latest", "state": state, "questions": questions or {"q": NOUL}}


def post(server, content, **headers):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return CLIENT.post(f"{server.url}/v1/systemone", content=data, headers=headers)


CLIENT = httpx2.Client(trust_env=False, timeout=30)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def metric(server, name):
    lines = CLIENT.get(f"{server.url}/metrics").text.splitlines()
    return sum(float(line.rpartition(" ")[2]) for line in lines if line.startswith(name))


def send_by_hand(server, content):
    data, connection = (
        json.dumps(content).encode(),
        socket.create_connection(("127.0.0.1", httpx2.URL(server.url).port)),
    )
    connection.sendall(
        b"POST /v1/systemone HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%b" % (len(data), data)
    )
    return connection


@pytest.fixture
def gate(model, monkeypatch):
    """Holds the engine before each batch until it is set. `batches` has each one's states."""
    gate, decide = threading.Event(), model.decide
    gate.batches = []

    def held(plans):
        gate.batches.append([plan.record.state for plan in plans])
        gate.wait(30)
        if "poison" in gate.batches[-1]:
            raise InputError("it cannot be scored.")
        return decide(plans)

    monkeypatch.setattr(model, "decide", held)
    yield gate
    gate.set()


def test_the_official_sdk_works_unchanged(start, model):
    questions = {
        "kind": Choice(instructions="What?", criteria={"rust": "A fungus.", "蚜虫": None}),
        "harm": Score(instructions="How bad?", criteria=["slight", "severe"]),
        "spray": Noul(instructions="Spray?"),
    }
    state = "the wheat leaves " * 100  # Long enough to be sent with zstd.
    with TypeSafeClient(base_url=start().url, api_key="x") as client:
        response, listed = client.system_one(state, questions), client.models.list().models
    expected = model.system_one(state, questions)
    assert response.choices["kind"].probabilities == pytest.approx(expected["kind"]["probabilities"], abs=1e-4)
    assert response.scores["harm"].score == pytest.approx(expected["harm"]["score"], abs=1e-4)
    assert response.nouls["spray"].noul == pytest.approx(expected["spray"]["noul"], abs=1e-4)
    assert response.request_id and [each.name for each in listed] == [response.model]


def test_jevcompat_finds_it_conformant(start, tmp_path):
    from jevcompat.cli import main

    assert main(["test", start(api_key=KEY).url, "--key", KEY, "--json", str(tmp_path / "report.json")]) == 0
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["summary"]["verdict"] == "conformant" and report["summary"]["SHOULD"]["failed"] == 0


def test_requests_and_answers_fit_the_openapi_document(start):
    server = start()
    document = CLIENT.get(f"{server.url}/openapi.json").json()
    several = {"type": "x_multi_label", "criteria": {"a": None, "b": "c"}}
    request = body(a=NOUL, b=several, c=several | {"type": "choice"}, d={"type": "score", "criteria": ["x", ["y"]]})
    examples = {
        "Questions": request,
        "Answers": post(server, request).json(),
        "Invalid": post(server, {}).json(),
        "Refusal": CLIENT.get(f"{server.url}/nowhere").json(),
        "Models": CLIENT.get(f"{server.url}/v1/models").json(),
    }
    for name, example in examples.items():
        jsonschema.validate(example, document | {"$ref": f"#/components/schemas/{name}"})
    assert all(
        CLIENT.get(server.url + path).status_code == 200 for path in document["paths"] if "systemone" not in path
    )


def test_each_limit_and_fault_gets_its_4xx(start):
    server, huge, nested = start(), b" " * (MAX_BODY_BYTES + 1), json.loads("[" * 32 + "]" * 32)
    several = {"type": "x_multi_label", "criteria": dict.fromkeys(map(str, range(255)))}
    cases = [
        (huge, {}, 413, "over 2 MB"),
        (zstd.compress(huge * 50), {"content_encoding": "zstd"}, 413, "over 2 MB"),
        (gzip.compress(huge), {"content_encoding": "gzip"}, 413, "over 2 MB"),
        (b"plain", {"content_encoding": "zstd"}, 400, "not valid zstd"),
        (gzip.compress(b"{}")[:-9], {"content_encoding": "gzip"}, 400, "not valid gzip"),
        (b"{}", {"content_encoding": "br"}, 415, "zstd or gzip"),
        (b"{}", {"content_type": "multipart/form-data"}, 415, "text only"),
        (b"[" * 100_000, {}, 422, "nested"),
        (body(nested), {}, 422, "nested"),
        (b"null", {}, 422, '"loc": ["body"]'),
        (body() | {"assets": ["photo"]}, {}, 422, "text only"),
        (b"\xff", {}, 422, "UTF-8"),
        (b'{"state": "a", "state": "b"}', {}, 422, "'state'"),
        (b"9" * 5000, {}, 422, "JSON"),
        (body("\ud800"), {}, 422, "half of a character"),
        (body([float("nan")]), {}, 422, "msg"),
        (body("wheat " * 5000), {}, 422, "limit is 4,096 tokens"),
        (body(**dict.fromkeys(map(str, range(257)), NOUL)), {}, 422, "at most 256"),
        (body(**dict.fromkeys("abcde", several)), {}, 422, "over 1,024 decisions"),
        (body(**{str(n): NOUL | {"instructions": f"{n} " * 500} for n in range(99)}), {}, 422, "over 65,536 tokens"),
        (body(), {"origin": "https://elsewhere.invalid"}, 403, "its own machine"),
        (body(), {"host": "rebound.invalid"}, 403, "its own machine"),
    ]
    for content, headers, status, words in cases:
        response = post(server, content, **headers)
        assert (response.status_code, words in response.text) == (status, True), response.text
    assert post(server, body(nested[0], **{"\ud800": NOUL})).status_code == 200
    assert (
        post(server, body(), content_type="application/x-www-form-urlencoded").status_code == 200
    )  # As curl -d sends.


def options(count, prefix="o"):
    return {f"{prefix}{number}": None for number in range(count)}


@pytest.mark.parametrize("architecture", ["llama", "stablelm"])  # The engine shares no prefixes in the second.
@pytest.mark.parametrize(
    "questions",
    [
        {"a": {"type": "x_multi_label", "criteria": options(12)}},
        {name: {"type": "choice", "criteria": options(3, name)} for name in "abcd"},
        {"a": {"type": "choice", "criteria": options(60)}},
    ],
)
def test_the_tokens_that_are_counted_are_those_computed(serve, make_base, architecture, questions):
    model = agrijev.load(make_base(architecture, partial_rotary_factor=1.0), layout="inventory-first", dtype="float32")
    server = serve(app.create_app(model, "tiny", "2027-01-01"))
    counted = post(server, body("zq " * 100, **questions)).json()["usage"]["input_tokens"]
    assert 0.9 * model.engine.tokens_computed <= counted <= 1.5 * model.engine.tokens_computed


def test_a_text_that_is_computed_for_every_option_counts_every_time(start, model):
    questions = {name: {"type": "x_multi_label", "criteria": options(255, name)} for name in "ab"}
    response = post(start(), body("zq " * 330, **questions))
    assert (response.status_code, model.engine.tokens_computed) == (422, 0) and "65,536 tokens" in response.text


def test_refused_requests_leave_nothing_behind(start):
    server = start()

    def refuse(number):
        long = f"{number} " + "zq " * 20_000
        described = {"type": "choice", "criteria": {"a": long}}
        for request in (body(long), body(q=described), body(long, q={}), body(long, q=NOUL | {"other": long})):
            assert post(server, request).status_code == 422

    refuse(0)
    gc.disable()  # As good as in the command, which seldom collects.
    tracemalloc.start()
    try:
        for number in range(1, 6):
            refuse(number)
        kept = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(False, __file__)]).traces
    finally:
        tracemalloc.stop()
        gc.enable()
    assert [(trace.size, str(trace.traceback)) for trace in kept if trace.size > 50_000] == []


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["true", "", " ", "a"]), inner),
    max_leaves=5,
)
KINDS = st.sampled_from(["choice", "score", "noul", "x_multi_label"])
QUESTION = st.fixed_dictionaries({"type": KINDS | KINDS | JSON}, optional={"instructions": JSON, "criteria": JSON})


def test_no_json_gives_a_5xx(start):
    server = start()

    @settings(max_examples=200, suppress_health_check=list(HealthCheck))
    @given(state=st.just("x") | JSON, question=QUESTION | JSON)
    def check(state, question):
        assert post(server, body(state, q=question)).status_code in (200, 422)

    check()


def test_waiting_requests_share_a_batch_and_only_a_bad_one_fails(start, model, gate):
    server, states = start(), ["first", "poison", *(f"text {n}" for n in range(8))]
    with ThreadPoolExecutor(len(states)) as pool:
        replies = [pool.submit(post, server, body(states[0]))]
        until(lambda: gate.batches)
        replies += [pool.submit(post, server, body(state)) for state in states[1:]]
        until(lambda: metric(server, "agrijev_open_requests") == len(states))
        time.sleep(0.3)  # They are open a moment before they wait.
        gate.set()
    assert len(gate.batches[1]) > 1
    for state, reply in zip(states, replies, strict=True):
        if state == "poison":
            assert reply.result().status_code == 422
        else:
            expected = model.system_one(state, {"q": NOUL})["q"]["noul"]
            assert reply.result().json()["answers"]["q"]["noul"] == pytest.approx(expected, abs=1e-4)


def test_a_full_queue_gives_429_and_shutdown_finishes_the_rest(start, gate):
    server = start(max_queue=2)
    with ThreadPoolExecutor(2) as pool:
        replies = [pool.submit(post, server, body(state)) for state in "ab"]
        until(lambda: metric(server, "agrijev_open_requests") == 2)
        refused = post(server, body())
        server.should_exit = True
        until(lambda: not server.servers[0].is_serving())
        gate.set()
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert [reply.result().status_code for reply in replies] == [200, 200]


def test_abandoned_requests_cost_no_more_compute(start, model, gate):
    server = start()
    with send_by_hand(server, body("running " * 400)):
        until(lambda: gate.batches)
        with send_by_hand(server, body("waiting")):
            until(lambda: metric(server, "agrijev_open_requests") == 2)
    until(lambda: metric(server, 'agrijev_requests_total{status="499"}') == 2)
    gate.set()
    assert post(server, body("kept")).status_code == 200
    assert gate.batches[1:] == [["kept"]] and model.engine.tokens_computed < 100


def test_a_body_that_never_ends_is_given_up(start, monkeypatch):
    monkeypatch.setattr(bodies, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", httpx2.URL(start().url).port)) as connection:
        connection.sendall(b"POST /v1/systemone HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert connection.recv(99).startswith(b"HTTP/1.1 408")


def test_a_key_guards_everything_but_health_and_the_page(start):
    server = start(api_key=KEY)
    statuses = [CLIENT.get(server.url + path).status_code for path in ("/v1/models", "/metrics", "/health", "/")]
    assert statuses == [401, 401, 200, 200]
    assert [post(server, body(), authorization=f"Bearer {key}").status_code for key in (KEY, KEY[:-1])] == [200, 401]


def test_a_fault_is_logged_without_the_text(start, model, monkeypatch, caplog):
    monkeypatch.setattr(model, "decide", lambda plans: {}[plans[0].record.state])
    with caplog.at_level(logging.INFO, "uvicorn"):
        assert post(start(), body("private words")).status_code == 500
    assert "KeyError" in caplog.text and "private" not in caplog.text


def test_other_addresses_need_a_key(monkeypatch, capsys):
    monkeypatch.delenv("AGRIJEV_API_KEY", raising=False)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it listened"))
    assert [cli.main(["serve", "--host", host]) for host in ("0.0.0.0", "::", "")] == [1, 1, 1]
    assert capsys.readouterr().err.count("Set AGRIJEV_API_KEY") == 3


def test_the_command_serves_on_loopback_and_stops_cleanly(tiny_llama):
    command = [sys.executable, "-m", "agrijev", "serve", "--model", tiny_llama, "--port", "0"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | {"AGRIJEV_API_KEY": ""}
    ) as process:
        try:
            process.url = next(line for line in process.stderr if line.startswith("Serving")).split()[-1]
            assert process.url.startswith("http://127.0.0.1:") and post(process, body()).status_code == 200
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_the_manuals_example_runs(start, repository):
    example = re.search(r"```python\n(.*?)```", (repository / "docs/serving.md").read_text(), re.DOTALL)[1]
    assert example.count("http://127.0.0.1:8000") == 1
    exec(example.replace("http://127.0.0.1:8000", start().url), names := {})
    assert names["response"].choices["topic"].choice in ("disease", "market")


def test_a_models_own_task_is_asked_of_its_text_columns(model, start):
    questions = {
        "topic": {"question": "What?", "candidates": ["pest", "rust"], "ordered": True},
        "all": {"question": "Which?", "candidates": ["pest", "rust"], "multi_label": True},
    }
    server = start()
    assert post(server, {"model": "jev-latest", "state": "Spots."}).status_code == 422
    model.bind(None, agrijev.Task.parse({"text": ["Crop", "query"], "questions": questions}))
    answers = post(server, {"model": "jev-latest", "state": {"query": "Spots.", "Crop": "rye", "farm": 7}}).json()
    for name, question in model.task.questions.items():
        [decision] = model.score_records([question.record("crop: rye\nquery: Spots.")])
        assert answers["answers"][name]["probabilities"] == pytest.approx(decision.probabilities, abs=1e-4)
    assert "lacks 'Crop'" in post(server, {"model": "jev-latest", "state": {"query": "Spots."}}).text
