"""What routes are given, as FastAPI dependencies."""

from asyncio import Semaphore
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import Request

from snippets_service.api.group_desk import GroupDesk
from snippets_service.api.invitation import Inviter
from snippets_service.api.limiter import Limiter, client_of
from snippets_service.categories.judge import CategoryJudge
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.monitoring.index_watch import IndexWatch
from snippets_service.rooms.operations import Rooms
from snippets_validators import Referee


@dataclass(frozen=True, slots=True)
class Services:
    referee: Referee
    rooms: Rooms
    limiter: Limiter
    inviter: Inviter
    index_watch: IndexWatch
    lexicon: Lexicon
    categories: CategoryJudge
    desk: GroupDesk
    model_turn: Semaphore = field(default_factory=Semaphore)
    """Requests take turns at the language model, or they could hold every thread."""


# These are async, as FastAPI would hand a plain function to a thread.
async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _client(request: Request) -> str:
    return client_of(request.scope)


Given = Annotated[Services, Depends(_services)]
Client = Annotated[str, Depends(_client)]
