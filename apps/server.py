"""A stateless JSON API over a pipeline, with a page to try it on and a page that describes it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, Any

from fastapi import Body, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.trustedhost import TrustedHostMiddleware

from ..assistant.database import Database, text_of
from ..dialogue import DONTCARE, InputError, domains_of
from ..schema.slots import schema_to_json
from ..tracking.schema_index import SchemaIndex
from ..tracking.session import Session
from .batching import Batcher
from .bodies import Health, Refusal, SlotsRequest, TurnRequest, result_body
from .middleware import Json, Limits, RequestLog
from .request_schemas import RequestSchemas

SHOWN_ROWS = 5
LOOPBACK = "127.0.0.1", "localhost", "::1"
STATIC = Path(__file__).with_name("static")
REFUSALS: dict[int | str, dict[str, Any]] = {
    413: {"model": Refusal, "description": "The request is too large"},
    422: {"model": Refusal, "description": "The request is wrong, or over a limit"},
}
EXAMPLE_SCHEMA = {"type": "object", "properties": {"area": {"enum": ["north", "south"]}}, "required": ["area"]}


def _example(body: dict[str, Any]) -> Any:
    return Body(openapi_examples={"example": {"value": body}})


def create_app(pipeline: Any, local: bool = True) -> FastAPI:
    """The API for a pipeline from `turnstate.load`. If `local`, requests must be addressed to this machine."""
    featurizer, database = pipeline.tracker.featurizer, getattr(pipeline.tracker, "database", None)
    batcher, schemas = Batcher(pipeline), RequestSchemas(featurizer)
    needed = {} if featurizer.slots else {"schema": EXAMPLE_SCHEMA}

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        running = asyncio.create_task(batcher.run())
        yield
        running.cancel()

    summary = "The server keeps no conversation: send each result back with the next message."
    app = FastAPI(title="turnstate", summary=summary, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(Limits)
    if local:  # or a web page could reach us through a name of its own that resolves to this machine
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=[*LOOPBACK, "[::1]"])
    app.add_middleware(RequestLog)

    @app.exception_handler(InputError)
    async def refuse(_: Request, error: InputError) -> Response:
        return Json({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def refuse_shape(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = next((part for part in first["loc"][1:] if isinstance(part, str)), "the body")
        remedy = "send JSON like the examples at /docs, with the content-type application/json"
        return Json({"detail": f"{place}: {first['msg']}; {remedy}"}, 422)

    @app.post("/turn", response_model=result_body(replies=database is not None), responses=REFUSALS)
    async def turn(
        request: Annotated[TurnRequest, _example({"messages": "a cheap hotel in the north"} | needed)],
    ) -> Response:
        """The result after the messages. Send it back as `previous` with the next ones."""
        return Json(await batcher.answer(request.messages, request.previous, request.now, schemas.index(request.form)))

    @app.post("/slots", response_model=dict[str, dict[str, Any]], responses=REFUSALS)
    async def slots(request: Annotated[SlotsRequest, _example(needed)]) -> Response:
        """The slots of a `schema`, or the server's own, in turnstate's own format."""
        described = schema_to_json(schemas.index(request.form).schema)
        for slot in described.values():  # what was learnt from chats may name people
            slot.pop("aliases", None)
            if slot["open"]:
                del slot["values"]
        return Json(described)

    if database is not None:
        _serve_rows(app, batcher, database, featurizer.index)

    @app.get("/health")
    async def health() -> Health:
        """Answers once the model is ready, with its task and its slots."""
        return Health(status="ok", task=pipeline.task, slots=featurizer.slots, takes_schema=schemas.are_taken)

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(STATIC / "page.html")

    @app.get("/docs", include_in_schema=False)
    async def docs() -> Response:
        return FileResponse(STATIC / "docs.html")

    app.mount("/static", StaticFiles(directory=STATIC))
    return app


def _serve_rows(app: FastAPI, batcher: Batcher, database: Database, index: SchemaIndex) -> None:
    searched = next(filter(database.column, index.slots), index.slots[0])

    @app.post("/rows", response_model=dict[str, list[dict[str, str | None]]], responses=REFUSALS)
    async def rows(result: Annotated[dict[str, Any], _example({"state": {searched: DONTCARE}})]) -> Response:
        """The first few matching rows in each active domain of a result, or in each domain of a bare `state`."""
        session = Session.resume(result, index)
        domains = session.domains if result.get("memory") else domains_of(list(session.state))
        found = {domain: await batcher.in_thread(database.query, domain, session.state) for domain in domains}
        return Json(
            {
                domain: [{column: text_of(cell) for column, cell in row.items()} for row in matches[:SHOWN_ROWS]]
                for domain, matches in found.items()
                if matches
            }
        )
