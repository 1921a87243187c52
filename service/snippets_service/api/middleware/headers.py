"""The headers that every reply carries, unless it has its own."""

from dataclasses import dataclass

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = (
    # Also where no Origin was sent, so that a cache may give one reply to anybody.
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"*"),
    # Replies repeat users' text, which a browser must never take for a page.
    (b"x-content-type-options", b"nosniff"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"referrer-policy", b"no-referrer"),
)


@dataclass(frozen=True, slots=True)
class DefaultHeaders:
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

        return await self.app(scope, receive, send_with_headers)
