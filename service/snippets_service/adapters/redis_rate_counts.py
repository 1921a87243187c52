"""All workers' counts of what each client does, in Redis."""

import asyncio
import time
from contextlib import suppress

from snippets_service.adapters.redis_pipeline import RedisPipeline
from snippets_service.errors import RefusalError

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


class RedisTally:
    def __init__(self, url: str) -> None:
        self._redis = RedisPipeline(url, "rate limits")
        self._resting_until = 0.0

    async def add(self, key: str, amount: int, seconds: int) -> tuple[int, float] | None:
        """None while Redis is down or slow, so that verdicts need not wait for it."""
        if time.monotonic() < self._resting_until:
            return None
        with suppress(RefusalError, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                total, left = await self._redis.ask(
                    "EVAL", _ADD, 1, f"snippets:rate:{key}", amount, seconds * 1000
                )
                return total, left / 1000
        self._resting_until = time.monotonic() + _REST_SECONDS
        return None

    async def close(self) -> None:
        await self._redis.close()
