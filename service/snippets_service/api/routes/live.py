"""The WebSocket on which commands come in and views go out."""

import asyncio
import logging
import math
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import median_low
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.routing import Router, WebSocketRoute

from snippets_service.api.bodies.rooms import CommandRequest
from snippets_service.api.dependencies import Services
from snippets_service.api.json_route import parse_json
from snippets_service.api.limiter import client_of
from snippets_service.api.problems import internal_error, problem_of
from snippets_service.encoding import to_json
from snippets_service.errors import Code, RefusalError
from snippets_service.monitoring.logs import log_fault
from snippets_service.monitoring.metrics import SOCKETS, count_socket_command
from snippets_service.rooms.errors import unknown_token
from snippets_service.rooms.hub import Listener
from snippets_service.rooms.parse import is_command
from snippets_service.settings import MAX_MESSAGE_BYTES
from snippets_service.validation import explain_invalid

_log = logging.getLogger(__name__)

_GREETING_SECONDS = 10
# A client that takes nothing for this long has stopped reading.
_SEND_SECONDS = 20
# So that messages that no rate limit counts cannot keep a worker busy.
_IDLE_TALK_GAP_SECONDS = 0.25
_LAG_SAMPLES = 5

_TOO_LARGE = 1009
_SERVER_ERROR = 1011
_TRY_AGAIN_LATER = 1013
_CLOSE_CODES = {Code.UNKNOWN_TOKEN: 4401, Code.NO_SUCH_ROOM: 4404, Code.BODY_TOO_LARGE: _TOO_LARGE}


async def live(socket: WebSocket) -> None:
    code, services = socket.path_params["code"], socket.app.state.services
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await _Session(socket, code, services, client_of(socket.scope)).run()
        except RefusalError as refusal:
            await _close(socket, _CLOSE_CODES.get(refusal.code, _TRY_AGAIN_LATER), refusal.code)
        except WebSocketDisconnect:
            raise
        except Exception as error:
            log_fault(_log, "A socket", error)
            await _close(socket, _SERVER_ERROR, Code.INTERNAL_ERROR)


router = Router([WebSocketRoute("/v1/rooms/{code}/live", live)])


class _Lag:
    """The round trip, from the greeting and from views that the client says it has `seen`.

    ASGI does not show the times of pings.
    """

    def __init__(self) -> None:
        self.ms: float | None = None
        # Lists, as even an empty deque takes 760 bytes.
        self._trips: list[float] = []
        self._sent: list[tuple[int, float]] = []

    def note_trip(self, began: float) -> None:
        self._trips.append(time.monotonic() - began)
        del self._trips[:-_LAG_SAMPLES]
        self.ms = round(median_low(self._trips) * 1000)

    def note_sent(self, version: int) -> None:
        self._sent.append((version, time.monotonic()))
        del self._sent[:-_LAG_SAMPLES]

    def note_seen(self, version: object) -> bool:
        """False if no such view is awaiting its answer."""
        for sent in reversed(self._sent):
            if sent[0] == version:
                self._sent.remove(sent)
                self.note_trip(sent[1])
                return True
        return False


class _Session:
    def __init__(self, socket: WebSocket, code: str, services: Services, client: str) -> None:
        self._socket = socket
        self._code = code
        self._rooms, self._limiter = services.rooms, services.limiter
        self._client = client
        self._lag = _Lag()
        self._sending = asyncio.Lock()
        self._quiet_until = 0.0
        self._sending_since = math.inf

    async def run(self) -> None:
        opened, rooms, limiter = time.monotonic(), self._rooms, self._limiter
        await limiter.admit(self._client)
        with rooms.hub.place(), limiter.socket_for(self._client), SOCKETS.track_inprogress():
            token = await self._read_greeting()
            self._lag.note_trip(opened)
            async with (
                limiter.trying_code(self._client, self._code, with_token=True),
                rooms.listen(self._code, token, self._lag.ms) as listener,
            ):
                halves = (self._push_views(listener), self._hear(listener, token))
                tasks = [asyncio.create_task(half) for half in halves]
                try:
                    await self._watch(tasks)
                finally:
                    for task in tasks:
                        task.cancel()

    async def _watch(self, tasks: Sequence[asyncio.Task[None]]) -> None:
        """Until one fails, or the client stops reading. A timer for each send would cost more."""
        while self._sending_since > time.monotonic() - _SEND_SECONDS:
            done, _ = await asyncio.wait(
                tasks, timeout=_SEND_SECONDS / 2, return_when=asyncio.FIRST_COMPLETED
            )
            await asyncio.gather(*done)
        raise WebSocketDisconnect

    async def _read_greeting(self) -> str:
        with suppress(TimeoutError):
            async with asyncio.timeout(_GREETING_SECONDS):
                if isinstance(token := (await self._receive()).get("token"), str):
                    return token
        raise unknown_token()

    async def _push_views(self, listener: Listener) -> None:
        while True:
            await listener.wait()
            async with self._sending:
                await self._send_news(listener)

    async def _send_news(self, listener: Listener) -> None:
        if news := listener.take():
            room, member = news
            await self._send(await self._rooms.views.render(room, member))
            self._lag.note_sent(room.version_for(member))

    async def _hear(self, listener: Listener, token: str) -> None:
        while True:
            message = await self._receive()
            if self._is_command(message):
                reply = await self._carry_out(message, token)
                count_socket_command(reply["status"])
                async with self._sending:
                    # A client that has the reply then also has the view that shows its effect.
                    await self._send_news(listener)
                    await self._send(to_json(reply))
            elif self._lag.note_seen(message.get("seen")):
                listener.lag_ms = self._lag.ms
            else:
                await asyncio.sleep(self._quiet_until - time.monotonic())
                self._quiet_until = time.monotonic() + _IDLE_TALK_GAP_SECONDS
                if "seen" not in message:
                    listener.repeat()

    async def _carry_out(self, message: Mapping[str, Any], token: str) -> dict[str, Any]:
        try:
            await self._limiter.admit(self._client)
            body = CommandRequest.model_validate(message)
            await self._rooms.command(self._code, token, body.id, body.type, body.model_extra or {})
            return {"reply_to": body.id, "status": 200}
        except ValidationError as invalid:
            first = invalid.errors()[0]
            refusal = explain_invalid(first, first["loc"])
        except RefusalError as refused:
            refusal = refused
        except Exception as error:
            log_fault(_log, "A command", error)
            refusal = internal_error()
        # Some refusals wait for nothing, and a run of them must let other clients have a turn.
        await asyncio.sleep(0)
        given, problem = message.get("id"), problem_of(refusal)
        reply_to = given if isinstance(given, str | int) else None
        wait = {"retry_after": refusal.retry_after} if refusal.retry_after else {}
        return {"reply_to": reply_to, "status": problem.status, "problem": problem, **wait}

    def _is_command(self, message: Mapping[str, Any]) -> bool:
        """Not `{"type": "ping"}`, which like any other message asks for the view again."""
        kind = message.get("type")
        return "id" in message or (
            isinstance(kind, str) and is_command(self._rooms.world.games, kind)
        )

    async def _receive(self) -> dict[str, Any]:
        """The message's fields. One that is not a JSON object has none."""
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text, message = (event.get("text") or "").encode() or event.get("bytes") or b"", {}
        with suppress(RefusalError):
            message = value if isinstance(value := parse_json(text), dict) else {}
        if len(text) > MAX_MESSAGE_BYTES and not self._is_command(message):
            raise RefusalError(Code.BODY_TOO_LARGE, "Only a command may be that large.")
        return message

    async def _send(self, message: bytes) -> None:
        self._sending_since = time.monotonic()
        try:
            await self._socket.send_text(message.decode())
        except RuntimeError:
            # The server may have closed the socket, as it does when pings go unanswered.
            raise WebSocketDisconnect from None
        self._sending_since = math.inf


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(RuntimeError, TimeoutError):
        async with asyncio.timeout(_SEND_SECONDS):
            await socket.close(code, reason)
