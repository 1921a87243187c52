"""What routes take from the app. Plain functions, as `Depends` would slow the verdict route."""

from starlette.requests import HTTPConnection, Request

from snippets_service.api.limiter import Limiter
from snippets_validators import Referee


def referee_of(request: Request) -> Referee:
    referee: Referee = request.app.state.referee
    return referee


def limiter_of(connection: HTTPConnection) -> Limiter:
    limiter: Limiter = connection.app.state.limiter
    return limiter
