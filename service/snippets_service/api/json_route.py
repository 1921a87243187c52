"""How routes read JSON and write it."""

import codecs
import re
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import orjson
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from snippets_service.api.problems import Code, ProblemError
from snippets_service.api.refusals import explain_part
from snippets_service.encoding import to_json

Model = TypeVar("Model", bound=BaseModel)
_Handler = Callable[[Request], Coroutine[Any, Any, Response]]

_JSON_TYPE = re.compile(r"application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)
# Group 1 is text to keep: anything but the escape of half a surrogate pair.
# It is atomic and not possessive, which Python 3.11.2 gets wrong.
_UP_TO_HALF_A_PAIR = re.compile(
    rb"((?>(?:[^\\]++|\\ud[89ab]\w\w\\ud[c-f]\w\w|\\(?!ud[89a-f]\w\w).?)*))(\\ud\w\w\w)?",
    re.IGNORECASE | re.DOTALL,
)


def json_reply(value: object) -> Response:
    """A reply that skips FastAPI's validation. The tests hold it to the route's schema."""
    return Response(to_json(value), media_type="application/json")


def not_json() -> ProblemError:
    detail = "Send the body as JSON, with the header Content-Type: application/json."
    return ProblemError(Code.UNSUPPORTED_MEDIA_TYPE, detail)


class LeanRoute(APIRoute):
    """Hands the request straight to an async endpoint, which reads its own parameters.

    Add it to the app itself, since each request pays for every router that it passes through.
    """

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in (self.methods or ()):
            return await super().handle(scope, receive, send)
        response: Response = await self.endpoint(Request(scope, receive))
        return await response(scope, receive, send)


class JsonRoute(APIRoute):
    """Reads the body as strict JSON: UTF-8, no NaN, and nesting of bounded depth."""

    def get_route_handler(self) -> _Handler:
        handle = super().get_route_handler()

        async def handle_json(request: Request) -> Response:
            _require_json(request)
            return await handle(_JsonRequest(request.scope, request.receive))

        return handle_json


async def read_body(request: Request, model: type[Model]) -> Model:
    """For a lean route: reads the body as a `JsonRoute` would."""
    _require_json(request)
    try:
        return model.model_validate(_read_json(await request.body()))
    except ValidationError as error:
        raise explain_part(error.errors()[0], "body") from None
    except ClientDisconnect:
        raise ProblemError(Code.BAD_REQUEST, "The body was cut short. Send it again.") from None


class _JsonRequest(Request):
    async def json(self) -> object:
        return _read_json(await self.body())


def _require_json(request: Request) -> None:
    if not _JSON_TYPE.match(request.headers.get("content-type") or "application/json"):
        raise not_json()


def _read_json(body: bytes) -> object:
    try:
        return _parse(body.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        cause = f"{error.msg} (line {error.lineno}, column {error.colno})"
        raise ProblemError(Code.INVALID_JSON, f"The body is not JSON: {cause}.") from None


def _parse(body: bytes) -> object:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        # A client that cuts text short can split an emoji, and one bad word must not fail a batch.
        mended = _UP_TO_HALF_A_PAIR.sub(
            lambda part: part[1] + (rb"\ufffd" if part[2] else b""), body
        )
        return orjson.loads(mended)
