"""The store that workers on many machines share."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from snippets_validators._web.stores.base import FORMAT, Change, Entries, StoreError

_PREFIX = f"snippets:web:{FORMAT}:"
_BY_AGE = _PREFIX + "by-age"
_STATE_SECONDS = 2 * 24 * 60 * 60


class RedisStore:
    def __init__(self, url: str, max_entries: int, timeout: float) -> None:
        self._url = url
        self._max_entries = max_entries
        self._timeout = timeout
        self._client: Redis | None = None

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        with self._redis() as redis:
            values = redis.mget([_PREFIX + key for key in keys])
        return {key: value for key, value in zip(keys, values, strict=True) if value is not None}

    def write(self, entries: Entries) -> None:
        with self._redis() as redis, redis.pipeline() as steps:
            for key, (value, seconds) in entries.items():
                steps.set(_PREFIX + key, value, px=int(seconds * 1000))
            steps.zadd(_BY_AGE, {_PREFIX + key: time.time() for key in entries})
            steps.zrange(_BY_AGE, 0, -self._max_entries - 1)
            if oldest := steps.execute()[-1]:
                steps.delete(*oldest).zrem(_BY_AGE, *oldest).execute()

    def update(self, key: str, change: Change) -> None:
        name = f"{_PREFIX}state:{key}"

        def attempt(steps: Any) -> None:  # noqa: ANN401
            # Redis's clock, as those of the workers' machines may differ.
            seconds, microseconds = steps.time()
            new = change(steps.get(name), seconds + microseconds / 1e6)
            steps.multi()
            steps.set(name, new, ex=_STATE_SECONDS)

        with self._redis() as redis:
            redis.transaction(attempt, name)

    def close(self) -> None:
        if self._client:
            self._client.close()

    @contextmanager
    def _redis(self) -> Iterator[Any]:
        try:
            self._client = self._client or Redis.from_url(
                self._url,
                socket_timeout=self._timeout,
                socket_connect_timeout=self._timeout,
                retry=Retry(NoBackoff(), 0),
            )
            yield self._client
        except (RedisError, OSError, ValueError) as error:
            raise StoreError(f"cannot use Redis ({type(error).__name__})") from None
