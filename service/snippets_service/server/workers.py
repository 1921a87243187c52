"""The serving processes, under uvicorn."""

import os
import socket
import sys
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import ClassVar

import uvicorn

from snippets_service.api.invitation import LanHosts
from snippets_service.bootstrap import create_app
from snippets_service.monitoring.logs import log_config
from snippets_service.monitoring.metrics import FOLDER_VARIABLE, as_worker
from snippets_service.rooms.hub import Hub
from snippets_service.server.allocator import share_one_heap
from snippets_service.server.gc_tuning import short_pauses
from snippets_service.server.supervisor import Link, Supervisor
from snippets_service.settings import MAX_SOCKET_COMMAND_BYTES, Settings

# How long the event loop may wait, each time it wakes, for a thread that is scoring a round.
_THREAD_TURN_SECONDS = 0.0003
_PING_SECONDS = 20
_PONG_SECONDS = 10
_SHUTDOWN_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75
_START_POLL_SECONDS = 0.01
# Windows' select() takes 512 sockets. Past this many, a request gets 503 and is closed.
_WINDOWS_CONNECTIONS = 450


class _Server(uvicorn.Server):
    """ASGI tells an app of a shutdown only once its requests have ended, and some wait for news."""

    hub: ClassVar[Hub | None] = None

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self.hub:
            self.hub.closing.set()
        await super().shutdown(sockets)


@asynccontextmanager
async def _tuning(hub: Hub) -> AsyncIterator[None]:
    _Server.hub = hub
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    with as_worker():
        async with short_pauses(hub):
            yield


def configure(settings: Settings, workers: int, lan_hosts: LanHosts) -> uvicorn.Config:
    on_windows = sys.platform == "win32"
    config = uvicorn.Config(
        partial(create_app, lan_hosts, _tuning),
        factory=True,
        workers=workers,
        # Windows' usual loop closes the listener if a client resets early: CPython issue 93821.
        loop="asyncio:SelectorEventLoop" if on_windows else "auto",
        limit_concurrency=_WINDOWS_CONNECTIONS if on_windows else None,
        lifespan="on",
        log_level="warning",
        log_config=log_config(
            as_json=settings.log_format == "json", requests=settings.log_requests
        ),
        # Addresses hold the words that people look up.
        access_log=False,
        # By default uvicorn would believe any program on this machine.
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=MAX_SOCKET_COMMAND_BYTES,
        ws_per_message_deflate=settings.compress_sockets,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PONG_SECONDS,
        # Longer than the pause between a player's words, so that each needs no new connection.
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    if workers == 1:
        config.load()
    return config


def run(config: uvicorn.Config, listener: socket.socket, announce: Callable[[], None]) -> None:
    """Calls `announce` once every worker serves."""
    share_one_heap()
    if config.workers == 1:
        server = _Server(config)
        threading.Thread(target=_announce_start, args=(server, announce), daemon=True).start()
        server.run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="snippets-metrics-") as folder:
        os.environ[FOLDER_VARIABLE] = folder
        Supervisor(partial(_work, config, listener), config.workers).run(announce)


def _announce_start(server: uvicorn.Server, announce: Callable[[], None]) -> None:
    while not server.started:
        time.sleep(_START_POLL_SECONDS)
    announce()


def _work(config: uvicorn.Config, listener: socket.socket, link: Link) -> None:
    share_one_heap()
    config.configure_logging()
    server = _Server(config)
    link.attend(lambda: server.started, partial(setattr, server, "should_exit", True))
    with suppress(KeyboardInterrupt):
        server.run([listener])
