"""Counts what each client does in a window of time, which opens at its first request."""

import asyncio
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from snippets_service.adapters.redis_pipeline import RedisLink
from snippets_service.rooms.errors import RoomError

_MOST_KEYS = 50_000
_PATIENCE_SECONDS = 0.25
_REST_SECONDS = 3

_ADD = """
local total = redis.call('INCRBY', KEYS[1], ARGV[1])
local left = redis.call('PTTL', KEYS[1])
if left < 0 then
  left = tonumber(ARGV[2])
  redis.call('PEXPIRE', KEYS[1], left)
end
return {total, left}
"""


class Count(NamedTuple):
    total: int
    seconds_left: float


class LocalTally:
    """One worker's own counts."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # Windows of one length end in about the order in which they opened.
        self._windows: defaultdict[int, OrderedDict[str, tuple[int, float]]]
        self._windows = defaultdict(OrderedDict)

    def add(self, key: str, amount: int, seconds: int) -> Count:
        windows, now = self._windows[seconds], self._clock()
        while windows and (len(windows) > _MOST_KEYS or next(iter(windows.values()))[1] <= now):
            windows.popitem(last=False)
        total, end = windows.get(key) or (0, now)
        if end <= now:
            total, end = 0, now + seconds
        windows[key] = total + amount, end
        return Count(total + amount, end - now)

    def adopt(self, key: str, count: Count, seconds: int) -> Count:
        """Takes the count of all workers for this one's, until its window ends."""
        self._windows[seconds][key] = count.total, self._clock() + count.seconds_left
        return count


class SharedTally:
    """All workers' counts, in Redis."""

    def __init__(self, url: str) -> None:
        self._redis = RedisLink(url, "rate limits")
        self._resting_until = 0.0

    async def add(self, key: str, amount: int, seconds: int) -> Count | None:
        """None while Redis is down or slow, so that verdicts need not wait for it."""
        if time.monotonic() < self._resting_until:
            return None
        with suppress(RoomError, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                total, left = await self._redis.ask(
                    "EVAL", _ADD, 1, f"snippets:rate:{key}", amount, seconds * 1000
                )
                return Count(total, left / 1000)
        self._resting_until = time.monotonic() + _REST_SECONDS
        return None

    async def close(self) -> None:
        await self._redis.close()
