"""The HTTP interface: Jev's two routes, health, metrics, OpenAPI and the page."""

import asyncio
import json
import logging
import time
import traceback
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from agrijev import __version__
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.records import Decision
from agrijev.modeling_agrijev.system_one import RequestError, at
from agrijev.server.batching import Batcher, Job
from agrijev.server.bodies import parse_request
from agrijev.server.guard import check_caller
from agrijev.server.monitoring import Monitor
from agrijev.server.planning import plan_job
from agrijev.server.protocol import Answers, Invalid, Model, Models, Questions, Refusal, RefusalError

_MOST_FAULTS = 10
_FILES = Path(__file__).with_name("page")
_PAGES = {
    "/": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/page.css": ("page.css", "text/css"),
}
_POLICY = {"Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'"}


def create_app(
    model: AgriJevForCandidateScoring, name: str, release_date: str, api_key: str | None = None, max_queue: int = 256
) -> FastAPI:
    """Make the ASGI application. Whatever model a request names, this one answers, and the response says so."""
    service = _Service(model, f"{name}-{model.fingerprint[:8]}", api_key, max_queue)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.batcher = Batcher(model, service.monitor.batch)
        yield
        await run_in_threadpool(service.batcher.close)

    class AdmittingRoute(APIRoute):
        def get_route_handler(self) -> Any:
            return partial(service.admit, super().get_route_handler())

    async def guard(request: Request) -> None:
        check_caller(request, api_key)

    app = FastAPI(
        title="AgriJev",
        description="Jev's System One protocol. Fields and types that start with x_ are AgriJev's own.",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # These two pages load scripts from elsewhere.
        redoc_url=None,
    )
    # HTTPBearer only describes the key in OpenAPI.
    keyed, refusals = Depends(HTTPBearer(auto_error=False)), dict[Any, Any]({"4XX": {"model": Refusal}})
    app.router.add_api_route(
        "/v1/systemone",
        service.system_one,
        methods=["POST"],
        response_model=Answers,
        responses=refusals | {422: {"model": Invalid}},
        dependencies=[keyed],
        route_class_override=AdmittingRoute,
    )

    @app.get("/v1/models", response_model=Models, responses=refusals, dependencies=[keyed, Depends(guard)])
    async def models() -> Response:
        """The model that answers."""
        task = model.task.to_dict() if model.task else None
        about = Model(name=service.version, release_date=date.fromisoformat(release_date), x_task=task)
        return _json(200, Models(models=[about]).model_dump(mode="json", exclude_none=True))

    @app.get("/health")
    async def health() -> Response:
        """200 while the engine runs, and 503 if it has failed."""
        return _json(200, {"status": "ok"}) if service.batcher.alive else _json(503, {"status": "failed"})

    @app.get("/metrics", response_class=PlainTextResponse, dependencies=[keyed, Depends(guard)])
    async def metrics() -> Response:
        """Prometheus metrics."""
        return Response(generate_latest(service.monitor.registry), media_type=CONTENT_TYPE_LATEST)

    async def page(request: Request) -> Response:
        file, kind = _PAGES[request.scope["route"].path]
        return Response((_FILES / file).read_bytes(), media_type=kind, headers=_POLICY)

    for path in _PAGES:
        app.add_api_route(path, page, include_in_schema=False)
    for kind in (RefusalError, HTTPException):
        app.add_exception_handler(kind, lambda request, error: _failure(error))
    return app


class _Service:
    batcher: Batcher

    def __init__(self, model: AgriJevForCandidateScoring, version: str, api_key: str | None, max_queue: int) -> None:
        self.model, self.version, self.api_key, self.max_queue = model, version, api_key, max_queue
        self.shares_prefixes = model.engine.network.reads_trees
        self.monitor, self.open = Monitor(), 0
        self.monitor.open.set_function(lambda: self.open)

    async def admit(self, handle: Callable[[Request], Awaitable[Response]], request: Request) -> Response:
        """Check the caller and the queue, and only then read the body for FastAPI to `handle`."""
        start = time.perf_counter()
        self.open += 1
        try:
            check_caller(request, self.api_key)
            if self.open > self.max_queue:
                raise RefusalError(429, "rate_limit_error", f"{self.max_queue} requests are waiting. Try again soon.")
            response = await handle(await parse_request(request))
            self.monitor.seconds.observe(time.perf_counter() - start)
        except Exception as error:
            response = _failure(error)
            _release(error)
        finally:
            self.open -= 1
        self.monitor.requests.labels(response.status_code).inc()
        return response

    async def system_one(self, body: Questions, request: Request) -> Response:
        """Answer questions about one state."""
        questions, job = await run_in_threadpool(plan_job, body, self.model, self.shares_prefixes)
        with at("body"):
            decisions = await self._decide(job, request)
        answers = {id_: questions[id_].answer(decision) for id_, decision in zip(questions, decisions, strict=True)}
        usage = {"input_tokens": job.tokens(), "output_tokens": 0}
        return _json(200, {"model": self.version, "answers": answers, "usage": usage})

    async def _decide(self, job: Job, request: Request) -> list[Decision]:
        self.batcher.submit(job)
        answered, gone = asyncio.wrap_future(job.result), asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([answered, gone], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
            if not answered.done():
                raise ClientDisconnect
            return answered.result()
        finally:
            gone.cancel()
            if answered.cancel():
                self.batcher.abandon(job)


def _failure(error: Exception) -> Response:
    if isinstance(error, RequestValidationError):  # FastAPI's own answer would quote the whole input back.
        faults = [{key: fault[key] for key in ("loc", "msg", "type")} for fault in error.errors()[:_MOST_FAULTS]]
        return _json(422, {"detail": faults})
    if isinstance(error, RequestError):
        location = error.location if error.location == ("body",) else ("body", *error.location)
        return _json(422, {"detail": [{"loc": location, "msg": error.problem, "type": "value_error"}]})
    if isinstance(error, HTTPException):
        error = RefusalError(error.status_code, "not_found_error", f"{error.detail}. Use POST /v1/systemone.")
    elif isinstance(error, ClientDisconnect):
        error = RefusalError(499, "abandoned", "the client has gone.")
    elif not isinstance(error, RefusalError):
        # Its message could quote the request.
        logging.getLogger("agrijev").error(
            "%s%s", "".join(traceback.format_tb(error.__traceback__)), type(error).__name__
        )
        error = RefusalError(500, "server_error", "the server failed. Its log has the place.")
    headers = {429: {"Retry-After": "1"}, 401: {"WWW-Authenticate": "Bearer"}}.get(error.status, {})
    return _json(error.status, {"detail": {"error_type": error.kind, "message": error.message}}, headers)


def _release(error: BaseException | None) -> None:
    """Free the request that an error's frames hold. They are in a cycle, which a collection may not reach for hours."""
    while error:
        traceback.clear_frames(error.__traceback__)
        error.__traceback__, error = None, error.__context__


def _json(status: int, content: Any, headers: dict[str, str] | None = None) -> Response:
    """In ASCII, which can also spell half of a character that a client sent in a question's id."""
    headers = {"x-typesafe-request-id": uuid.uuid4().hex} | (headers or {})
    return Response(json.dumps(content), status, headers, "application/json")
