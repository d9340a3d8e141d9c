"""From a request's bytes to a job for the engine, within stated limits."""

import gzip
import io
import sys
import zlib
from dataclasses import dataclass
from typing import Any

from agrijev.files.json_values import DECODER
from agrijev.modeling_agrijev import layouts
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import InputError
from agrijev.modeling_agrijev.system_one import Question, RequestError, at, read_questions
from agrijev.server.batching import Job

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_BODY_BYTES = 2 << 20
MAX_NESTING = 32
MAX_QUESTIONS = 256
MAX_DECISIONS = 1024  # A multi-label question makes one for each option.
MAX_TOKENS = 65_536  # That the model computes for one request. Hosted Jev has the same limit.

_DECOMPRESSORS: dict[str, Any] = {"identity": lambda stream: stream, "gzip": gzip.open, "zstd": zstd.open}


@dataclass
class RefusalError(Exception):
    """A 4xx other than 422."""

    status: int
    kind: str
    message: str


TOO_LARGE = (413, "request_too_large", f"the body is over {MAX_BODY_BYTES >> 20} MB. Send a shorter state.")


def read_request(
    body: bytes, encoding: str, model: AgriJevForCandidateScoring, shares_prefixes: bool
) -> tuple[dict[str, Question], Job]:
    fields = _parse(_decompress(body, encoding.strip().lower()))
    if not isinstance(fields, dict):
        raise RequestError(("body",), "this is not a JSON object. Send 'model', 'state' and 'questions'.")
    if not isinstance(fields.get("model"), str):
        raise RequestError(("model",), "this must be a name. Use 'jev-latest'.")
    if fields.get("assets"):
        raise RequestError(("assets",), "this server reads text only. Leave the assets out.")
    if isinstance(fields.get("questions"), dict) and len(fields["questions"]) > MAX_QUESTIONS:
        raise RequestError(("questions",), f"there are over {MAX_QUESTIONS}. Send them in several requests.")
    questions = read_questions(fields.get("state"), fields.get("questions"))
    if sum(len(q.record.candidates) if q.record.multi_label else 1 for q in questions.values()) > MAX_DECISIONS:
        raise RequestError(("questions",), f"they need over {MAX_DECISIONS:,} decisions. Send several requests.")
    return questions, plan_job(questions, model, shares_prefixes)


def plan_job(questions: dict[str, Question], model: AgriJevForCandidateScoring, shares_prefixes: bool) -> Job:
    """Tokenise a request's questions. Raises `RequestError` if they are more work than the limits allow."""
    job = Job()
    try:
        for id_, question in questions.items():
            with at("questions", id_):
                job.add(model.plan(question.record), shares_prefixes)
            if job.tokens() > MAX_TOKENS:
                raise RequestError(("questions",), f"they need over {MAX_TOKENS:,} tokens. Send several requests.")
    except RequestError:
        # Wording and tokenising remember their last inputs, which can be megabytes each in a refused request.
        for each in (*vars(model.encoder).values(), *vars(layouts).values()):
            if hasattr(each, "cache_clear"):
                each.cache_clear()
        raise
    return job


def _decompress(body: bytes, encoding: str) -> bytes:
    if encoding not in _DECOMPRESSORS:
        raise RefusalError(415, "unsupported_media_type", "send the body as it is, or compressed with zstd or gzip.")
    try:
        data = _DECOMPRESSORS[encoding](io.BytesIO(body)).read(MAX_BODY_BYTES + 1)
    except (OSError, EOFError, zlib.error, zstd.ZstdError):
        raise RefusalError(400, "invalid_request_error", f"the body is not valid {encoding}.") from None
    if len(data) > MAX_BODY_BYTES:
        raise RefusalError(*TOO_LARGE)
    return data


def _parse(data: bytes) -> Any:
    too_deep = RequestError(("body",), f"it is nested over {MAX_NESTING} levels deep. Flatten it.")
    try:
        document = DECODER.decode(data.decode("utf-8-sig"))
    except RecursionError:
        raise too_deep from None
    except InputError as error:
        raise RequestError(("body",), str(error)) from None
    except ValueError as error:
        raise RequestError(("body",), f"it is not JSON in UTF-8: {error}.") from None
    level = [document]
    for _ in range(MAX_NESTING):
        containers = (
            each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)
        )
        level = [inner for container in containers for inner in container]
    if any(isinstance(each, dict | list) for each in level):
        raise too_deep
    return document
