"""The interface of a store."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

FORMAT = 1
"""Part of the file's name and of every Redis key, so that releases never misread each other."""

Entries = Mapping[str, tuple[bytes, float]]
"""Each key's value, and for how many seconds to keep it."""

Change = Callable[[bytes | None, float], bytes]
"""From the old value and the store's own time to the new value. It may be called again."""


class StoreError(Exception):
    """The message completes "The web cache ...", and never holds a password."""


class Store(Protocol):
    """Threads may share one. Any method but `close` may raise `StoreError`."""

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        """The values that are there and have not expired."""

    def write(self, entries: Entries) -> None:
        """Also drops the oldest entries, if there are too many."""

    def update(self, key: str, change: Change) -> None:
        """Changes a value in one step, as seen by every process. These are kept apart."""

    def close(self) -> None: ...
