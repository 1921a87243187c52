"""What ASGI hides of a WebSocket: its pings, which measure its lag, and its compression.

So this extends uvicorn's protocol class.
"""

from asyncio import BaseTransport
from collections import deque
from statistics import median_low
from typing import Any, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from snippets_service.api.deflating import DEFLATING

PING_SECONDS = 10
PONG_SECONDS = 10

_LAG = "snippets.lag_ms"
_SAMPLES = 5
_FIRST_SAMPLES = 3
_FIRST_PING_SECONDS = 0.1


def lag_of(scope: Scope) -> float | None:
    """The round trip in milliseconds, or None until it is known."""
    return scope.get(_LAG)


class TimedSocket(WebSocketsSansIOProtocol):
    def connection_made(self, transport: BaseTransport) -> None:
        self.conn.available_extensions = [DEFLATING]
        super().connection_made(transport)

    def start_keepalive(self) -> None:
        self._trips: deque[float] = deque(maxlen=_SAMPLES)
        super().start_keepalive()

    def schedule_ping(self) -> None:
        """The first few come quickly, so that the lag is known before a game starts."""
        hurry = len(self._trips) < _FIRST_SAMPLES - 1
        self.ping_interval = _FIRST_PING_SECONDS if hurry else self.config.ws_ping_interval
        super().schedule_ping()

    def handle_pong(self, event: Frame) -> None:
        awaited = event.data == self.pending_ping_payload
        super().handle_pong(event)
        if awaited:
            self._trips.append(self.last_ping_rtt)
            cast("dict[str, Any]", self.scope)[_LAG] = round(median_low(self._trips) * 1000)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing waits for the buffer to drain, which is for ever if the client never reads.
        if self.transport.get_write_buffer_size():
            self.transport.abort()
