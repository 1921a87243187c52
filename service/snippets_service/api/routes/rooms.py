"""What each of the rooms' routes does. Docstrings appear in the API's schema."""

from collections.abc import Awaitable, Callable
from functools import wraps

from starlette.requests import Request
from starlette.responses import Response

from snippets_service.api.bodies import rooms as bodies
from snippets_service.api.invitation import invitation_to, qr_code
from snippets_service.api.json_route import read_body
from snippets_service.api.limiter import client_of
from snippets_service.api.problems import Code, ProblemError
from snippets_service.api.spreadsheet import to_csv
from snippets_service.api.state import limiter_of
from snippets_service.games.protocol import Recap
from snippets_service.rooms.codes import read_code
from snippets_service.rooms.room import encode
from snippets_service.rooms.service import Rooms

JSON = "application/json"
SVG = "image/svg+xml"
CSV = "text/csv; charset=utf-8"

_NO_STORE = {"cache-control": "no-store"}

Endpoint = Callable[[Request], Awaitable[Response]]


def against_guessing(endpoint: Endpoint, *, takes_token: bool) -> Endpoint:
    """The endpoint, under the limit on wrong room codes."""

    @wraps(endpoint)
    async def guarded(request: Request) -> Response:
        client, with_token = client_of(request.scope), takes_token and bool(_token(request))
        async with limiter_of(request).trying_code(client, _code(request), with_token=with_token):
            return await endpoint(request)

    return guarded


async def create_room(request: Request) -> Response:
    """Opens a lobby. The token is the host's, and a host need not play."""
    body = await read_body(request, bodies.CreateRequest)
    await limiter_of(request).admit_new_room(client_of(request.scope))
    created = await _rooms(request).create(body.game, body.settings or {})
    return _reply(encode(bodies.Created(*created)), 201)


async def join_room(request: Request) -> Response:
    """Takes a seat. A host's or watcher's token, if sent, gets the seat and comes back."""
    body = await read_body(request, bodies.JoinRequest)
    joined = await _rooms(request).join(_code(request), body.name, _token(request))
    return _reply(encode(bodies.Joined(*joined)), 201)


async def watch_room(request: Request) -> Response:
    """Gives a token that can only look, for a screen that everybody sees."""
    return _reply(encode(bodies.Watching(await _rooms(request).watch(_code(request)))), 201)


async def get_view(request: Request) -> Response:
    """Only what the token may see. The WebSocket `/v1/rooms/{code}/live` pushes the same view
    on each change, once it has been sent `{"token": "..."}`."""
    return _reply(await _rooms(request).view(_code(request), _token(request)))


async def send_command(request: Request) -> Response:
    """Answers with the new view once the command is stored. A repeated `id` has no effect."""
    body = await read_body(request, bodies.CommandRequest)
    view = await _rooms(request).command(
        _code(request), _token(request), body.id, body.type, body.model_extra or {}
    )
    return _reply(view)


async def get_invitation(request: Request) -> Response:
    """The link that lets a phone in."""
    return _reply(encode(await _invitation(request)))


async def get_qr_code(request: Request) -> Response:
    """The invitation's link, for a phone's camera."""
    return _reply(qr_code((await _invitation(request)).url), media_type=SVG)


async def get_recap(request: Request) -> Response:
    """All that has been revealed in the game so far."""
    return _reply(encode((await _recap(request)).document))


async def get_recap_csv(request: Request) -> Response:
    """The recap as rows. An apostrophe goes before text that a spreadsheet would run or alter."""
    reply = _reply(to_csv((await _recap(request)).rows), media_type=CSV)
    name = f"recap-{read_code(_code(request))}.csv"
    reply.headers["content-disposition"] = f'attachment; filename="{name}"'
    return reply


async def _recap(request: Request) -> Recap:
    recap = await _rooms(request).recap(_code(request), _token(request))
    if recap is None:
        raise ProblemError(Code.NOT_FOUND, "This game keeps no history, so it has no recap.")
    return recap


async def _invitation(request: Request) -> bodies.Invitation:
    room, state = await _rooms(request).look(_code(request)), request.app.state
    public_url = state.settings.public_url
    return invitation_to(room, request.base_url, public_url and str(public_url), state.lan_hosts)


def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


def _code(request: Request) -> str:
    return str(request.path_params["code"])


def _token(request: Request) -> str:
    """Empty if there is none. Another scheme is a proxy's business, such as its password."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _reply(content: bytes, status: int = 200, media_type: str = JSON) -> Response:
    return Response(content, status, _NO_STORE, media_type)
