from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

import pytest

from snippets_service.adapters.redis_store import RedisStore
from snippets_service.adapters.sqlite_store import SqliteStore
from snippets_service.games.protocol import SeatKind
from snippets_service.rooms.dependencies import Policy, World
from snippets_service.rooms.operations import Rooms
from tests.redis_server import running_redis
from tests.rooms.jot import JotGame
from tests.rooms.parties import Clock
from tests.rooms.record_format import REAL_GAMES, real_lexicon

POLICY = Policy(presence_seconds=30, idle_seconds=3600, max_rooms=100, max_sockets=100)
GAMES = {"jot": JotGame(), "duel": JotGame("duel", 2, frozenset({SeatKind.PERSON}))}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def redis_server():
    with running_redis() as server:
        yield server


@pytest.fixture(scope="session")
def games():
    return REAL_GAMES


@pytest.fixture(scope="session")
def lexicon():
    with real_lexicon() as opened:
        yield opened


@pytest.fixture
def store_kind():
    """Overridden where both stores must behave alike."""
    return "sqlite"


@pytest.fixture
async def stack():
    async with AsyncExitStack() as opened:
        yield opened


@pytest.fixture
def open_store(store_kind, stack, tmp_path, request):
    """Each call connects anew to one store, which starts empty."""
    if store_kind == "redis":
        server = request.getfixturevalue("redis_server")
        with server.client() as client:
            client.flushall()

    def connect():
        store = RedisStore(server.url) if store_kind == "redis" else SqliteStore(tmp_path)
        stack.push_async_callback(store.close)
        return store

    return connect


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start_worker(open_store, stack, clock, lexicon):
    """Each call is another worker on the same store. Unscheduled, it acts only when asked."""
    random = Random(1)

    async def start(*, scheduler=False, clock=clock, games=GAMES, **policy):
        rooms = Rooms(World(open_store(), games, lexicon, replace(POLICY, **policy), clock, random))
        if scheduler:
            await stack.enter_async_context(rooms.running())
        return rooms

    return start


@pytest.fixture
async def rooms(start_worker):
    return await start_worker()
