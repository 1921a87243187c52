"""Errors, as RFC 9457 problem documents."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from starlette.exceptions import HTTPException
from starlette.responses import Response

from snippets_service.encoding import to_json

PROBLEM_JSON = "application/problem+json"


class Code(StrEnum):
    """What went wrong, for programs. A code never changes its meaning, but more may be added."""

    BAD_REQUEST = "bad_request"
    NOT_FOUND = "not_found"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    BODY_TOO_LARGE = "body_too_large"
    UNSUPPORTED_MEDIA_TYPE = "unsupported_media_type"
    INVALID_JSON = "invalid_json"
    MISSING_FIELD = "missing_field"
    UNKNOWN_FIELD = "unknown_field"
    INVALID_FIELD = "invalid_field"
    INVALID_SNIPPET = "invalid_snippet"
    DUPLICATE_PLAYER = "duplicate_player"
    LIMIT_EXCEEDED = "limit_exceeded"
    INTERNAL_ERROR = "internal_error"
    NOT_READY = "not_ready"
    UNKNOWN_TOKEN = "unknown_token"
    NOT_YOUR_MOVE = "not_your_move"
    NO_SUCH_ROOM = "no_such_room"
    WRONG_PHASE = "wrong_phase"
    TOO_SOON = "too_soon"
    OUTDATED = "outdated"
    NAME_TAKEN = "name_taken"
    SERVER_FULL = "server_full"
    STORE_UNAVAILABLE = "store_unavailable"
    RATE_LIMITED = "rate_limited"
    INVALID_KEY = "invalid_key"

    @property
    def status(self) -> int:
        return _STATUSES.get(self, 422)


_STATUSES = {
    Code.BAD_REQUEST: 400,
    Code.NOT_FOUND: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.BODY_TOO_LARGE: 413,
    Code.UNSUPPORTED_MEDIA_TYPE: 415,
    Code.INTERNAL_ERROR: 500,
    Code.NOT_READY: 503,
    Code.UNKNOWN_TOKEN: 401,
    Code.NOT_YOUR_MOVE: 403,
    Code.NO_SUCH_ROOM: 404,
    Code.WRONG_PHASE: 409,
    Code.TOO_SOON: 409,
    Code.OUTDATED: 409,
    Code.NAME_TAKEN: 409,
    Code.SERVER_FULL: 503,
    Code.STORE_UNAVAILABLE: 503,
    Code.RATE_LIMITED: 429,
    Code.INVALID_KEY: 401,
}
# Written out because Python's own phrases differ between its versions.
_TITLES = {
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    413: "Content Too Large",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
    429: "Too Many Requests",
    500: "Internal Server Error",
    503: "Service Unavailable",
}


@dataclass(frozen=True, slots=True)
class Problem:
    """An RFC 9457 problem document.

    `detail` is a plain-text sentence for people. `field` is the part of the request at fault,
    such as `pads[1].player`, if there is one.
    """

    type: str
    title: str
    status: int
    code: Code
    detail: str
    field: str | None


class ProblemError(HTTPException):
    """Refuses a request. FastAPI lets only an `HTTPException` out of reading a body."""

    def __init__(
        self,
        code: Code,
        detail: str,
        field: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(code.status, detail, headers)
        self.problem = Problem(
            "about:blank", _TITLES[code.status], code.status, code, detail, field
        )

    def response(self) -> Response:
        return Response(to_json(self.problem), self.status_code, self.headers, PROBLEM_JSON)
