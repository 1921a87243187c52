"""Writes the facts of all sources into one SQLite file."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from importlib.metadata import version
from itertools import islice
from operator import itemgetter
from pathlib import Path

from snippets_corpora import _records
from snippets_corpora._familiar import TRUSTED_PROMINENCE, familiar_word
from snippets_corpora._source import Source
from snippets_corpora.facts import Band, FamiliarWord
from snippets_corpora.spelling import fold, strip_accents

# The file is published only once whole, so it needs no journal.
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA cache_size = -200000;
    CREATE TABLE words (key TEXT PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE familiar (key TEXT, spelling TEXT, zipf REAL, everyday INTEGER);
    CREATE TABLE sources (
        name TEXT, gives TEXT, package TEXT, version TEXT, licence TEXT, credit TEXT,
        words INTEGER, keeps_case INTEGER
    );
    CREATE TABLE totals (words INTEGER);
"""
_ADD_FACT = """
    INSERT INTO words VALUES (?, ?)
    ON CONFLICT DO UPDATE SET record = record || char(10) || excluded.record
"""
_BATCH_SIZE = 500_000
_LATIN_WORD = re.compile(r"[-'&/.+#!0-9 ]*[a-z][-'&/.+#!0-9a-z ]*")

Progress = Callable[[str, int], None]
"""Told a source's name and how many more of its facts have been written."""


def build_index(path: Path, sources: Sequence[Source], report: Progress) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_SCHEMA)
        listed: set[str] = set()
        for number, source in enumerate(sources):
            report(source.name, 0)
            rows = _rows(number, source, listed)
            count = 0
            while batch := sorted(islice(rows, _BATCH_SIZE), key=itemgetter(0)):
                database.executemany(_ADD_FACT, batch)
                count += len(batch)
                report(source.name, len(batch))
            about = (source.name, source.gives, source.package, version(source.package))
            database.execute(
                "INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*about, source.licence, source.credit, count, source.keeps_case),
            )
        familiar = list(_familiar_words(database, sorted(listed), sources))
        database.executemany("INSERT INTO familiar VALUES (?, ?, ?, ?)", familiar)
        database.execute("INSERT INTO totals SELECT count(*) FROM words WHERE key NOT LIKE '% %'")


def _rows(number: int, source: Source, listed: set[str]) -> Iterator[tuple[str, str]]:
    for fact in source.read():
        if isinstance(fact, Band):
            yield from _band_rows(number, fact) if fact.spellings else ()
            continue
        # A player can only write New York as NewYork.
        key = fold(fact.spelling).replace(" ", "")
        if _LATIN_WORD.fullmatch(key):
            yield key, _records.encode_listing(number, key, fact)
            if fact.prominence >= TRUSTED_PROMINENCE:
                listed.add(key)


def _band_rows(number: int, band: Band) -> list[tuple[str, str]]:
    # Folding a band as one text is many times quicker, and frequency lists need no tidying.
    keys = strip_accents("\n".join(band.spellings).casefold()).split("\n")
    record = _records.encode_sighting(number, band)
    return [
        (key, record if spelling == key else record + spelling)
        for key, spelling in zip(keys, band.spellings, strict=True)
        if (key.isascii() and key.isalpha()) or _LATIN_WORD.fullmatch(key)
    ]


def _familiar_words(
    database: sqlite3.Connection, keys: list[str], sources: Sequence[Source]
) -> Iterator[FamiliarWord]:
    decoder = _records.Decoder([(source.name, source.keeps_case) for source in sources])
    for key in keys:
        for (record,) in database.execute("SELECT record FROM words WHERE key = ?", (key,)):
            if word := familiar_word(key, decoder.decode(key, record)):
                yield word
