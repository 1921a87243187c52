"""What routes take from the app. Plain functions, as `Depends` would slow the verdict route."""

from starlette.requests import Request

from snippets_validators import Referee


def referee_of(request: Request) -> Referee:
    referee: Referee = request.app.state.referee
    return referee
