"""Gives each request an id, and counts and logs it."""

import logging
import random
import re
import time
from dataclasses import dataclass

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from snippets_service.api.limiter import client_of
from snippets_service.monitoring.logs import REQUESTS_LOG, request_id
from snippets_service.monitoring.metrics import count_request

_log = logging.getLogger(REQUESTS_LOG)

_HEADER = b"x-request-id"
_USABLE_ID = re.compile(rb"[\w.-]{1,64}")
# What nginx logs for a client that left before the reply.
_UNANSWERED = 499
_UPGRADED = 101


@dataclass(frozen=True, slots=True)
class RequestLog:
    """Only a route's pattern is recorded, as the address itself holds words and room codes."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        is_http = scope["type"] == "http"
        began, status, own_id = time.perf_counter(), _UNANSWERED, _id_for(scope)
        request_id.set(own_id.decode())

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (_HEADER, own_id)]
            await send(message)

        try:
            return await self.app(scope, receive, send_with_id if is_http else send)
        finally:
            route, seconds = (
                getattr(scope.get("route"), "path", "none"),
                time.perf_counter() - began,
            )
            if is_http:
                count_request(route, status, seconds)
            if _log.isEnabledFor(logging.INFO):
                _log_request(scope, route, status if is_http else _UPGRADED, seconds)


def _id_for(scope: Scope) -> bytes:
    """A proxy's or a front-end's own id is kept, so that its log and ours can be joined."""
    for name, value in scope["headers"]:
        if name == _HEADER and _USABLE_ID.fullmatch(value):
            return bytes(value)
    return b"%016x" % random.getrandbits(64)


def _log_request(scope: Scope, route: str, status: int, seconds: float) -> None:
    fields = {
        "client": client_of(scope),
        "method": scope.get("method", "GET"),
        "route": route,
        "status": status,
        "ms": round(seconds * 1000, 1),
    }
    _log.info("request", extra={"fields": fields})
