"""All that rooms are given."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

from snippets_service.games.protocol import Facts, MissingFactError
from snippets_service.rooms.room import Games
from snippets_service.rooms.store import Store

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Policy:
    """What a host may choose about rooms."""

    presence_seconds: float
    idle_seconds: float
    max_rooms: int
    max_sockets: int

    @property
    def renewal_seconds(self) -> float:
        """How old a sighting may grow before a new one is worth a write."""
        return min(self.presence_seconds, self.idle_seconds) / 3


class Reference(Protocol):
    """What the games' queries are answered from."""

    def get_ready(self) -> None:
        """A hint that queries will soon come. It returns at once."""


@dataclass(frozen=True, slots=True)
class World:
    """`threads` do all that would hold up the event loop; None is the loop's own pool."""

    store: Store
    games: Games
    reference: Reference
    policy: Policy
    clock: Callable[[], float]
    random: Random
    threads: Executor | None = None

    async def in_thread(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self.threads, work)

    async def supply(self, facts: Facts, missing: MissingFactError) -> None:
        query = missing.query
        facts.add(query, await self.in_thread(lambda: query.answer(self.reference)))
