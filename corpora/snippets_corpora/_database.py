"""A finished SQLite file, opened for reading."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

from snippets_corpora._errors import IndexUnavailableError


class Database:
    """Threads may share one. `failure` is the message for a fault, with {} for its cause."""

    def __init__(self, path: Path, failure: str) -> None:
        self._failure = failure
        self._lock = threading.Lock()
        try:
            # One connection, opened now, goes on reading this file even if another replaces it.
            self._connection = sqlite3.connect(
                f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False
            )
            # Room for the tree's inner pages, so that a look-up reads one page from the file.
            self._connection.execute("PRAGMA cache_size = -8000")
        except sqlite3.Error as error:
            raise IndexUnavailableError(failure.format(error)) from error

    def query(self, sql: str, *parameters: str | int) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise IndexUnavailableError(self._failure.format(error)) from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()
