"""The routes that judge words."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import ConfigDict, Field, ValidationError

from snippets_service.api.bodies.fields import WEB_HELP, Body, OptionalSnippet, Web, Word
from snippets_service.api.bodies.round import HouseRulesRequest
from snippets_service.api.json_route import JsonRoute, LeanRoute, json_reply
from snippets_service.api.judging import judge_many, judge_one
from snippets_service.api.openapi import examples
from snippets_service.api.openapi.document import (
    BODY_PROBLEMS,
    QUERY_PROBLEMS,
    query_parameters,
    replies,
)
from snippets_service.api.problems import Code, ProblemError
from snippets_service.api.refusals import explain_validation
from snippets_service.limits import MAX_BATCH_WORDS
from snippets_validators.exclusions import apply_exclusions
from snippets_validators.verdict import Verdict

router = APIRouter(tags=["Verdicts"], route_class=JsonRoute)

# Nearly every query has this form, which needs no decoding and can't be invalid. Parsing and
# validating it in full would take half as long as judging the word.
_PLAIN_QUERY = re.compile(
    r"word=([A-Za-z]{1,64})(?:&snippet=([A-Za-z]{2,8}))?(?:&web=(true|false))?"
)


class VerdictQuery(Body):
    word: Annotated[Word, Field(examples=[examples.VERDICT.word])]
    snippet: Annotated[OptionalSnippet, Field(examples=[examples.SNIPPET])] = None
    web: Annotated[bool, Field(description=WEB_HELP)] = True


class VerdictsRequest(Body):
    """Words to judge against one snippet."""

    model_config = ConfigDict(json_schema_extra={"examples": [examples.VERDICTS_REQUEST]})

    snippet: OptionalSnippet = None
    words: Annotated[list[Word], Field(max_length=MAX_BATCH_WORDS)]
    house_rules: HouseRulesRequest | None = Field(
        None, description="As for a round. Only `exclude` bears on a verdict."
    )
    web: Web = True


@dataclass(frozen=True, slots=True)
class Verdicts:
    """One verdict for each word, in the order given."""

    verdicts: list[Verdict]


async def get_verdict(request: Request) -> Response:
    """Whether a word should count, and why. A word that breaks a rule gets a verdict too."""
    if plain := _PLAIN_QUERY.fullmatch(request.scope["query_string"].decode("latin-1")):
        word, snippet, web = plain.groups()
        return json_reply(await judge_one(request, word, snippet, web=web != "false"))
    query = _read_query(request)
    return json_reply(await judge_one(request, query.word, query.snippet, web=query.web))


def _read_query(request: Request) -> VerdictQuery:
    given: dict[str, str] = {}
    for name, value in request.query_params.multi_items():
        if name in given and name in VerdictQuery.model_fields:
            raise ProblemError(Code.INVALID_FIELD, f"“{name}” is given more than once.", name)
        given[name] = value
    try:
        return VerdictQuery.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise explain_validation({**first, "loc": ("query", *first["loc"])}) from None


def add_single_verdict(app: FastAPI) -> None:
    app.router.add_api_route(
        "/v1/verdict",
        get_verdict,
        tags=router.tags,
        summary="Judge one word",
        response_model=Verdict,
        responses=replies(examples.VERDICT, QUERY_PROBLEMS),
        openapi_extra={"parameters": query_parameters(VerdictQuery)},
        route_class_override=LeanRoute,
    )
    # Routes are tried in order, and this is the busiest.
    app.router.routes.insert(0, app.router.routes.pop())


@router.post(
    "/v1/verdicts",
    summary="Judge a batch of words",
    response_model=Verdicts,
    responses=replies(Verdicts([examples.VERDICT]), BODY_PROBLEMS),
)
async def get_verdicts(body: VerdictsRequest, request: Request) -> Response:
    """One bad word never fails the batch."""
    verdicts = await judge_many(request, body.words, body.snippet, web=body.web)
    if body.house_rules:
        excluded = body.house_rules.to_house_rules().exclude
        verdicts = [apply_exclusions(verdict, excluded) for verdict in verdicts]
    return json_reply(Verdicts(verdicts))
