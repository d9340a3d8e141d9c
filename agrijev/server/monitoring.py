"""Prometheus metrics. None holds anything that a user sent."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300)


class Monitor:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "agrijev_requests", "Requests by status. 499 is abandoned.", ["status"], registry=registry
        )
        self.seconds = Histogram("agrijev_request_seconds", "Time to an answer.", buckets=_SECONDS, registry=registry)
        self.open = Gauge("agrijev_open_requests", "Requests being read, waiting or running.", registry=registry)
        self._batch = Histogram(
            "agrijev_batch_requests", "Requests in a batch.", buckets=(1, 4, 16, 64), registry=registry
        )
        self._tokens = Counter("agrijev_tokens_computed", "Tokens that went through the model.", registry=registry)
        self._busy = Counter("agrijev_engine_seconds", "Time spent computing.", registry=registry)

    def batch(self, requests: int, tokens: int, seconds: float) -> None:
        self._batch.observe(requests)
        self._tokens.inc(tokens)
        self._busy.inc(seconds)
