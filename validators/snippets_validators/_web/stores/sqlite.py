"""The store for one machine."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from snippets_validators._web.stores.base import Change, Entries, StoreError

# SQLite 3.31 takes 999 parameters, and may be built without the JSON functions.
_KEYS_IN_A_QUERY = 900
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SET_UP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, value BLOB NOT NULL, expires REAL NOT NULL
    );
    CREATE INDEX IF NOT EXISTS entries_by_expiry ON entries (expires);
    CREATE TABLE IF NOT EXISTS states (key TEXT PRIMARY KEY, value BLOB NOT NULL);
"""


class SqliteStore:
    """Opened on first use. With no path, it lives in memory."""

    def __init__(self, path: Path | None, max_entries: int, timeout: float) -> None:
        self._path = path
        self._max_entries = max_entries
        self._timeout = timeout
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        with self._database() as database:
            for start in range(0, len(keys), _KEYS_IN_A_QUERY):
                some = keys[start : start + _KEYS_IN_A_QUERY]
                marks = ", ".join("?" * len(some))
                query = f"SELECT key, value FROM entries WHERE key IN ({marks}) AND +expires > ?"
                found.update(database.execute(query, (*some, time.time())))
        return found

    def write(self, entries: Entries) -> None:
        now = time.time()
        rows = [(key, value, now + seconds) for key, (value, seconds) in entries.items()]
        with self._database() as database:
            database.executemany("REPLACE INTO entries VALUES (NULL, ?, ?, ?)", rows)
            database.execute("DELETE FROM entries WHERE expires <= ?", (now,))
            oldest = "DELETE FROM entries WHERE id <= (SELECT max(id) FROM entries) - ?"
            database.execute(oldest, (self._max_entries,))

    def update(self, key: str, change: Change) -> None:
        with self._database() as database:
            database.execute("BEGIN IMMEDIATE")
            row = database.execute("SELECT value FROM states WHERE key = ?", (key,)).fetchone()
            old = row[0] if row else None
            if (new := change(old, time.time())) != old:
                database.execute("REPLACE INTO states VALUES (?, ?)", (key, new))

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                with self._connection or self._connect() as connection:
                    yield connection
            except (sqlite3.Error, OSError) as error:
                self._disconnect()
                if self._path and getattr(error, "sqlite_errorcode", None) in _DAMAGED:
                    # Everything in it can be asked for again.
                    with suppress(OSError):
                        self._path.unlink()
                raise StoreError(f"cannot be kept in {self._path}: {error}") from None

    def _connect(self) -> sqlite3.Connection:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = sqlite3.connect(
            self._path or ":memory:", timeout=self._timeout, check_same_thread=False
        )
        self._connection.executescript(_SET_UP)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
