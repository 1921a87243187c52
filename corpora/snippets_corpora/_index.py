"""The built index and the added sources, read as one."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from snippets_corpora import _records
from snippets_corpora._database import Database
from snippets_corpora.added import AddedSource
from snippets_corpora.facts import Entry, FamiliarWord, Medium

# A table of players writes the same words, and forms of them, within a minute.
_RECENT_WORDS = 2048
_FAMILIAR_PAGE = "SELECT * FROM familiar WHERE rowid > ? ORDER BY rowid LIMIT 2000"
_FAILURE = "The word index can't be read ({}). Start again to rebuild it."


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

    def __init__(self, path: Path, added: Iterable[str] = ()) -> None:
        self.path = path
        self.size_bytes = path.stat().st_size
        self._database = Database(path, _FAILURE)
        self._added: list[AddedSource] = []
        try:
            rows = self._database.query("SELECT * FROM sources ORDER BY rowid")
            self.word_count: int = self._database.query("SELECT words FROM totals")[0][0]
            self._added.extend(map(AddedSource, added))
        except BaseException:
            self.close()
            raise
        self.sources = tuple(SourceInfo(*row[:-2]) for row in rows)
        self.knows_edited_text = any(row[-1] == Medium.EDITED for row in rows)
        self._decoder = _records.Decoder([(row[0], bool(row[-2]), Medium(row[-1])) for row in rows])
        self.look_up = lru_cache(_RECENT_WORDS)(self._look_up)
        """The entry under a folded spelling, or None. It is shared, so leave it unchanged."""

    def _look_up(self, key: str) -> Entry | None:
        rows = self._database.query("SELECT record FROM words WHERE key = ?", key)
        entry = self._decoder.decode(key, rows[0][0]) if rows else None
        for source in self._added:
            entry = source.extend(entry, key)
        return entry

    @cached_property
    def familiar_words(self) -> list[FamiliarWord]:
        """The words that a player could know, in alphabetical order."""
        words: list[FamiliarWord] = []
        # A page at a time, as memory that held all the rows at once would not be given back.
        while rows := self._database.query(_FAMILIAR_PAGE, len(words)):
            words += (
                FamiliarWord(key, key if spelling == key else spelling, zipf, bool(everyday))
                for key, spelling, zipf, everyday in rows
            )
        return words

    def close(self) -> None:
        self._database.close()
        for source in self._added:
            source.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
