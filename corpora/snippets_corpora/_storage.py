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
# The first to have WITHOUT ROWID, which added words are stored with.
_OLDEST_SQLITE = (3, 8, 2)


def index_folder(chosen: str | os.PathLike[str] | None) -> Path:
    chosen = chosen or os.environ.get("SNIPPETS_CACHE_DIR")
    return Path(chosen).expanduser() if chosen else user_cache_path(_APP)


def added_words_folder() -> Path:
    """With the data and not the cache, since added words can't be rebuilt."""
    chosen = os.environ.get("SNIPPETS_DATA_DIR")
    return (Path(chosen).expanduser() if chosen else user_data_path(_APP)) / "words"


def check_sqlite() -> None:
    """Raises `IndexUnavailableError` if this Python's SQLite is too old to read our files."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found, needed = (
            ".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE)
        )
        raise IndexUnavailableError(
            f"This Python has SQLite {found}, and the word index needs {needed} or newer. "
            "Use a Python that has a newer one."
        )


class Database:
    """Threads may share one. `failure` is the message for a fault, with {} for its cause."""

    def __init__(self, path: Path, failure: str) -> None:
        check_sqlite()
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
