"""A connection to Redis on which waiting commands go together, as one pipeline."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from snippets_service.adapters.batcher import Batcher
from snippets_service.errors import UserError

Command = tuple[str | bytes | float, ...]

_TIMEOUT_SECONDS = 2


def redis_client(url: str) -> Redis:
    """Connects when first used. Raises `UserError` if the address makes no sense."""
    try:
        client: Redis = Redis.from_url(
            url,
            protocol=2,
            # A timer for each reply would cost as much as reading it, so a batch has just one.
            socket_timeout=None,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            # The client knows its command's id, so it alone can repeat one safely.
            retry=Retry(NoBackoff(), 0),
        )
    except ValueError:
        raise UserError("SNIPPETS_REDIS_URL should be a redis:// address.") from None
    return client


class RedisPipeline:
    """Send scripts as text, as a restarted Redis forgets them. `keeps` is for the log."""

    def __init__(self, url: str, keeps: str) -> None:
        self.client = redis_client(url)
        self._batcher: Batcher[Command] = Batcher(self._run, keeps)

    async def ask(self, *command: str | bytes | float) -> Any:  # noqa: ANN401
        return await self._batcher.ask(command)

    async def close(self) -> None:
        await self._batcher.drain()
        await self.client.aclose()

    async def _run(self, commands: Sequence[Command]) -> list[Any]:
        pipeline = self.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            return list(await pipeline.execute())
