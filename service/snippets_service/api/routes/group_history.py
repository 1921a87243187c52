"""The routes of a group's rulings, games and names. Docstrings appear in the API's schema."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Query, Response

from snippets_service.api.bodies.groups import GamesQuery, MergeRequest, RulingRequest, RulingsQuery
from snippets_service.api.bodies.queries import no_repeats
from snippets_service.api.dependencies import Client, Given
from snippets_service.api.json_route import JsonRoute
from snippets_service.api.openapi import group_examples as examples
from snippets_service.api.openapi.replies import (
    QUERY_PROBLEMS,
    described_later,
    problem_replies,
)
from snippets_service.api.routes.groups import (
    BAD_BODY,
    BY_KEY,
    THE_GROUP,
    Admitted,
    get_group,
    read_whole,
    reply,
)
from snippets_service.games.protocol import MAX_NAME_LENGTH
from snippets_service.games.snippets.report import GameReport
from snippets_service.groups.errors import groups_unavailable
from snippets_service.groups.games import require_listed_players
from snippets_service.groups.store import Shelf
from snippets_service.rooms.parse import parse_as
from snippets_service.settings import MAX_GAME_ID_LENGTH
from snippets_validators.text import MAX_WORD_LENGTH

router = APIRouter(
    prefix="/v1/groups/{id}",
    tags=["Groups"],
    route_class=JsonRoute,
    responses=problem_replies(groups_unavailable(), *QUERY_PROBLEMS) | BY_KEY,
)

# Their routes take a whole path, since the server decodes %2F before it finds the route.
RuledWord = Annotated[
    str,
    Path(
        max_length=MAX_WORD_LENGTH, description="Percent-encoded, in any case.", examples=["yeet"]
    ),
]
PlayerName = Annotated[str, Path(max_length=MAX_NAME_LENGTH, examples=["Benny"])]
GameId = Annotated[
    str,
    Path(max_length=MAX_GAME_ID_LENGTH, description="Chosen by the client.", examples=["g1"]),
]


@router.get(
    "/rulings",
    summary="Search the rulings",
    responses=described_later("SnippetsRulingsPage", examples.RULINGS),
    dependencies=[no_repeats(RulingsQuery)],
)
async def get_rulings(
    group: Admitted, query: Annotated[RulingsQuery, Query()], services: Given, client: Client
) -> Response:
    """The newest first. The search ignores case and accents."""

    def search() -> object:
        contents = services.desk.groups.contents(group.id, [Shelf.RULINGS])
        page = slice(query.offset, query.offset + query.limit)
        return contents.rulings_page(query.search, query.ruling, page)

    return await read_whole(services, client, group, search)


@router.put(
    "/rulings/{word:path}",
    summary="Rule on a word",
    responses=described_later("SnippetsGroupRuling", examples.RULING) | BAD_BODY,
)
async def put_ruling(
    group: Admitted, word: RuledWord, body: RulingRequest, services: Given
) -> Response:
    """It holds at once, in every room and request of the group, until it is changed here."""
    desk = services.desk
    return reply(
        await desk.do(lambda: desk.groups.rule(group.id, word, body.ruling, body.new_note))
    )


@router.delete("/rulings/{word:path}", summary="Remove a ruling", status_code=204)
async def delete_ruling(group: Admitted, word: RuledWord, services: Given) -> None:
    """The word is the referee's again. It succeeds even if there was no ruling."""
    await services.desk.do(lambda: services.desk.groups.withdraw(group.id, word))


@router.get(
    "/games",
    summary="List the games",
    responses=described_later("SnippetsGamesPage", examples.GAMES),
    dependencies=[no_repeats(GamesQuery)],
)
async def get_games(
    group: Admitted, query: Annotated[GamesQuery, Query()], services: Given, client: Client
) -> Response:
    """Those that were finished, the newest first."""

    def read() -> object:
        contents = services.desk.groups.contents(group.id, [Shelf.GAMES, Shelf.LISTS])
        return contents.games_page(slice(query.offset, query.offset + query.limit))

    return await read_whole(services, client, group, read)


@router.put("/games/{game}", summary="Record a game", status_code=204, responses=BAD_BODY)
async def put_game(
    group: Admitted, game: GameId, body: Annotated[dict[str, Any], Body()], services: Given
) -> None:
    """The game as it now stands. A `version` no higher than the stored one changes nothing."""

    def record() -> None:
        report = parse_as(GameReport, body)
        require_listed_players(report)
        services.desk.groups.record(group.id, game, report)

    await services.desk.do(record)


@router.delete("/games/{game}", summary="Remove a game", status_code=204)
async def delete_game(group: Admitted, game: GameId, services: Given) -> None:
    """With the rulings that were learned from it. Its cards stay seen."""
    await services.desk.do(lambda: services.desk.groups.forget(group.id, game))


@router.put("/merges/{name:path}", summary="Merge two names", responses=THE_GROUP | BAD_BODY)
async def put_merge(
    group: Admitted, name: PlayerName, body: MergeRequest, services: Given, client: Client
) -> Response:
    """All that this name has done, and does from now on, counts for the other."""
    desk = services.desk
    await desk.do(lambda: desk.groups.merge(group.id, name, body.into), group.size)
    return await get_group(group, services, client)


@router.delete("/merges/{name:path}", summary="Undo a merge", responses=THE_GROUP)
async def delete_merge(
    group: Admitted, name: PlayerName, services: Given, client: Client
) -> Response:
    """The name has its own games again."""
    await services.desk.do(lambda: services.desk.groups.merge(group.id, name, None), group.size)
    return await get_group(group, services, client)
