"""Where the rooms' routes are, and how the OpenAPI document describes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI

from snippets_service.api.json_route import LeanRoute
from snippets_service.api.openapi.document import BODY_PROBLEMS, problem_replies, reference
from snippets_service.api.openapi.room_examples import example_of
from snippets_service.api.openapi.room_schemas import add_room_schemas
from snippets_service.api.problems import Code, ProblemError
from snippets_service.api.refusals import explain_refusal
from snippets_service.api.routes import rooms as endpoints
from snippets_service.api.routes.live import live_views
from snippets_service.api.routes.rooms import CSV, JSON, SVG
from snippets_service.games.protocol import Shape
from snippets_service.rooms import errors

_ROOM = "/v1/rooms/{code}"
_NEEDED: list[dict[str, list[str]]] = [{"token": []}]
_OPTIONAL = [{}, *_NEEDED]
_CODE = {
    "name": "code",
    "in": "path",
    "required": True,
    "description": "The room's code, in any case.",
    "schema": {"type": "string", "examples": ["KWXPT"]},
}
_TEXTS = {SVG: '<svg viewBox="0 0 37 37">…</svg>', CSV: '"Round","Player","Word"\r\n1,"Ada","crab"'}

_NAME_TAKEN = ProblemError(Code.NAME_TAKEN, "Someone here is already called “Ada”.")
_NOT_YOURS = ProblemError(Code.NOT_YOUR_MOVE, "Only the host can do that.")
_NOT_NOW = ProblemError(Code.WRONG_PHASE, "A rematch comes after the game is finished.")
_CROWDED = ProblemError(Code.LIMIT_EXCEEDED, "This room has as many watchers as it may.")
_BAD_HOST = ProblemError(Code.BAD_REQUEST, "The Host header is too long to be an address.")


@dataclass(frozen=True, slots=True)
class _Route:
    """`gives` is a schema's name, or a media type of text. `takes` is a schema's name."""

    method: str
    path: str
    endpoint: endpoints.Endpoint
    summary: str
    gives: str
    takes: str | None = None
    status: int = 200
    security: Sequence[dict[str, list[str]]] = ()
    problems: Sequence[ProblemError] = ()

    @property
    def handler(self) -> endpoints.Endpoint:
        if _ROOM not in self.path:
            return self.endpoint
        return endpoints.against_guessing(self.endpoint, takes_token=bool(self.security))

    @property
    def all_problems(self) -> list[ProblemError]:
        troubles = [errors.store_unavailable()]
        troubles += [errors.no_such_room()] if _ROOM in self.path else []
        troubles += [errors.unknown_token()] if self.security else []
        of_body = BODY_PROBLEMS if self.takes else []
        return [*map(explain_refusal, troubles), *of_body, *self.problems]


_ROUTES = (
    _Route(
        "POST",
        f"{_ROOM}/commands",
        endpoints.send_command,
        "Give a command",
        "View",
        "Command",
        security=_NEEDED,
        problems=[_NOT_YOURS, _NOT_NOW],
    ),
    _Route("GET", _ROOM, endpoints.get_view, "Look at a room", "View", security=_NEEDED),
    _Route("POST", "/v1/rooms", endpoints.create_room, "Make a room", "Created", "NewRoom", 201),
    _Route(
        "POST",
        f"{_ROOM}/players",
        endpoints.join_room,
        "Join as a player",
        "Joined",
        "JoinRequest",
        201,
        _OPTIONAL,
        [_NAME_TAKEN],
    ),
    _Route(
        "POST",
        f"{_ROOM}/watchers",
        endpoints.watch_room,
        "Join as a watcher",
        "Watching",
        status=201,
        problems=[_CROWDED],
    ),
    _Route(
        "GET",
        f"{_ROOM}/invitation",
        endpoints.get_invitation,
        "Get the join link",
        "Invitation",
        problems=[_BAD_HOST],
    ),
    _Route(
        "GET",
        f"{_ROOM}/qr.svg",
        endpoints.get_qr_code,
        "Get the QR code",
        SVG,
        problems=[_BAD_HOST],
    ),
    _Route(
        "GET", f"{_ROOM}/recap", endpoints.get_recap, "Get the recap", "Recap", security=_NEEDED
    ),
    _Route(
        "GET",
        f"{_ROOM}/recap.csv",
        endpoints.get_recap_csv,
        "Get the recap as CSV",
        CSV,
        security=_NEEDED,
    ),
)


def add_rooms(app: FastAPI) -> None:
    for route in _ROUTES:
        app.router.add_api_route(
            route.path,
            route.handler,
            methods=[route.method],
            tags=["Rooms"],
            summary=route.summary,
            status_code=route.status,
            responses=problem_replies(route.all_problems),
            route_class_override=LeanRoute,
        )
    app.add_api_websocket_route(f"{_ROOM}/live", live_views)


def describe_rooms(document: dict[str, Any], shapes: Sequence[Shape]) -> None:
    """Fills in what depends on the games, and what FastAPI cannot see in a lean route."""
    schemas = document["components"]["schemas"]
    add_room_schemas(schemas, shapes)
    document["components"]["securitySchemes"]["token"] = {
        "type": "http",
        "scheme": "bearer",
        "description": "From making or joining a room.",
    }

    def content(name: str) -> dict[str, Any]:
        if name in _TEXTS:
            return {name: {"schema": {"type": "string"}, "example": _TEXTS[name]}}
        return {JSON: {"schema": reference(name), "example": example_of(reference(name), schemas)}}

    for schema in schemas.values():
        if schema.get("title", "").endswith("Command") and "properties" in schema:
            schema["examples"] = [example_of(schema, schemas) | {"id": "c1"}]
    for route in _ROUTES:
        operation = document["paths"][route.path][route.method.lower()]
        operation["responses"][str(route.status)]["content"] = content(route.gives)
        if route.takes:
            operation["requestBody"] = {"required": True, "content": content(route.takes)}
        if route.security:
            operation["security"] = list(route.security)
        if _ROOM in route.path:
            operation["parameters"] = [_CODE]
