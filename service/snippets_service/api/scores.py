"""The route that scores a round with no room."""

from fastapi import APIRouter, Request, Response

from snippets_service.api import examples
from snippets_service.api.openapi import BODY_PROBLEMS, replies
from snippets_service.api.round_request import RoundRequest
from snippets_service.api.routing import JsonRoute, json_reply
from snippets_service.api.state import may_use_web, referee_of
from snippets_service.games.snippets import Scores
from snippets_service.refereeing import referee_round

router = APIRouter(tags=["Scores"], route_class=JsonRoute)


@router.post(
    "/v1/scores",
    summary="Score a round",
    response_model=Scores,
    responses=replies(examples.SCORES, BODY_PROBLEMS),
)
def get_scores(body: RoundRequest, request: Request) -> Response:
    """Nothing is stored. To overrule the referee, send the round again with `rulings`."""
    web = may_use_web(request, body.web)
    return json_reply(referee_round(referee_of(request), body.to_round(), web=web))
