"""The built index, read-only."""

import sqlite3
import threading
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from snippets_corpora import _records
from snippets_corpora.facts import Entry, FamiliarWord, Medium


class IndexUnavailableError(RuntimeError):
    """The word index could not be built or read. The message says why, in words fit for users."""


@dataclass(frozen=True)
class SourceInfo:
    """One source of a built index, with the credit that its licence asks for."""

    name: str
    gives: str
    package: str
    version: str
    licence: str
    credit: str
    words: int


class Index:
    """Every known word, by its folded spelling. Threads may share one, and processes its file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.size_bytes = path.stat().st_size
        self._lock = threading.Lock()
        # One connection, opened now, goes on reading this file even if a rebuild replaces it.
        self._database = sqlite3.connect(
            f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False
        )
        rows = self._query("SELECT * FROM sources ORDER BY rowid")
        self.sources = tuple(SourceInfo(*row[:7]) for row in rows)
        self.word_count: int = self._query("SELECT words FROM totals")[0][0]
        self._decoder = _records.Decoder([(row[0], bool(row[7]), Medium(row[8])) for row in rows])

    def look_up(self, key: str) -> Entry | None:
        rows = self._query("SELECT record FROM words WHERE key = ?", key)
        return self._decoder.decode(key, rows[0][0]) if rows else None

    @cached_property
    def familiar_words(self) -> list[FamiliarWord]:
        """The words that a player could know, in alphabetical order."""
        rows = self._query("SELECT * FROM familiar ORDER BY rowid")
        return [
            FamiliarWord(key, key if spelling == key else spelling, zipf, bool(everyday))
            for key, spelling, zipf, everyday in rows
        ]

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _query(self, sql: str, *parameters: str) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise IndexUnavailableError(
                f"The word index can't be read ({error}). Start again to rebuild it."
            ) from error
