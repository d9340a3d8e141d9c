"""The methods that run in a process of their own: the command, the server, and any other from a cold start."""

import csv
import http.client
import json
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from itertools import groupby
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from agrijev.bench.peers import jev_request
from agrijev.bench.timing import Method
from agrijev.modeling_agrijev.records import InputError, Record

CLIENTS = 32


class _Process(Method):
    pid = None

    def _finish(self, *arguments: str) -> str:
        command = [sys.executable, "-m", *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
            self.pid = process.pid
            output, errors = process.communicate()
        self.pid = None
        if process.returncode:
            raise _failure(errors)
        return output


def _failure(errors: str) -> InputError:
    return InputError(errors.strip().rpartition("\n")[2] or "its process was killed. It may need more memory.")


class Command(_Process):
    """`agrijev score`, from a file to a file. The time is the whole process's, with its start-up."""

    key, name = "command", "agrijev score"

    def __init__(self, model_options: Sequence[str]) -> None:
        self._options = model_options

    def run(self, records: Sequence[Record]) -> dict[str, float]:
        with TemporaryDirectory() as folder:
            self._finish("agrijev", "score", *_write(records, Path(folder)), "-o", f"{folder}/out.csv", *self._options)
        return {}


def _write(records: Sequence[Record], folder: Path) -> list[str]:
    """A table and a task file or, where the records' tasks differ, JSON lines."""
    table, task, lines = folder / "texts.csv", folder / "task.yaml", folder / "records.jsonl"
    if any(record.task != records[0].task for record in records):
        write_records(lines, records)
        return [str(lines)]
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(record.state for record in records)])
    task.write_text(json.dumps(records[0].task.to_dict(), ensure_ascii=False), encoding="utf-8")
    return [str(table), "--task", str(task)]


def write_records(path: Path, records: Iterable[Record]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(asdict(record)) + "\n" for record in records), encoding="utf-8")


class Server(_Process):
    """`agrijev serve` on loopback, with a request for each text. With `from_cold`, its start-up is timed too."""

    key, name = "server", "agrijev serve"

    def __init__(self, model_options: Sequence[str], from_cold: bool = False) -> None:
        self._options, self._from_cold = model_options, from_cold

    @contextmanager
    def ready(self, warm_ups: Sequence[Record]) -> Iterator[None]:
        with ExitStack() as self._running:
            if not self._from_cold:
                self._start()
            for record in warm_ups:
                self.run([record])
            yield

    def _start(self) -> None:
        command = [sys.executable, "-m", "agrijev", "serve", "--port=0", *self._options]
        process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environ | {"AGRIJEV_API_KEY": ""})
        self._running.enter_context(process)
        self._running.callback(process.send_signal, signal.SIGTERM)
        self.pid, line = process.pid, ""
        self._pool = self._running.enter_context(ThreadPoolExecutor(CLIENTS))
        for line in process.stderr or ():
            if line.startswith("Serving"):
                self.port = int(line.rpartition(":")[2])
                return
        raise _failure(line)

    def run(self, records: Sequence[Record]) -> dict[str, float]:
        if self._from_cold:
            self._start()
        requests = [jev_request(list(same)) for _, same in groupby(records, key=lambda record: record.state)]
        for status, reply in self._pool.map(self.post, (json.dumps(each | {"model": "any"}) for each in requests)):
            if status != 200:
                raise InputError(f"the server answered {status}: {reply.decode()}")
        return {}

    def post(self, body: str | bytes) -> tuple[int, bytes]:
        """On a new connection, since the server closes one that idles while slower methods take their turns."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", "/v1/systemone", body)
            response = connection.getresponse()
            return response.status, response.read()


class FirstAnswer(_Process):
    """A Python program that imports, loads a model and decides one record."""

    def __init__(self, key: str, name: str, settings: Mapping[str, object]) -> None:
        self.key, self.name, self._settings = key, name, settings

    def run(self, records: Sequence[Record]) -> dict[str, float]:
        arguments = self.key, json.dumps(self._settings), json.dumps(asdict(records[0]))
        return {"first_call": float(self._finish("agrijev.bench.first_answer", *arguments).split()[-1])}
