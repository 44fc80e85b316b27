"""A stateless JSON API over a pipeline, which answers concurrent requests in one batch, and a page to try it on."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.middleware.trustedhost import TrustedHostMiddleware

from ..assistant.database import text_of
from ..dialogue import InputError, is_spoken
from ..tracking.session import Result, Session
from ..tracking.tracker import Rollout

MOST_BYTES = 500_000
MOST_CHARACTERS = 20_000
"""In all the new messages of a request together."""
DEEPEST = 32
SHOWN_ROWS = 5
LOOPBACK = "127.0.0.1", "localhost", "::1"

_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


class TurnRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    messages: str | list[dict[str, Any]] = Field(
        description="One user message, or the chat messages since `previous`.", examples=["a cheap hotel in the north"]
    )
    previous: dict[str, Any] | None = Field(
        None, description="The last result; its `state` may be edited.", examples=[None]
    )
    now: str | None = Field(None, description="The user's date and time; by default the server's.", examples=[None])


class Json(Response):
    """In ASCII, since a user's text may hold half of an emoji, which UTF-8 cannot."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


class Limits:
    """Middleware that refuses a body which is too large or too deeply nested, before it is parsed."""

    def __init__(self, app: Any) -> None:
        self.app = app

    async def __call__(self, scope: Any, receive: Callable[[], Awaitable[Any]], send: Any) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        body = bytearray()
        async for chunk in Request(scope, receive).stream():
            body += chunk
            if len(body) > MOST_BYTES:
                return await Json({"detail": f"a request may have at most {MOST_BYTES:,} bytes"}, 413)(
                    scope, receive, send
                )
        if any(depth > DEEPEST for depth in accumulate(1 if b in b"[{" else -1 for b in _NOT_BRACKETS.sub(b"", body))):
            return await Json({"detail": f"a request may be nested at most {DEEPEST} deep"}, 422)(scope, receive, send)
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Any:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)


class Batcher:
    """Runs the model in one thread, a piece of every waiting conversation at a time.

    A request joins at the next piece, so a short one never waits for the end of a long one.
    """

    def __init__(self, pipeline: Any) -> None:
        self.pipeline, self.thread = pipeline, ThreadPoolExecutor(1)
        self.waiting: asyncio.Queue[tuple[Rollout, asyncio.Future[Result]]] = asyncio.Queue()

    async def answer(self, messages: Any, previous: Any, now: Any = None) -> Result:
        """A bad request is refused here, so that it cannot fail the others of its batch."""
        conversation = self.pipeline.preprocess(messages, now=now)
        if (
            size := sum(len(message["content"]) for message in filter(is_spoken, conversation["messages"]))
        ) > MOST_CHARACTERS:
            raise InputError(
                f"the messages have {size:,} characters, and the limit is {MOST_CHARACTERS:,}; send them in parts"
            )
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self.waiting.put_nowait((self.pipeline.tracker.begin(conversation, previous), future))
        return await future

    async def in_thread(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self.thread, function, *arguments)

    async def run(self) -> None:
        while True:
            batch = dict([await self.waiting.get()])
            batch |= (self.waiting.get_nowait() for _ in range(self.waiting.qsize()))
            try:
                for rollout in await self.in_thread(self.pipeline.tracker.step, list(batch)):
                    self.waiting.put_nowait((rollout, batch.pop(rollout)))
                outcomes: list[Any] = [rollout.last for rollout in batch]
            except Exception as error:  # each request reports it, and the server carries on
                outcomes = [error] * len(batch)
            for future, outcome in zip(batch.values(), outcomes, strict=True):
                if not future.cancelled():
                    (future.set_exception if isinstance(outcome, Exception) else future.set_result)(outcome)


def create_app(pipeline: Any, local: bool = True) -> FastAPI:
    """The API for a pipeline from `turnstate.load`. If `local`, requests must be addressed to this machine."""
    batcher = Batcher(pipeline)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        running = asyncio.create_task(batcher.run())
        yield
        running.cancel()

    app = FastAPI(title="turnstate", summary=pipeline.task, lifespan=lifespan, redoc_url=None)
    app.add_middleware(Limits)
    if local:  # or a web page could reach us through a name of its own that resolves to this machine
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=[*LOOPBACK, "[::1]"])

    @app.exception_handler(InputError)
    async def refuse(_: Request, error: InputError) -> Response:
        return Json({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def refuse_shape(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = next((part for part in first["loc"][1:] if isinstance(part, str)), "the body")
        remedy = 'send {"messages": "hello", "previous": null} or the like, with the content-type application/json'
        return Json({"detail": f"{place}: {first['msg']}; {remedy}"}, 422)

    @app.get("/", include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))

    @app.get("/health")
    async def health() -> dict[str, Any]:
        """Answers once the model is ready, with its task and its slots."""
        return {"status": "ok", "task": pipeline.task, "slots": pipeline.processor.slots}

    @app.post("/turn")
    async def turn(request: TurnRequest) -> Response:
        """The result after the messages. Send it back as `previous` with the next ones."""
        return Json(await batcher.answer(request.messages, request.previous, request.now))

    if database := getattr(pipeline.tracker, "database", None):

        @app.post("/rows")
        async def rows(result: dict[str, Any]) -> Response:
            """For a result, the first few rows that match its state in each of its active domains."""
            session = Session.resume(result, pipeline.processor.featurizer.index)
            found = {
                domain: await batcher.in_thread(database.query, domain, session.state) for domain in session.domains
            }
            return Json(
                {
                    domain: [{column: text_of(cell) for column, cell in row.items()} for row in matches[:SHOWN_ROWS]]
                    for domain, matches in found.items()
                    if matches
                }
            )

    return app
