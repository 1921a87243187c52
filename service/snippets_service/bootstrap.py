"""The one place that builds the parts and wires them together.

What only a server needs is imported when one starts, so that other commands start quickly.
"""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
    nullcontext,
)
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from snippets_corpora import Index, open_index
from snippets_service.games.protocol import Game
from snippets_service.games.snap import SnapGame
from snippets_service.games.snippets import SnippetsGame
from snippets_service.settings import Settings, load_settings
from snippets_validators import Referee

if TYPE_CHECKING:
    from snippets_service.adapters.group_store_watch import BareGroupStore
    from snippets_service.adapters.lexicon import RefereeLexicon
    from snippets_service.adapters.redis_rate_counts import RedisTally
    from snippets_service.api.app import App
    from snippets_service.api.invitation import LanHosts
    from snippets_service.categories.judge import CategoryJudge
    from snippets_service.games.snippets.lexicon import Lexicon
    from snippets_service.rooms.hub import Hub
    from snippets_service.rooms.store import Store

GAMES: tuple[Game[Any, Any], ...] = (SnippetsGame(), SnapGame())
"""A new game is named here and nowhere else."""

# Enough that one slow room does not queue the rest. More would only take turns at the interpreter.
_ROOM_THREADS = 4


def open_referee(settings: Settings, *, offline: bool) -> Referee:
    return Referee(open_index(settings.cache_dir), None if offline else settings)


@contextmanager
def open_lexicon(settings: Settings) -> Iterator["Lexicon"]:
    """With an offline referee."""
    with open_index(settings.cache_dir) as index:
        lexicon, _ = _build_lexicon(settings, Referee(index), index)
        yield lexicon


def _build_lexicon(
    settings: Settings, referee: Referee, index: Index
) -> "tuple[RefereeLexicon, CategoryJudge]":
    """With its judge of categories, which the routes share."""
    from snippets_service.adapters.lexicon import RefereeLexicon
    from snippets_service.categories.judge import CategoryJudge
    from snippets_service.categories.model_files import model_folder

    categories = CategoryJudge(index, model_folder(settings))
    return RefereeLexicon(referee, index, categories), categories


def open_store(settings: Settings) -> "Store":
    """Raises `UserError` for what no wait would mend. A Redis that is down may yet come up."""
    if settings.redis_url:
        from snippets_service.adapters.redis_store import RedisStore

        return RedisStore(settings.redis_url.get_secret_value())
    from snippets_service.adapters.sqlite_store import SqliteStore

    return SqliteStore(settings.data_dir)


def open_group_store(settings: Settings) -> "BareGroupStore":
    """Raises as `open_store` does."""
    if settings.redis_url:
        from snippets_service.adapters.redis_groups import RedisGroupStore

        return RedisGroupStore(settings.redis_url.get_secret_value())
    from snippets_service.adapters.sqlite_groups import SqliteGroupStore

    return SqliteGroupStore(settings.data_dir)


def _open_tally(settings: Settings) -> "RedisTally | None":
    if not settings.redis_url:
        return None
    from snippets_service.adapters.redis_rate_counts import RedisTally

    return RedisTally(settings.redis_url.get_secret_value())


def create_app(
    lan_hosts: "LanHosts" = list,
    tuning: "Callable[[Hub], AbstractAsyncContextManager[object]]" = nullcontext,
) -> "App":
    """Each worker calls this. `tuning` is held open while it serves."""
    from snippets_service.adapters.group_store_watch import WatchedGroupStore
    from snippets_service.adapters.room_groups import RoomGroups
    from snippets_service.api.app import App
    from snippets_service.api.dependencies import Services
    from snippets_service.api.group_desk import GroupDesk
    from snippets_service.api.invitation import Inviter
    from snippets_service.api.limiter import Limiter
    from snippets_service.groups.operations import Capacity, Groups
    from snippets_service.monitoring.index_watch import IndexWatch
    from snippets_service.rooms.dependencies import Policy, World
    from snippets_service.rooms.group_line import GroupLine
    from snippets_service.rooms.operations import Rooms

    settings = load_settings()
    tally, public_url = _open_tally(settings), settings.public_url
    limiter = Limiter(settings.rate_limit, tally)
    inviter = Inviter(str(public_url) if public_url else None, lan_hosts)
    capacity = Capacity(settings.max_groups, settings.max_groups_mb * 1_000_000)
    policy = Policy(
        presence_seconds=settings.presence_seconds,
        idle_seconds=settings.room_idle_seconds,
        max_rooms=settings.max_rooms,
        max_sockets=settings.max_sockets,
    )

    @asynccontextmanager
    async def open_services() -> AsyncIterator[Services]:
        async with AsyncExitStack() as opened:
            index = open_index(settings.cache_dir)
            referee = opened.enter_context(Referee(index, settings))
            index_watch = IndexWatch(index)
            opened.enter_context(index_watch.running())
            threads = opened.enter_context(ThreadPoolExecutor(_ROOM_THREADS, "facts"))
            store = open_store(settings)
            opened.push_async_callback(store.close)
            group_store = WatchedGroupStore(open_group_store(settings))
            opened.push_async_callback(group_store.close)
            groups = Groups(group_store, capacity, time.time)
            desk = GroupDesk(groups, group_store)
            opened.callback(desk.close)
            if tally:
                opened.push_async_callback(tally.close)
            games = {game.shape.name: game for game in GAMES}
            lexicon, categories = _build_lexicon(settings, referee, index)
            line_threads = ThreadPoolExecutor(_ROOM_THREADS, "rooms-groups")
            opened.callback(line_threads.shutdown, cancel_futures=True)
            line = GroupLine(RoomGroups(groups), line_threads)
            world = World(store, games, lexicon, policy, time.time, SystemRandom(), threads, line)
            rooms = Rooms(world)
            await opened.enter_async_context(rooms.running())
            await opened.enter_async_context(tuning(rooms.hub))
            yield Services(referee, rooms, limiter, inviter, index_watch, lexicon, categories, desk)

    return App(open_services, [game.shape for game in GAMES], limiter, settings.api_keys)
