"""The serving processes, under uvicorn."""

import os
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import uvicorn
from uvicorn.supervisors import Multiprocess

from snippets_service.api.invitation import LanHosts
from snippets_service.bootstrap import create_app
from snippets_service.monitoring.logs import log_config
from snippets_service.monitoring.metrics import FOLDER_VARIABLE, as_worker
from snippets_service.rooms.hub import Hub
from snippets_service.server.gc_tuning import short_pauses
from snippets_service.settings import MAX_SOCKET_COMMAND_BYTES, Settings

# How long the event loop may wait, each time it wakes, for a thread that is scoring a round.
_THREAD_TURN_SECONDS = 0.0003
_PING_SECONDS = 20
_PONG_SECONDS = 10
_SHUTDOWN_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75
# On a busy machine a worker can take longer to start than uvicorn's own 5 seconds.
_HEALTH_CHECK_SECONDS = 60


@asynccontextmanager
async def _tuning(hub: Hub) -> AsyncIterator[None]:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    with as_worker():
        async with short_pauses(hub):
            yield


def configure(settings: Settings, workers: int, lan_hosts: LanHosts) -> uvicorn.Config:
    config = uvicorn.Config(
        partial(create_app, lan_hosts, _tuning),
        factory=True,
        workers=workers,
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
        timeout_worker_healthcheck=_HEALTH_CHECK_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    if workers == 1:
        config.load()
    return config


def run(config: uvicorn.Config, listener: socket.socket) -> None:
    if config.workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="snippets-metrics-") as folder:
        os.environ[FOLDER_VARIABLE] = folder
        Multiprocess(config, sockets=[listener]).run()
