"""Turns the framework's and the rooms' errors into problems that name the field and the cause."""

from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from typing import Any, get_args

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from snippets_service.api.problems import Code, ProblemError
from snippets_service.errors import quote
from snippets_service.games.protocol import RefusalError
from snippets_service.rooms.errors import InvalidFieldsError, RoomError, Trouble

_LONGEST_KEY = 64
_OWN_CODES = frozenset(Code)
_CAUSES = {
    "missing": (Code.MISSING_FIELD, "is missing"),
    "too_long": (Code.LIMIT_EXCEEDED, "has too many items: the limit is {max_length:,}"),
    "string_too_long": (Code.LIMIT_EXCEEDED, "is too long: the limit is {max_length} characters"),
    "too_short": (Code.INVALID_FIELD, "has too few items: it needs at least {min_length}"),
    "string_type": (Code.INVALID_FIELD, "should be a string"),
    "bool_type": (Code.INVALID_FIELD, "should be true or false"),
    "bool_parsing": (Code.INVALID_FIELD, "should be true or false"),
    "int_type": (Code.INVALID_FIELD, "should be a whole number"),
    "list_type": (Code.INVALID_FIELD, "should be a list"),
    "dict_type": (Code.INVALID_FIELD, "should be a JSON object"),
    "model_attributes_type": (Code.INVALID_FIELD, "should be a JSON object"),
    "model_type": (Code.INVALID_FIELD, "should be a JSON object"),
    "dataclass_type": (Code.INVALID_FIELD, "should be a JSON object"),
    "tuple_type": (Code.INVALID_FIELD, "should be a list"),
    "frozen_set_type": (Code.INVALID_FIELD, "should be a list"),
    "string_too_short": (Code.INVALID_FIELD, "should not be empty"),
    "unexpected_keyword_argument": (Code.UNKNOWN_FIELD, "is not a field here"),
    "json_invalid": (Code.INVALID_FIELD, "is nested too deeply"),
}
_HEADERS = {
    Trouble.UNKNOWN_TOKEN: {"www-authenticate": "Bearer"},
    Trouble.STORE_UNAVAILABLE: {"retry-after": "1"},
    Trouble.SERVER_FULL: {"retry-after": "60"},
}

Refusal = RoomError | RefusalError | InvalidFieldsError


def describe_unknown_field(name: str, known: Iterable[str]) -> str:
    return f"has no field {quote(name)}; its fields are {', '.join(known)}"


def explain_validation(error: Mapping[str, Any]) -> ProblemError:
    """The problem for one of pydantic's errors, whose `loc` starts with the part of the request."""
    kind, field = error["type"], _field_path(error["loc"][1:])
    if kind in _CAUSES:
        code, template = _CAUSES[kind]
        cause = template.format_map(error.get("ctx", {}))
    else:
        code = Code(kind) if kind in _OWN_CODES else Code.INVALID_FIELD
        cause = error["msg"].removeprefix("Input ")
    subject = f"“{field}”" if field else f"The request {error['loc'][0]}"
    return ProblemError(code, f"{subject} {cause.rstrip('.')}.", field or None)


def explain_refusal(error: Refusal) -> ProblemError:
    """The problem for what a room or its game has turned away."""
    if isinstance(error, RoomError):
        return ProblemError(Code(error.trouble), str(error), headers=_HEADERS.get(error.trouble))
    if isinstance(error, RefusalError):
        return ProblemError(Code(error.fault), str(error))
    return explain_part(error.error, "body")


def explain_part(error: Mapping[str, Any], part: str) -> ProblemError:
    """The same as `explain_validation`, for a part of the request that a route read itself."""
    return explain_validation({**error, "loc": (part, *error["loc"])})


def _field_path(location: Sequence[str | int]) -> str:
    steps = (
        f"[{step}]" if isinstance(step, int) else f".{step[:_LONGEST_KEY]}" for step in location
    )
    return "".join(steps).removeprefix(".")


async def _refuse_invalid(_: Request, error: RequestValidationError) -> Response:
    return explain_validation(error.errors()[0]).response()


async def _refuse_for_room(_: Request, error: Refusal) -> Response:
    return explain_refusal(error).response()


async def _refuse(request: Request, error: HTTPException) -> Response:
    if isinstance(error, ProblemError):
        return error.response()
    if error.status_code == Code.NOT_FOUND.status:
        code, detail = Code.NOT_FOUND, "There is nothing at this address. /docs lists the routes."
    elif error.status_code == Code.METHOD_NOT_ALLOWED.status:
        allowed = (error.headers or {}).get("Allow", "GET")
        code, detail = Code.METHOD_NOT_ALLOWED, f"This takes {allowed}, not {request.method}."
    else:
        code, detail = Code.BAD_REQUEST, "The request could not be read. Send it again."
    return ProblemError(code, detail, headers=error.headers).response()


EXCEPTION_HANDLERS: dict[
    int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]
] = {
    RequestValidationError: _refuse_invalid,
    HTTPException: _refuse,
    **dict.fromkeys(get_args(Refusal), _refuse_for_room),
}
