"""Any endpoint that speaks Jev's protocol, through the official SDK. No answer is paid for twice."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from huggingface_hub import cached_assets_path

from agrijev.encoders.extras import require
from agrijev.modeling_agrijev.atomic import staged
from agrijev.modeling_agrijev.records import InputError, Record, Task
from agrijev.systems.system import Prediction, Settings, System, hash_json

CACHE_VERSION = 1
_CONCURRENT_REQUESTS = 4
_TIMEOUT_SECONDS = 600  # The SDK's 10 would send a slow server each request three times.
_PROBE = Task.parse({"question": "What is the weather?", "candidates": ["wet", "dry"]}).record("It is raining.")


class Jev(System):
    """The cache holds answers under a hash of the request and of the model version that answered. It holds no text."""

    def __init__(self, settings: Settings) -> None:
        if not settings.endpoint:
            raise InputError("a Jev system sends the records to a server. Name it with --endpoint URL.")
        self._sdk, self._endpoint = require("typesafe_sdk", "references"), settings.endpoint.rstrip("/")
        key = os.environ.get("TYPESAFE_API_KEY", "").strip() or "none"
        self._client = self._call(
            self._sdk.TypeSafeClient,
            base_url=self._endpoint,
            api_key=key,
            model=settings.model,
            timeout=_TIMEOUT_SECONDS,
        )
        self._version = self._call(self._client.system_one, *self.prepare(_PROBE)[:2]).model
        fingerprint = hash_json(CACHE_VERSION, self._endpoint, self._version)
        self.identity = {"revision": self._version, "parameters": None, "fingerprint": fingerprint}
        self.hardware = "a remote service, network included"
        self._cache: Path = cached_assets_path("agrijev", "jev", fingerprint)
        self._reuse = True

    def prepare(self, record: Record) -> tuple[str, dict[str, Any], dict[str, str]]:
        """The state, the questions, and the id that each option's name stands for."""
        counts = Counter(candidate.name for candidate in record.candidates)
        named = {c.name if counts[c.name] == 1 else f"{c.name} ({c.id})": c for c in record.candidates}
        criteria = {name: candidate.definition or None for name, candidate in named.items()}
        question = {"type": "choice", "instructions": record.question, "criteria": criteria}
        return record.state, {"decision": question}, {name: candidate.id for name, candidate in named.items()}

    def answer(self, prepared: Sequence[Any]) -> list[Prediction]:
        with ThreadPoolExecutor(_CONCURRENT_REQUESTS) as pool:
            return list(pool.map(lambda request: self._call(self._predict, *request), prepared))

    def _predict(self, state: str, questions: dict[str, Any], ids: dict[str, str]) -> Prediction:
        path = self._cache / f"{hash_json(state, questions)}.json"
        if self._reuse and path.exists():
            choice, shares = json.loads(path.read_bytes())
        else:
            try:
                response = self._client.system_one(state, questions)
            except self._sdk.TypeSafeAPIError as error:
                # Hosted Jev refuses a long record with 400, which can also mean a fault of the whole run.
                if error.status in (413, 422) or "max_tokens_exceeded" in str(error.body):
                    return Prediction(covered=False, reason=f"the server refused it with status {error.status}.")
                raise
            if response.model != self._version:
                raise InputError(f"the server changed its model from {self._version} to {response.model}.")
            answer = response.choices.get("decision")
            if answer is None or answer.choice not in ids or answer.probabilities.keys() != ids.keys():
                return Prediction(reason="the server did not answer with the listed options")
            choice, shares = list(ids).index(answer.choice), [answer.probabilities[name] for name in ids]
            with staged(path) as draft:
                draft.write_text(json.dumps([choice, shares]))
        return Prediction(list(ids.values())[choice], dict(zip(ids.values(), shares, strict=True)))

    def _call(self, function: Any, *args: Any, **options: Any) -> Any:
        try:
            return function(*args, **options)
        except self._sdk.TypeSafeError as error:
            raise InputError(
                f"the request to {self._endpoint} failed: {error}. Check --endpoint, --model and TYPESAFE_API_KEY."
            ) from None

    def forget(self) -> None:
        self._reuse = False
