"""Rooms as the operator has set them up."""

import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from random import SystemRandom
from typing import Any

from snippets_service.adapters.redis_pipeline import redis_client
from snippets_service.adapters.redis_store import RedisStore
from snippets_service.adapters.sqlite_store import SqliteStore, prepare_database
from snippets_service.games.protocol import Game
from snippets_service.rooms.policy import Policy
from snippets_service.rooms.service import Rooms
from snippets_service.rooms.store import Store
from snippets_service.rooms.transaction import World
from snippets_service.settings import Settings


def prepare_store(settings: Settings) -> None:
    """Raises `UserError` for what no wait would mend. A Redis that is down may yet come up."""
    if settings.redis_url:
        redis_client(settings.redis_url.get_secret_value())
    else:
        prepare_database(settings.data_dir)


@asynccontextmanager
async def open_rooms(settings: Settings, games: Iterable[Game[Any, Any]]) -> AsyncIterator[Rooms]:
    url = settings.redis_url
    store: Store = RedisStore(url.get_secret_value()) if url else SqliteStore(settings.data_dir)
    policy = Policy(
        presence_seconds=settings.presence_seconds,
        idle_seconds=settings.room_idle_seconds,
        max_rooms=settings.max_rooms,
        max_sockets=settings.max_sockets,
    )
    by_name = {game.shape.name: game for game in games}
    rooms = Rooms(World(store, by_name, policy, time.time, SystemRandom()))
    try:
        async with rooms.running():
            yield rooms
    finally:
        await store.close()
