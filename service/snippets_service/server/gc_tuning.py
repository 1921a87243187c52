"""Collects garbage only on a sign that there is some, since every room stops for that long.

Play makes no cycles, so its objects are freed as they are dropped. Python's own trigger would
still walk each new verdict and score, and find nothing.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from snippets_service.rooms.hub import Hub
from snippets_service.server.allocator import give_back_free_pages

_PERIOD_SECONDS = 1
_TRIM_SECONDS = 10
_GROWTH = 1.75
# About what a phone in play holds, with its share of its room. So much growth is no sign.
_BLOCKS_A_SOCKET = 1500
_FEW_SOCKETS = 100


@asynccontextmanager
async def short_pauses(hub: Hub) -> AsyncIterator[None]:
    # What is loaded by now stays for good, and need never be walked.
    gc.freeze()
    gc.disable()
    tasks = [asyncio.create_task(_collect(hub)), asyncio.create_task(_trim())]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        gc.enable()


async def _collect(hub: Hub) -> None:
    blocks, closed, opened = sys.getallocatedblocks(), 0, 0
    while True:
        await asyncio.sleep(_PERIOD_SECONDS)
        # A closed socket leaves cycles behind, which hold its last view of the room.
        many_closed = hub.sockets_closed - closed > max(hub.sockets, _FEW_SOCKETS)
        grown = sys.getallocatedblocks() > blocks * _GROWTH + hub.sockets * _BLOCKS_A_SOCKET
        if many_closed or grown:
            gc.collect()
            blocks, closed = sys.getallocatedblocks(), hub.sockets_closed
        elif hub.sockets + hub.sockets_closed - opened > _FEW_SOCKETS:
            # So does the request that opened one. Only what is new since the last time is walked.
            gc.collect(0)
        else:
            continue
        opened = hub.sockets + hub.sockets_closed


async def _trim() -> None:
    while True:
        await asyncio.sleep(_TRIM_SECONDS)
        give_back_free_pages()
