"""The routes that a supervisor or a load balancer asks."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request

from snippets_service.api.openapi import replies
from snippets_service.api.problems import Code, ProblemError
from snippets_service.api.state import referee_of

router = APIRouter(tags=["Health"])

_NOT_READY = (Code.NOT_READY, "The word index cannot be read. Restart the server to rebuild it.")


@dataclass(frozen=True, slots=True)
class Health:
    """All is well. Anything else is a problem document."""

    status: Literal["ok"]


@router.get("/healthz", summary="Is the process alive?", responses=replies(Health("ok"), []))
async def get_health() -> Health:
    """Answers as long as the process does."""
    return Health("ok")


@router.get(
    "/readyz",
    summary="Can it judge words and keep rooms?",
    responses=replies(Health("ok"), [ProblemError(*_NOT_READY)]),
)
async def get_readiness(request: Request) -> Health:
    """Looks a common word up in the index, and asks the store of rooms."""
    try:
        ready = referee_of(request).judge("ready", web=False).accepted
    except Exception as error:
        raise ProblemError(*_NOT_READY) from error
    if not ready:
        raise ProblemError(*_NOT_READY)
    await request.app.state.rooms.world.store.count()
    return Health("ok")
