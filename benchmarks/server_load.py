"""Many clients against `agrijev serve`, beside `score_records`: `python -m benchmarks.server_load MODEL`.

Each client sends one record at a time, and every tenth request is malformed. Each answer is checked against the one
that `score_records` gives for the same record afterwards.
"""

import argparse
import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psutil

import agrijev
from agrijev import Record
from agrijev.bench.peers import jev_request
from agrijev.bench.processes import Server
from benchmarks.unseen_tasks.export import read_task_records

MALFORMED = (
    b'{"model": "x", "state": ',
    b"[" * 5000,
    b"\xff\xfe",
    b'{"model": "x", "state": "y", "questions": {}}',
    b'{"model": "x", "state": "\\ud800", "questions": {"q": {"type": "noul", "instructions": "?"}}}',
    b'{"model": "x", "state": "y", "questions": {"q": {"type": "choice", "criteria": ["a"]}}}',
)


class Load:
    def __init__(self, server: Server, seconds: float) -> None:
        self.server, self.end, self.numbers = server, time.perf_counter() + seconds, count()
        self.messages = read_task_records("farm_messages")
        self.answered: list[tuple[Record, dict[str, float]]] = []
        self.statuses: list[tuple[str, int]] = []

    def client(self, seed: int) -> None:
        rng = random.Random(seed)
        while time.perf_counter() < self.end:
            number, source = next(self.numbers), rng.choice(self.messages)
            if number % 10 == 9:
                self.statuses.append(("malformed", self.server.post(rng.choice(MALFORMED))[0]))
                continue
            # It starts at random, so that neither side can share work between texts.
            record = source.task.record(f"{rng.getrandbits(24):x} {source.state}")
            status, reply = self.server.post(json.dumps(jev_request([record]) | {"model": "jev-latest"}))
            self.statuses.append(("valid", status))
            self.answered.append((record, json.loads(reply)["answers"]["0"]["probabilities"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seconds", type=float, default=120)
    args = parser.parse_args()
    server = Server([f"--model={args.model}", "--layout=inventory-first"])
    with server.ready(()):
        load, memory, start = Load(server, args.seconds), [], time.perf_counter()
        with ThreadPoolExecutor(args.clients) as pool:
            clients = [pool.submit(load.client, seed) for seed in range(args.clients)]
            for _ in range(8):
                time.sleep(args.seconds / 8)
                memory.append(round(psutil.Process(server.pid).memory_info().rss / 1e6))
        served = time.perf_counter() - start
        for client in clients:
            client.result()
    model, records = agrijev.load(args.model, layout="inventory-first"), [record for record, _ in load.answered]
    model.engine.pack_weights()  # As the server does before it listens.
    model.score("Warming up.", "Ready?", ["yes", "no"])
    start = time.perf_counter()
    decisions = model.score_records(records)
    direct = time.perf_counter() - start
    pairs = zip(decisions, load.answered, strict=True)
    gap = max(abs(share - got[id_]) for decision, (_, got) in pairs for id_, share in decision.probabilities.items())
    print(f"Statuses: {dict(Counter(load.statuses))}. Largest difference in a probability: {gap:.1e}.")
    print(f"Server memory in MB, over the run: {memory}")
    rates = f"{len(records) / served:.2f} served, {len(records) / direct:.2f} direct"
    print(f"Records a second: {rates} ({direct / served:.0%}).")


if __name__ == "__main__":
    main()
