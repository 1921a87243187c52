"""Rooms in Redis, for any number of workers on any number of machines."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from snippets_service.errors import UserError
from snippets_service.rooms.errors import store_unavailable
from snippets_service.rooms.stores.batching import Batcher
from snippets_service.rooms.stores.store import Notice, Outcome, Stored, Write

_ROOM = "snippets:room:"
_RECORDS = "snippets:records:"
# Every room has a deadline, if only its expiry, so this also counts them.
_DEADLINES = "snippets:deadlines"

_TIMEOUT_SECONDS = 2
_QUIET_SECONDS = 5

_SAVE = """
local expected, revision, document, code, deadline, most, channel, notice = unpack(ARGV, 1, 8)
if (redis.call('HGET', KEYS[1], 'revision') or '') ~= expected then return 1 end
if expected == '' and redis.call('ZCARD', KEYS[3]) >= tonumber(most) then return 2 end
redis.call('HSET', KEYS[1], 'revision', revision, 'document', document)
redis.call('ZADD', KEYS[3], deadline, code)
for i = 9, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', KEYS[2], ARGV[i])
  else redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 1]) end
end
if notice ~= '' then redis.call('PUBLISH', channel, notice) end
return 0
"""
_DELETE = """
if redis.call('HGET', KEYS[1], 'revision') == ARGV[1] then
  redis.call('DEL', KEYS[1], KEYS[2])
  redis.call('ZREM', KEYS[3], ARGV[2])
end
return 0
"""
_CLAIM = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, code in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], code) end
return due
"""

_Command = tuple[str | bytes | float, ...]
_read_notice = msgspec.json.Decoder(Notice).decode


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


class RedisStore:
    """Each batch is one pipeline. Scripts go as text, as a restarted Redis forgets them."""

    def __init__(self, url: str) -> None:
        self._redis = redis_client(url)
        # Unlike keys, channels are common to all of a server's databases.
        database = self._redis.connection_pool.connection_kwargs.get("db", 0)
        self._channel = f"snippets:notices:{database}"
        self._batcher: Batcher[_Command] = Batcher(self._run)

    async def load(self, code: str) -> Stored | None:
        revision, document = await self._ask("HMGET", _ROOM + code, "revision", "document")
        return Stored(revision.decode(), document) if revision else None

    async def records(self, code: str) -> dict[str, bytes]:
        records = await self._ask("HGETALL", _RECORDS + code)
        return {key.decode(): record for key, record in records.items()}

    async def save(self, write: Write, max_rooms: int) -> Outcome:
        notice = msgspec.json.encode(write.notice) if write.notice else b""
        records = (part for key, record in write.records.items() for part in (key, record or b""))
        room = (write.expected or "", write.revision, write.document, write.code, write.deadline)
        arguments = (*room, max_rooms, self._channel, notice, *records)
        return Outcome(await self._ask("EVAL", _SAVE, *_keys(write.code), *arguments))

    async def delete(self, code: str, revision: str) -> None:
        await self._ask("EVAL", _DELETE, *_keys(code), revision, code)

    async def claim_due(self, due_by: float, until: float, limit: int) -> list[str]:
        due = await self._ask("EVAL", _CLAIM, 1, _DEADLINES, due_by, until, limit)
        return [code.decode() for code in due]

    async def follow(self, hear: Callable[[Notice | None], None]) -> None:
        try:
            async with self._redis.pubsub() as subscription:
                await subscription.subscribe(self._channel)
                pinged = False
                while (message := await subscription.get_message(timeout=_QUIET_SECONDS)) or (
                    not pinged
                ):
                    pinged = message is None
                    if message is None:
                        # A connection that has died silently looks just like a quiet one.
                        await subscription.ping()
                    elif message["type"] == "message":
                        hear(_read_notice(message["data"]))
                    elif message["type"] == "subscribe":
                        hear(None)
        except (RedisError, OSError):
            raise store_unavailable() from None

    async def count(self) -> int:
        return int(await self._ask("ZCARD", _DEADLINES))

    async def close(self) -> None:
        await self._batcher.drain()
        await self._redis.aclose()

    async def _ask(self, *command: str | bytes | float) -> Any:  # noqa: ANN401
        return await self._batcher.ask(command)

    async def _run(self, commands: Sequence[_Command]) -> list[Any]:
        pipeline = self._redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        results: list[Any] = await pipeline.execute(raise_on_error=False)
        for result in results:
            # Raised here, as the library's own message would quote the command and so the room.
            if isinstance(result, Exception):
                raise result
        return results


def _keys(code: str) -> _Command:
    return 3, _ROOM + code, _RECORDS + code, _DEADLINES
