"""A slow connection to a server on loopback."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def slow_link(url, round_trip_ms):
    """Yields a link whose `url` leads to this one, with half the round trip spent each way."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    link = _Link(urlsplit(url).port, round_trip_ms / 2000)
    try:
        asyncio.run_coroutine_threadsafe(link.open(), loop).result()
        yield link
    finally:
        asyncio.run_coroutine_threadsafe(link.close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class _Link:
    def __init__(self, port, delay):
        self._port = port
        self._delay = delay
        self._connections = []

    async def open(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def close(self):
        """Clients have hung up by now, so this waits only for their last bytes to pass."""
        self._server.close()
        await asyncio.wait_for(asyncio.gather(*self._connections), 30)
        await self._server.wait_closed()

    async def _connect(self, from_client, to_client):
        self._connections.append(asyncio.current_task())
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._carry(from_client, to_server), self._carry(from_server, to_client)
        )

    async def _carry(self, reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                # The clock may not tick between two reads, and equal timers fire in any order.
                loop.call_later(self._delay, writer.write, data)
                await asyncio.sleep(0.001)
        await asyncio.sleep(self._delay)
        writer.close()
