"""What the server does around every request: it holds the body to its limits, and logs the outcome."""

import json
import logging
import re
import time
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 500_000
DEEPEST = 32

_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)

logger = logging.getLogger(__name__)


class Json(Response):
    """In ASCII, since a user's text may hold half of an emoji, which UTF-8 cannot."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


@dataclass
class Limits:
    """Refuses a body which is too large or too deeply nested, before it is parsed."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        body = bytearray()
        async for chunk in Request(scope, receive).stream():
            body += chunk
            if len(body) > MOST_BYTES:
                refusal = Json({"detail": f"a request may have at most {MOST_BYTES:,} bytes"}, 413)
                return await refusal(scope, receive, send)
        if any(depth > DEEPEST for depth in accumulate(1 if b in b"[{" else -1 for b in _NOT_BRACKETS.sub(b"", body))):
            return await Json({"detail": f"a request may be nested at most {DEEPEST} deep"}, 422)(scope, receive, send)
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)


@dataclass
class RequestLog:
    """Logs each request's method, path, status and duration. Bodies, queries and refusals may quote a user."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        start, status = time.perf_counter(), 500

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self.app(scope, receive, noting_status)
        finally:
            milliseconds = 1000 * (time.perf_counter() - start)
            logger.info("%s %s %d %.0f ms", scope["method"], quote(scope["path"]), status, milliseconds)
