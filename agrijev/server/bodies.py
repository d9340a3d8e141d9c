"""Reading a request's body within the limits of time, size and nesting."""

import asyncio
import gzip
import io
import json
import sys
import zlib
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from agrijev.files.json_values import unique_fields
from agrijev.modeling_agrijev.records import InputError
from agrijev.modeling_agrijev.system_one import RequestError
from agrijev.server.protocol import RefusalError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

BODY_SECONDS = 30
MAX_BODY_BYTES = 2 << 20
MAX_NESTING = 32

_DECOMPRESSORS: dict[str, Any] = {"identity": lambda stream: stream, "gzip": gzip.open, "zstd": zstd.open}
_TOO_LARGE = (413, "request_too_large", f"the body is over {MAX_BODY_BYTES >> 20} MB. Send a shorter state.")
_TOO_DEEP = ("body",), f"it is nested over {MAX_NESTING} levels deep. Flatten it."


class ParsedRequest(Request):
    """A request that gives FastAPI its JSON ready parsed, whatever content type the client named."""

    def __init__(self, request: Request, document: Any) -> None:
        super().__init__(request.scope | {"headers": [(b"content-type", b"application/json")]}, request.receive)  # type: ignore[operator]
        self.document = document

    async def body(self) -> bytes:
        return b"{}"  # FastAPI only asks whether there is one.

    async def json(self) -> Any:
        return self.document


async def parse_request(request: Request) -> ParsedRequest:
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise RefusalError(415, "unsupported_media_type", "this server reads text only. Send JSON, with no assets.")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise RefusalError(*_TOO_LARGE)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for part in request.stream():
                body += part
                if len(body) > MAX_BODY_BYTES:
                    raise RefusalError(*_TOO_LARGE)
    except TimeoutError:
        raise RefusalError(408, "timeout_error", f"the body did not arrive within {BODY_SECONDS} seconds.") from None
    encoding = request.headers.get("content-encoding", "identity").strip().lower()
    return ParsedRequest(request, await run_in_threadpool(_parse, _decompress(body, encoding)))


def _decompress(body: bytearray, encoding: str) -> bytes:
    if encoding not in _DECOMPRESSORS:
        raise RefusalError(415, "unsupported_media_type", "send the body as it is, or compressed with zstd or gzip.")
    try:
        data = _DECOMPRESSORS[encoding](io.BytesIO(body)).read(MAX_BODY_BYTES + 1)
    except (OSError, EOFError, zlib.error, zstd.ZstdError):
        raise RefusalError(400, "invalid_request_error", f"the body is not valid {encoding}.") from None
    if len(data) > MAX_BODY_BYTES:
        raise RefusalError(*_TOO_LARGE)
    return data


def _parse(data: bytes) -> Any:
    """Parse JSON. Unlike FastAPI's own parser, this refuses a repeated key, which would lose a question."""
    try:
        document = json.loads(data.decode("utf-8-sig"), object_pairs_hook=unique_fields)
    except RecursionError:
        raise RequestError(*_TOO_DEEP) from None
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
        raise RequestError(*_TOO_DEEP)
    return document
