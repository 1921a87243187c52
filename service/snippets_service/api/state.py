"""What routes take from the app. Plain functions, as `Depends` would slow the verdict route."""

from starlette.requests import Request

from snippets_service.settings import Settings
from snippets_validators import Referee


def referee_of(request: Request) -> Referee:
    referee: Referee = request.app.state.referee
    return referee


def may_use_web(request: Request, asked: bool) -> bool:
    """A client can keep a request offline, but cannot overrule the operator."""
    settings: Settings = request.app.state.settings
    return asked and settings.web
