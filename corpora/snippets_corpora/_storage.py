"""Where the index and the added words are kept, and how such a file is read."""

import os
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path, user_data_path


class IndexUnavailableError(RuntimeError):
    """The word index could not be built or read. The message says why, in words fit for users."""


_APP = "snippets-referee"
# The first to have WITHOUT ROWID, which added words are stored with.
_OLDEST_SQLITE = (3, 8, 2)


def index_folder(chosen: str | os.PathLike[str] | None) -> Path:
    return _folder(chosen, "SNIPPETS_CACHE_DIR") or user_cache_path(_APP)


def added_words_folder() -> Path:
    """With the data and not the cache, since added words can't be rebuilt."""
    return (_folder(None, "SNIPPETS_DATA_DIR") or user_data_path(_APP)) / "words"


def _folder(chosen: str | os.PathLike[str] | None, variable: str) -> Path | None:
    text = os.fspath(chosen or os.environ.get(variable, ""))
    try:
        return Path(text).expanduser() if text.strip() else None
    except RuntimeError:
        raise IndexUnavailableError(f"{variable} should be a folder.") from None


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
    """Threads may share one. `failure` is the message for a fault, with {} for its cause.

    A file of up to `copy_up_to` bytes is read into memory, and not held open. `cache_kb` should
    hold the tree's inner pages, so that a look-up reads one page from the file.
    """

    def __init__(self, path: Path, failure: str, copy_up_to: int = 0, cache_kb: int = 8000) -> None:
        check_sqlite()
        self._failure = failure
        self._copy_up_to = copy_up_to
        self._cache_kb = cache_kb
        self._lock = threading.Lock()
        self._fault: str | None = None
        self._open(path)

    def query(self, sql: str, *parameters: str | int) -> list[Any]:
        with self._lock:
            try:
                return self._connection.execute(sql, parameters).fetchall()
            except sqlite3.Error as error:
                self._fault = self._fault or str(error)
                raise IndexUnavailableError(self._failure.format(self._fault)) from error

    def fault(self) -> str | None:
        """Why it can't be read. One with a fault is closed, so that Windows can replace it."""
        now = _stamp(self.path)
        # SQLite was told that the file never changes, and might read a changed one as sound.
        if self._held and now and now != self._stamp and now.inode == self._stamp.inode:
            self._fault = "the file was changed while in use"
        if self._fault:
            self.close()
        return self._fault

    def is_outdated(self) -> bool:
        """Whether its path now leads to something else, or to nothing."""
        return _stamp(self.path) != self._stamp

    def reopen(self, path: Path) -> None:
        with self._lock:
            old = self._connection
            self._open(path)
            old.close()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _open(self, path: Path) -> None:
        stamp = _stamp(path) or _Stamp(0, 0, 0)
        held = stamp.size > self._copy_up_to
        try:
            connection = (_connect if held else _copy_of)(path, self._cache_kb)
        except sqlite3.Error as error:
            raise IndexUnavailableError(self._failure.format(error)) from error
        self.path, self._stamp, self._held = path, stamp, held
        self._connection = connection
        self._fault = None


def _connect(path: Path, cache_kb: int) -> sqlite3.Connection:
    """One connection, opened now, goes on reading this file even if another replaces it."""
    uri = f"{path.resolve().as_uri()}?immutable=1"
    connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
    try:
        connection.execute(f"PRAGMA cache_size = -{cache_kb}")
        # Some builds map files by default, and a mapped file that shrinks ends the process.
        connection.execute("PRAGMA mmap_size = 0")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _copy_of(path: Path, cache_kb: int) -> sqlite3.Connection:
    with closing(_connect(path, cache_kb)) as file:
        file.backup(copy := sqlite3.connect(":memory:", check_same_thread=False))
    return copy


class _Stamp(NamedTuple):
    inode: int
    size: int
    modified: int


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)
