"""A connection to Redis on which waiting commands go together, as one pipeline."""

from collections.abc import Sequence
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from snippets_service.errors import UserError
from snippets_service.rooms.stores.batching import Batcher

Command = tuple[str | bytes | float, ...]

_TIMEOUT_SECONDS = 2


def redis_client(url: str) -> Redis:
    """Connects when first used. Raises `UserError` if the address makes no sense."""
    try:
        client: Redis = Redis.from_url(
            url,
            protocol=2,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            # The client knows its command's id, so it alone can repeat one safely.
            retry=Retry(NoBackoff(), 0),
        )
    except ValueError:
        raise UserError("SNIPPETS_REDIS_URL should be a redis:// address.") from None
    return client


class RedisLink:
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
        results: list[Any] = await pipeline.execute(raise_on_error=False)
        for result in results:
            # Raised here, as the library's own message would quote the command and so the room.
            if isinstance(result, Exception):
                raise result
        return results
