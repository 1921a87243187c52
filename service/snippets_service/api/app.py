"""The HTTP service: its routes, and the middleware round them."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from fastapi import FastAPI
from pydantic import SecretStr
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.errors import ServerErrorMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from snippets_service.api.dependencies import Services
from snippets_service.api.limiter import Limiter
from snippets_service.api.middleware.admission import Admission
from snippets_service.api.middleware.headers import DefaultHeaders
from snippets_service.api.middleware.request_log import RequestLog
from snippets_service.api.openapi.document import DESCRIPTION, complete
from snippets_service.api.problems import EXCEPTION_HANDLERS, answer_fault
from snippets_service.api.routes import (
    cards,
    events,
    group_history,
    groups,
    health,
    live,
    pads,
    room_groups,
    rooms,
    scores,
    verdicts,
    words,
)
from snippets_service.api.routes.pages import add_pages
from snippets_service.games.protocol import Shape
from snippets_service.version import VERSION

_ROUTERS = tuple(
    part.router
    for part in (
        verdicts,
        rooms,
        room_groups,
        events,
        groups,
        group_history,
        scores,
        pads,
        words,
        cards,
        health,
    )
)
_TAGS = ("Verdicts", "Scores", "Words", "Cards", "Rooms", "Groups", "Health")
_DAY_SECONDS = 86_400
# Above a view while players write, and above any reply that holds a token.
_SMALLEST_ZIPPED_BYTES = 4096


class App(FastAPI):
    def __init__(
        self,
        open_services: Callable[[], AbstractAsyncContextManager[Services]],
        shapes: Sequence[Shape],
        limiter: Limiter,
        api_keys: Sequence[SecretStr],
    ) -> None:
        """The services are opened when it starts to serve, so that describing it needs none."""

        @asynccontextmanager
        async def lifespan(_: FastAPI) -> AsyncIterator[None]:
            async with open_services() as self.state.services:
                yield

        super().__init__(
            title="Snippets referee",
            version=VERSION,
            description=DESCRIPTION,
            docs_url=None,
            redoc_url=None,
            lifespan=lifespan,
            middleware=[
                Middleware(RequestLog),
                Middleware(DefaultHeaders),
                Middleware(
                    CORSMiddleware,
                    allow_origins=["*"],
                    allow_methods=["*"],
                    allow_headers=["*"],
                    max_age=_DAY_SECONDS,
                ),
                Middleware(GZipMiddleware, minimum_size=_SMALLEST_ZIPPED_BYTES, compresslevel=1),
                # FastAPI's own stands outside all these, and its reply would lack their headers.
                Middleware(ServerErrorMiddleware, handler=answer_fault),
                Middleware(Admission, limiter, api_keys),
            ],
            exception_handlers=EXCEPTION_HANDLERS,
            # Any origin may call the API and no cookie is used, so there is no request to forge.
            strict_content_type=False,
            openapi_tags=[{"name": name} for name in _TAGS],
            generate_unique_id_function=lambda route: route.name,
        )
        self._shapes = shapes
        for router in _ROUTERS:
            self.include_router(router)
        self.state.routes = [route for router in _ROUTERS for route in router.routes]
        add_pages(self)
        self._sockets = RequestLog(live.router)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A phone's two connections stay open, so they keep as little as they can."""
        if scope["type"] == "websocket":
            # The other layers do nothing for a socket, but each would wait in memory until it ends.
            scope["app"] = self
            await self._sockets(scope, receive, send)
        else:
            # A copy, as the server keeps its own until the next request, with all that was added.
            await super().__call__(dict(scope), receive, send)

    def openapi(self) -> dict[str, Any]:
        return complete(super().openapi(), self._shapes)
