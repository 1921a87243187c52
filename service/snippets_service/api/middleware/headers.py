"""What holds for every request. Starlette's own CORS and body limit refuse in plain text."""

import logging
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from snippets_service.api.problems import Code, ProblemError
from snippets_service.limits import MAX_BODY_BYTES
from snippets_service.monitoring.logs import log_fault

_log = logging.getLogger(__name__)

_HEADERS = (
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"*"),
    # Replies repeat users' text, which a browser must never take for a page.
    (b"x-content-type-options", b"nosniff"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"referrer-policy", b"no-referrer"),
)


@dataclass(frozen=True, slots=True)
class AddHeaders:
    """Puts CORS and security headers on every reply that lacks them, and answers preflights."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", ())
                named = dict(own)
                message["headers"] = [*own, *(pair for pair in _HEADERS if pair[0] not in named)]
            await send(message)

        preflight = _answer_preflight(scope) if scope["method"] == "OPTIONS" else None
        return await (preflight or self.app)(scope, receive, send_with_headers)


def _answer_preflight(scope: Scope) -> Response | None:
    asked = Headers(scope=scope)
    if "access-control-request-method" not in asked:
        return None
    allowed = {
        "access-control-allow-methods": "GET, HEAD, POST",
        # The wildcard does not cover Authorization, and older browsers do not know it.
        "access-control-allow-headers": "authorization, content-type, x-api-key, *",
        "access-control-max-age": "86400",
    }
    return Response(headers=allowed)


@dataclass(frozen=True, slots=True)
class ReportCrashes:
    """Answers a fault of ours with a problem, and logs where it happened."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started = False

        async def send_and_note(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            return await self.app(scope, receive, send_and_note)
        except Exception as error:
            log_fault(_log, "A request", error)
            if not started:
                detail = "The referee failed on this request. Try again, or tell its operator."
                await ProblemError(Code.INTERNAL_ERROR, detail).response()(scope, receive, send)


@dataclass(frozen=True, slots=True)
class LimitBody:
    """Refuses a large body by its declared length, or as soon as too much of it has come."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        for name, value in scope["headers"]:
            if name == b"content-length" and value.isdigit() and float(value) > MAX_BODY_BYTES:
                return await body_too_large().response()(scope, receive, send)
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise body_too_large()
            return message

        return await self.app(scope, receive_within_limit, send)


def body_too_large() -> ProblemError:
    detail = f"The request body is over the limit of {MAX_BODY_BYTES:,} bytes. Send fewer words."
    return ProblemError(Code.BODY_TOO_LARGE, detail)
