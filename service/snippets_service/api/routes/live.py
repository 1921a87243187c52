"""The WebSocket on which views go out."""

import asyncio
import logging
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from snippets_service.api.limiter import client_of
from snippets_service.api.problems import ProblemError
from snippets_service.api.sockets import lag_of
from snippets_service.api.state import limiter_of
from snippets_service.monitoring.logs import log_fault
from snippets_service.monitoring.metrics import SOCKETS
from snippets_service.rooms.errors import RoomError, Trouble, unknown_token
from snippets_service.rooms.hub import Listener
from snippets_service.rooms.service import Rooms

_log = logging.getLogger(__name__)

_GREETING_SECONDS = 10
# So that asking for the view again and again cannot keep a worker busy.
_REPEAT_GAP_SECONDS = 0.25
_SERVER_ERROR = 1011
_TRY_AGAIN_LATER = 1013
_CLOSE_CODES = {Trouble.UNKNOWN_TOKEN: 4401, Trouble.NO_SUCH_ROOM: 4404}


class _Greeting(msgspec.Struct):
    token: str


async def live_views(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await _serve(socket)
        except ProblemError as refusal:
            await _close(socket, _TRY_AGAIN_LATER, refusal.problem.code)
        except RoomError as error:
            await _close(socket, _CLOSE_CODES.get(error.trouble, _TRY_AGAIN_LATER), error.trouble)
        except WebSocketDisconnect:
            raise
        except Exception as error:
            log_fault(_log, "A socket", error)
            await _close(socket, _SERVER_ERROR, "internal_error")


async def _serve(socket: WebSocket) -> None:
    rooms: Rooms = socket.app.state.rooms
    limiter, client = limiter_of(socket), client_of(socket.scope)
    await limiter.admit(client)
    with rooms.hub.place(), limiter.socket_for(client), SOCKETS.track_inprogress():
        code, token = socket.path_params["code"], await _read_token(socket)
        async with (
            limiter.trying_code(client, code, with_token=True),
            rooms.listen(code, token, lambda: lag_of(socket.scope)) as listener,
        ):
            await _converse(socket, rooms, listener)


async def _read_token(socket: WebSocket) -> str:
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            return msgspec.json.decode(await _receive(socket), type=_Greeting).token
    except (TimeoutError, ValueError, RecursionError, msgspec.MsgspecError):
        raise unknown_token() from None


async def _converse(socket: WebSocket, rooms: Rooms, listener: Listener) -> None:
    async def push() -> None:
        while True:
            await _send(socket, rooms.render(*await listener.wait()))

    async def hear() -> None:
        while True:
            await _receive(socket)
            listener.repeat()
            await asyncio.sleep(_REPEAT_GAP_SECONDS)

    tasks = [asyncio.create_task(push()), asyncio.create_task(hear())]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, view: bytes) -> None:
    try:
        await socket.send_text(view.decode())
    except RuntimeError:
        # The server has closed the socket, as it does when pings go unanswered.
        raise WebSocketDisconnect from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or b""


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(RuntimeError):
        await socket.close(code, reason)
