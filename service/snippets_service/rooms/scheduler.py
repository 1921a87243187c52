"""What a worker does for rooms unasked: deadlines, presence and other workers' changes.

Each is only a reason to look at a room. Looking catches it up under compare-and-set, so any number
of workers may look at once and a deadline still takes effect once.
"""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import NamedTuple

from snippets_service.errors import RefusalError
from snippets_service.monitoring.logs import log_fault
from snippets_service.rooms.dependencies import World
from snippets_service.rooms.hub import Hub
from snippets_service.rooms.pending_change import needs_renewal
from snippets_service.rooms.store import Notice

_log = logging.getLogger(__name__)

_TICK_SECONDS = 0.5
# The worker that wrote a deadline has a timer for it. The others step in when it is this late.
_OVERDUE_SECONDS = 0.75
_CLAIM_SECONDS = 3
_CLAIMED_AT_ONCE = 200
_LONGEST_TIMER_SECONDS = 60
# Event loops count whole milliseconds, and may wake just short of a deadline.
_TIMER_SLACK_SECONDS = 0.002


class _Timer(NamedTuple):
    handle: asyncio.TimerHandle
    version: int
    deadline: float


class Scheduler:
    def __init__(self, world: World, hub: Hub, look: Callable[[str], Awaitable[object]]) -> None:
        self._world = world
        self._hub = hub
        self._look = look
        self._timers: dict[str, _Timer] = {}
        self._looking: dict[str, asyncio.Task[None]] = {}
        self._wanted: set[str] = set()
        self._running = False

    @asynccontextmanager
    async def running(self, pass_on: Callable[[Notice], None]) -> AsyncIterator[None]:
        self._running = True
        chores = (self._sweep, self._renew_presence, partial(self._follow_notices, pass_on))
        tasks = [asyncio.create_task(_repeat(chore)) for chore in chores]
        try:
            yield
        finally:
            self._running = False
            for timer in self._timers.values():
                timer.handle.cancel()
            tasks += self._looking.values()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def arm(self, code: str, version: int, deadline: float) -> None:
        if (timer := self._timers.get(code)) and timer.deadline == deadline:
            self._timers[code] = _Timer(timer.handle, version, deadline)
            return
        self._disarm(code, older_than=math.inf)
        delay = deadline - self._world.clock()
        if self._running and delay < _LONGEST_TIMER_SECONDS:
            delay = max(delay, 0) + _TIMER_SLACK_SECONDS
            handle = asyncio.get_running_loop().call_later(delay, self._ring, code)
            self._timers[code] = _Timer(handle, version, deadline)

    def _disarm(self, code: str, older_than: float) -> None:
        if (timer := self._timers.get(code)) and timer.version < older_than:
            self._timers.pop(code).handle.cancel()

    def _ring(self, code: str) -> None:
        del self._timers[code]
        self._nudge(code)

    def _nudge(self, code: str) -> None:
        """Look at the room soon. Nudges that come during one look share the next."""
        self._wanted.add(code)
        if code not in self._looking:
            self._looking[code] = asyncio.create_task(self._look_while_wanted(code))

    async def _look_while_wanted(self, code: str) -> None:
        try:
            while code in self._wanted:
                self._wanted.remove(code)
                with _surviving():
                    await self._look(code)
        finally:
            del self._looking[code]

    async def _sweep(self) -> None:
        now = self._world.clock()
        store = self._world.store
        due = await store.claim_due(now - _OVERDUE_SECONDS, now + _CLAIM_SECONDS, _CLAIMED_AT_ONCE)
        for code in due:
            self._nudge(code)

    async def _renew_presence(self) -> None:
        now, policy = self._world.clock(), self._world.policy
        for code, room in self._hub.rooms().items():
            if room and needs_renewal(room, self._hub.sightings(code), now, policy):
                self._nudge(code)
        await asyncio.sleep(min(policy.renewal_seconds / 10, _TICK_SECONDS))

    async def _follow_notices(self, pass_on: Callable[[Notice], None]) -> None:
        def hear(notice: Notice | None) -> None:
            if notice is None:
                for code in self._hub.rooms():
                    self._nudge(code)
                return
            pass_on(notice)
            # The last worker to write has the timer, so that two do not score the same round.
            self._disarm(notice.code, older_than=notice.version)
            if self._hub.is_news(notice):
                self._nudge(notice.code)

        await self._world.store.follow(hear)


async def _repeat(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        with _surviving():
            await chore()
        await asyncio.sleep(_TICK_SECONDS)


@contextmanager
def _surviving() -> Iterator[None]:
    """A room that is gone needs nothing, and a store that is down says so in the log itself."""
    try:
        with suppress(RefusalError):
            yield
    except Exception as error:
        log_fault(_log, "The scheduler", error)
