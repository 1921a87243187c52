"""Where the index and the added words are kept, and how such a file is read."""

import os
import sqlite3
import threading
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path, user_data_path


class IndexUnavailableError(RuntimeError):
    """The word index could not be built or read. The message says why, in words fit for users."""


_APP = "snippets-referee"


def index_folder(chosen: str | os.PathLike[str] | None) -> Path:
    chosen = chosen or os.environ.get("SNIPPETS_CACHE_DIR")
    return Path(chosen).expanduser() if chosen else user_cache_path(_APP)


def added_words_folder() -> Path:
    """With the data and not the cache, since added words can't be rebuilt."""
    chosen = os.environ.get("SNIPPETS_DATA_DIR")
    return (Path(chosen).expanduser() if chosen else user_data_path(_APP)) / "words"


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
