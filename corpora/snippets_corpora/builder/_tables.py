"""Writes the facts of all sources into one SQLite file, with the tables that follow from them."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path
from zlib import crc32

import msgspec

from snippets_corpora import _records
from snippets_corpora.builder import _part_counts
from snippets_corpora.builder._lines import Keys, Progress, read_sources
from snippets_corpora.builder._shelves import Shelves
from snippets_corpora.builder._slip_targets import (
    RARE_NAME_ZIPF,
    RARE_WORD_ZIPF,
    is_compound,
    slip_target,
)
from snippets_corpora.facts import Entry, Standing
from snippets_corpora.sources import Source
from snippets_corpora.word_classes import ADJECTIVE, NAME, NOUN, PARTICIPLE, VERB

# The file is published only once whole, so it needs no journal.
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    CREATE TABLE shelves (lines BLOB);
    CREATE TABLE targets (key TEXT, spelling TEXT, zipf REAL, standing INTEGER);
    CREATE TABLE sources (
        name TEXT, gives TEXT, package TEXT, version TEXT, licence TEXT, credit TEXT,
        words INTEGER, everyday INTEGER, medium TEXT
    );
    CREATE TABLE common (key TEXT, record TEXT);
    CREATE TABLE productivity (document BLOB);
    CREATE TABLE key_filter (bits BLOB);
    CREATE TABLE totals (words INTEGER);
"""
_COMMON_ZIPF = 2.5
# Rarer words have too few of their derivatives on record to show what an affix can do.
_TELLING_BASE_ZIPF = 3.0
_SHORTEST_BASE = 4


def build_index(
    path: Path, sources: Sequence[Source], report: Progress = lambda name, count: None
) -> None:
    """Makes a new file for `Index` to read. Raises `OSError` and `sqlite3.Error`."""
    keys = Keys()
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_SCHEMA)
        with ExitStack() as scratch:
            shelves, counts = read_sources(path, sources, keys, report, scratch)
            database.execute("INSERT INTO totals VALUES (?)", (shelves.count_words(),))
            bases = _store(database, shelves, sources, keys)
        for source, count in zip(sources, counts, strict=True):
            about = (source.name, source.gives, source.package, version(source.package))
            row = (*about, source.licence, source.credit, count, source.everyday, source.medium)
            database.execute("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        known = keys.seen.keys() - keys.listed.keys() | keys.spelt_as_key
        measured = _part_counts.measure(bases, known, keys.spelt_as_key, set(keys.everyday))
        database.execute("INSERT INTO productivity VALUES (?)", (msgspec.msgpack.encode(measured),))


def _store(
    database: sqlite3.Connection, shelves: Shelves, sources: Sequence[Source], keys: Keys
) -> list[tuple[str, str]]:
    """Stores the shelves, and the slip targets found on them as they pass.

    Gives the words that can show how productive an affix is, each with its class.
    """
    decoder = _records.Decoder([(item.name, item.everyday, item.medium) for item in sources])
    everyday = keys.everyday.keys()
    compounds = {key for key in keys.in_use if key not in everyday and is_compound(key, everyday)}
    candidates = _by_shelf({*compounds, *everyday, *_likely_targets(keys)})
    targets, bases = [], []
    for number, shelf in enumerate(shelves):
        database.execute("INSERT INTO shelves VALUES (?)", (shelf,))
        for key in candidates.pop(number, ()):
            entry = decoder.decode(key, record := _records.record_on(shelf, key.encode()))
            if not (target := slip_target(key, entry, compound=key in compounds)):
                continue
            _, spelling, zipf, standing = target
            targets.append((key, "" if spelling == key else spelling, zipf, int(standing)))
            if standing is Standing.EVERYDAY and zipf >= _COMMON_ZIPF:
                database.execute("INSERT INTO common VALUES (?, ?)", (key, record))
            if zipf >= _TELLING_BASE_ZIPF and len(key) >= _SHORTEST_BASE and key.isalpha():
                bases += [(key, only)] if len(only := _classes(key, entry)) == 1 else []
    database.executemany("INSERT INTO targets VALUES (?, ?, ?, ?)", sorted(targets))
    database.execute("INSERT INTO key_filter VALUES (?)", (shelves.key_filter(),))
    return bases


def _likely_targets(keys: Keys) -> Iterator[str]:
    """The listed words whose records are worth reading to find out."""
    for key, in_lower_case in keys.listed.items():
        least = RARE_WORD_ZIPF if in_lower_case else RARE_NAME_ZIPF
        if "-" in key or keys.seen.get(key, 0) >= least:
            yield key


def _by_shelf(keys: set[str]) -> dict[int, list[str]]:
    shelves = defaultdict(list)
    # Sorted so that two builds give the same file.
    for key in sorted(keys):
        shelves[crc32(key.encode()) % _records.SHELVES].append(key)
    return shelves


def _classes(key: str, entry: Entry) -> str:
    """Only a word of one class shows what an affix joins: "carpeted" may be from the verb."""
    if not entry.everyday:
        return NAME if entry.usual_spelling.istitle() else ""
    if key.endswith(("ed", "ing")):
        return PARTICIPLE
    named = "".join(listing.parts for listing in entry.listings if not listing.base)
    return "".join(word_class for word_class in (NOUN, VERB, ADJECTIVE) if word_class in named)
