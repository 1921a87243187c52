"""Writes the facts of all sources into one SQLite file."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

from snippets_corpora import _records
from snippets_corpora._familiar import could_make_familiar, familiar_word
from snippets_corpora._source import Source
from snippets_corpora._writer import Writer
from snippets_corpora.facts import Band, FamiliarWord, Listing
from snippets_corpora.spelling import fold, strip_accents

_SCHEMA = """
    CREATE TABLE familiar (key TEXT, spelling TEXT, zipf REAL, everyday INTEGER);
    CREATE TABLE sources (
        name TEXT, gives TEXT, package TEXT, version TEXT, licence TEXT, credit TEXT,
        words INTEGER, keeps_case INTEGER, medium TEXT
    );
    CREATE TABLE common (key TEXT, record TEXT);
    CREATE TABLE totals (words INTEGER);
"""
_COPY_COMMON = """
    INSERT INTO common SELECT key, record FROM familiar JOIN words USING (key)
    WHERE everyday AND zipf >= 2.5
"""
_EVERYDAY_PROMINENCE = 3.0
_LATIN_WORD = re.compile(r"[-'&/.+#!0-9 ]*[a-z][-'&/.+#!0-9a-z ]*")

Progress = Callable[[str, int], None]
"""Told a source's name and how many more of its facts have been read."""


def build_index(path: Path, sources: Sequence[Source], report: Progress) -> None:
    with Writer(path) as writer:
        database = writer.database
        database.executescript(_SCHEMA)
        listed: set[str] = set()
        vouched: set[str] = set()
        described = []
        for number, source in enumerate(sources):
            report(source.name, 0)
            count = writer.add(_rows(number, source, listed, vouched), partial(report, source.name))
            about = (source.name, source.gives, source.package, version(source.package))
            owed = (source.licence, source.credit)
            described.append((*about, *owed, count, source.keeps_case, source.medium))
        writer.wait()
        database.executemany("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", described)
        familiar = list(_familiar_words(database, sorted(listed), sources))
        database.executemany("INSERT INTO familiar VALUES (?, ?, ?, ?)", familiar)
        database.execute(_COPY_COMMON)
        database.execute("INSERT INTO totals SELECT count(*) FROM words WHERE key NOT LIKE '% %'")


def _rows(
    number: int, source: Source, listed: set[str], vouched: set[str]
) -> Iterator[tuple[str, str]]:
    for fact in source.read():
        if isinstance(fact, Band):
            yield from _band_rows(number, fact) if fact.spellings else ()
            continue
        # A player can only write New York as NewYork.
        key = fold(fact.spelling).replace(" ", "")
        if _LATIN_WORD.fullmatch(key) and not (key in vouched and _only_vouches(fact)):
            yield key, _records.encode_listing(number, key, fact)
            if could_make_familiar(fact):
                listed.add(key)
            if fact.prominence >= _EVERYDAY_PROMINENCE and fact.spelling == key:
                vouched.add(key)


def _only_vouches(listing: Listing) -> bool:
    """Whether it adds nothing to a better listing. Leaving it out makes look-ups quicker."""
    plain = listing.spelling.isascii() and not listing.gloss and not listing.parts
    return plain and listing.prominence < _EVERYDAY_PROMINENCE and not listing.base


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
    decoder = _records.Decoder([(item.name, item.keeps_case, item.medium) for item in sources])
    for key in keys:
        for (record,) in database.execute("SELECT record FROM words WHERE key = ?", (key,)):
            if word := familiar_word(key, decoder.decode(key, record)):
                yield word
