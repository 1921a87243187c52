"""The index and the added sources, read as one. Opening it builds it, if need be."""

import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import msgspec

from snippets_corpora import _records
from snippets_corpora._build_process import BuildError, build_in_child
from snippets_corpora._storage import Database, IndexUnavailableError, check_sqlite, index_folder
from snippets_corpora.added import AddedSource, Kind, added_names
from snippets_corpora.cache import ensure_index, fingerprint_of
from snippets_corpora.facts import (
    AS_A_FORM,
    FIRST_SENSE,
    Entry,
    FamiliarWord,
    Medium,
    SlipTarget,
    Standing,
)
from snippets_corpora.productivity import CountsByField, Productivity
from snippets_corpora.sources import SOURCES

_MEANT = (FIRST_SENSE, AS_A_FORM)
# A table of players writes the same words, and forms of them, within a minute.
_RECENT_WORDS = 2048
# Five times the inner pages of the shelves' tree.
_CACHE_KB = 2000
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
        self._database = Database(path, _FAILURE, cache_kb=_CACHE_KB)
        self._added: list[AddedSource] = []
        try:
            rows = self._database.query("SELECT * FROM sources ORDER BY rowid")
            self.word_count: int = self._database.query("SELECT words FROM totals")[0][0]
            # Nearly all that players write is in this hundredth of the index.
            self._common = _records.CommonRecords(self._rows_of("common"))
            self._keys: bytes = self._database.query("SELECT bits FROM key_filter")[0][0]
            self._added.extend(map(AddedSource, added))
        except BaseException:
            self.close()
            raise
        self.sources = tuple(SourceInfo(*row[:-2]) for row in rows)
        self._decoder = _records.Decoder([(row[0], bool(row[-2]), Medium(row[-1])) for row in rows])
        self.look_up = lru_cache(_RECENT_WORDS)(self._look_up)
        """The entry under a folded spelling, or None. It is shared, so leave it unchanged."""

    def _look_up(self, key: str) -> Entry | None:
        record, is_common = self._record(key.encode())
        entry = self._decoder.decode(key, record) if record else None
        for source in self._added:
            # A title can say nothing new of a common word.
            if source.kind is Kind.LIST or not is_common:
                entry = source.extend(entry, key)
                if entry and any(
                    item.gloss for item in entry.listings if item.source == source.name
                ):
                    # A group's own meaning takes the place of the one that others have in mind.
                    entry.listings[:] = [i for i in entry.listings if i.prominence not in _MEANT]
        return entry

    def _record(self, key: bytes) -> tuple[str, bool]:
        """With whether it is a common word's."""
        code, bits = crc32(key), self._keys
        low, high = code % _records.FILTER_BITS, code >> _records.FILTER_SHIFT
        if not (bits[low >> 3] >> (low & 7) & 1 and bits[high >> 3] >> (high & 7) & 1):
            return "", False
        if record := self._common.get(key, code):
            return record, True
        rows = self._database.query(
            "SELECT lines FROM shelves WHERE rowid = ?", code % _records.SHELVES + 1
        )
        return _records.record_on(rows[0][0], key), False

    def slip_targets(self) -> Iterator[SlipTarget]:
        """The words that a player could have meant, in alphabetical order."""
        standings = list(Standing)
        for key, spelling, zipf, standing in self._rows_of("targets"):
            yield SlipTarget(key, spelling or key, zipf, standings[standing])

    @cached_property
    def familiar_words(self) -> list[FamiliarWord]:
        """The words that a player could know and the game may offer, in alphabetical order."""
        return [
            FamiliarWord(key, spelling, zipf, standing is Standing.EVERYDAY)
            for key, spelling, zipf, standing in self.slip_targets()
            if standing <= Standing.FAMILIAR
        ]

    @cached_property
    def productivity(self) -> Productivity:
        ((stored,),) = self._database.query("SELECT document FROM productivity")
        whole = msgspec.msgpack.decode(stored, type=Productivity)
        # Thousands of beginnings have a few hundred different counts among them.
        shared: dict[object, CountsByField] = {}
        beginnings = {
            form: shared.setdefault(tuple(counts.items()), counts)
            for form, counts in whole.beginnings.items()
        }
        return replace(whole, beginnings=beginnings)

    def _rows_of(self, table: str) -> Iterator[Any]:
        """A page at a time, as memory that held all the rows at once would not be given back."""
        page, read = f"SELECT * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 2000", 0
        while rows := self._database.query(page, read):
            read += len(rows)
            yield from rows

    @property
    def files(self) -> tuple[Database, list[AddedSource]]:
        """What it reads from, for whoever puts a sound file in a damaged one's place."""
        return self._database, self._added

    def close(self) -> None:
        self._database.close()
        for source in self._added:
            source.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


_ADVICE = (
    "It needs about 400 MB in a folder that you can write to; SNIPPETS_CACHE_DIR names another."
)


def open_index(
    cache_dir: str | os.PathLike[str] | None = None, *, progress: bool = True, rebuild: bool = False
) -> Index:
    """The index in `cache_dir`, or else `SNIPPETS_CACHE_DIR`, or else the user's cache folder."""
    check_sqlite()
    folder = index_folder(cache_dir)
    try:
        path = ensure_index(
            folder,
            installed_fingerprint(),
            partial(_build, progress=progress),
            rebuild=rebuild,
            on_wait=partial(_say, "Another process is building the word index; waiting.", progress),
        )
        return Index(path, added_names())
    except PackageNotFoundError as error:
        raise IndexUnavailableError(
            f"The word data in {error.name} is not installed. Install snippets-referee again."
        ) from error
    except (OSError, BuildError) as error:
        cause = getattr(error, "strerror", None) or error
        raise IndexUnavailableError(
            f"The word index could not be built in {folder}: {cause}. {_ADVICE}"
        ) from error


def installed_fingerprint() -> str:
    return fingerprint_of(Path(__file__).parent, (source.package for source in SOURCES))


def _say(message: str, progress: bool) -> None:
    if progress:
        print(message, file=sys.stderr, flush=True)


def _build(path: Path, *, progress: bool) -> None:
    # Imported here so that a start with a ready index does not pay for it.
    from rich.console import Console
    from rich.progress import Progress

    _say("Building the word index. This happens once and takes about a minute.", progress)
    with Progress(console=Console(stderr=True), disable=not progress, redirect_stdout=False) as bar:
        total = sum(source.approximate_facts for source in SOURCES)
        task = bar.add_task("Starting", total=total)
        build_in_child(path, lambda name, count: bar.update(task, description=name, advance=count))
        bar.update(task, description="Word index ready", completed=total)
