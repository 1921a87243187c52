"""Writes the facts of all sources into one SQLite file."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from itertools import chain
from pathlib import Path

import msgspec

from snippets_corpora import _records
from snippets_corpora.builder import _part_counts
from snippets_corpora.builder._slip_targets import COMPOUND_ZIPF, is_compound, slip_target
from snippets_corpora.builder._writer import Writer
from snippets_corpora.facts import Band, Entry, Listing, Medium, Standing
from snippets_corpora.languages import ENGLISH
from snippets_corpora.sources._source import Source
from snippets_corpora.spelling import fold, strip_accents
from snippets_corpora.word_classes import ADJECTIVE, NAME, NOUN, PARTICIPLE, VERB

_SCHEMA = """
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
_COPY_COMMON = f"""
    INSERT INTO common SELECT key, record FROM targets JOIN words USING (key)
    WHERE standing = {Standing.EVERYDAY} AND zipf >= 2.5
"""
# Rarer words have too few of their derivatives on record to show what an affix can do.
_TELLING_BASE_ZIPF = 3.0
_SHORTEST_BASE = 4
# A name under this prominence, and this far behind the everyday word, is not what anyone means.
_FAINT = 2.5
_LEAD = 1.0
_LATIN_WORD = re.compile(r"[-'&/.+#!0-9 ]*[a-z][-'&/.+#!0-9a-z ]*")

Progress = Callable[[str, int], None]
"""Told a source's name and how many more of its facts have been read."""


@dataclass
class _Keys:
    """What the sources read so far have."""

    everyday: dict[str, float] = field(default_factory=dict)
    """Each with its use in lower case."""
    listed: set[str] = field(default_factory=set)
    in_lower_case: set[str] = field(default_factory=set)
    seen_in_english: set[str] = field(default_factory=set)
    in_use: set[str] = field(default_factory=set)
    """Seen often enough, and not just on web pages, that a player may know them."""


def build_index(path: Path, sources: Sequence[Source], report: Progress) -> None:
    with Writer(path) as writer:
        database = writer.database
        database.executescript(_SCHEMA)
        keys = _Keys()
        described = []
        for number, source in enumerate(sources):
            report(source.name, 0)
            count = writer.add(_rows(number, source, keys), partial(report, source.name))
            about = (source.name, source.gives, source.package, version(source.package))
            owed = (source.licence, source.credit)
            described.append((*about, *owed, count, source.everyday, source.medium))
        writer.wait()
        database.executemany("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", described)
        _add_what_follows(database, sources, keys)


def _add_what_follows(database: sqlite3.Connection, sources: Sequence[Source], keys: _Keys) -> None:
    """The tables that are worked out from the words."""
    bases: list[tuple[str, str]] = []
    everyday = set(keys.everyday)
    compounds = {key for key in keys.in_use - everyday if is_compound(key, everyday)}
    hyphenated = {key for key in keys.listed if "-" in key}
    candidates = sorted(everyday | keys.listed & keys.seen_in_english | compounds | hyphenated)
    for key, entry in _entries(database, candidates, sources):
        if target := slip_target(key, entry, compound=key in compounds):
            row = (key, "" if target.spelling == key else target.spelling, *target[2:])
            database.execute("INSERT INTO targets VALUES (?, ?, ?, ?)", row)
            if target.zipf >= _TELLING_BASE_ZIPF and len(key) >= _SHORTEST_BASE and key.isalpha():
                bases += [(key, only)] if len(only := _classes(key, entry)) == 1 else []
    known = keys.seen_in_english - keys.listed | keys.in_lower_case
    measured = _part_counts.measure(bases, known, keys.in_lower_case, everyday)
    database.execute("INSERT INTO productivity VALUES (?)", (msgspec.msgpack.encode(measured),))
    database.execute(_COPY_COMMON)
    every_key = chain.from_iterable(database.execute("SELECT CAST(key AS BLOB) FROM words"))
    database.execute("INSERT INTO key_filter VALUES (?)", (_records.make_filter(every_key),))
    database.execute("INSERT INTO totals SELECT count(*) FROM words WHERE key NOT LIKE '% %'")


def _classes(key: str, entry: Entry) -> str:
    """Only a word of one class shows what an affix joins: "carpeted" may be from the verb."""
    if not entry.everyday:
        return NAME if entry.usual_spelling.istitle() else ""
    if key.endswith(("ed", "ing")):
        return PARTICIPLE
    named = "".join(listing.parts for listing in entry.listings if not listing.base)
    return "".join(word_class for word_class in (NOUN, VERB, ADJECTIVE) if word_class in named)


def _rows(number: int, source: Source, keys: _Keys) -> Iterator[tuple[str, str]]:
    for fact in source.read():
        if isinstance(fact, Band):
            yield from _sightings(number, source, fact, keys) if fact.spellings else ()
            continue
        # A player can only write New York as NewYork.
        key = fold(fact.spelling).replace(" ", "")
        if _LATIN_WORD.fullmatch(key) and not _adds_nothing(fact, keys.everyday.get(key)):
            yield key, _records.encode_listing(number, key, fact)
            if " " not in fact.spelling:
                keys.listed.add(key)
            if fact.spelling == key:
                keys.in_lower_case.add(key)
            if source.everyday:
                keys.everyday[key] = fact.prominence


def _adds_nothing(listing: Listing, everyday_use: float | None) -> bool:
    """To an everyday word. Those are looked up most, and a short record is quicker to read."""
    if everyday_use is None or listing.parts:
        return False
    if listing.spelling.isascii() and not listing.gloss:
        return True
    return listing.spelling.istitle() and listing.prominence < min(_FAINT, everyday_use - _LEAD)


def _sightings(number: int, source: Source, band: Band, keys: _Keys) -> list[tuple[str, str]]:
    rows = _band_rows(number, band)
    if band.language == ENGLISH:
        seen = [key for key, _ in rows if " " not in key]
        keys.seen_in_english.update(seen)
        if source.medium is Medium.ANY:
            keys.in_use.update(seen if band.zipf >= COMPOUND_ZIPF else ())
            return rows
    # That another list has an everyday word too is news only if it has accents, or has it oftener.
    plain, uses = _records.encode_sighting(number, band), keys.everyday
    return [row for row in rows if row[1] != plain or uses.get(row[0], -_LEAD) + _LEAD < band.zipf]


def _band_rows(number: int, band: Band) -> list[tuple[str, str]]:
    # Folding a band as one text is many times quicker, and frequency lists need no tidying.
    keys = strip_accents("\n".join(band.spellings).casefold()).split("\n")
    record = _records.encode_sighting(number, band)
    return [
        (key, record if spelling == key else record + spelling)
        for key, spelling in zip(keys, band.spellings, strict=True)
        if (key.isascii() and key.isalpha()) or _LATIN_WORD.fullmatch(key)
    ]


def _entries(
    database: sqlite3.Connection, keys: list[str], sources: Sequence[Source]
) -> Iterator[tuple[str, Entry]]:
    decoder = _records.Decoder([(item.name, item.everyday, item.medium) for item in sources])
    for key in keys:
        for (record,) in database.execute("SELECT record FROM words WHERE key = ?", (key,)):
            yield key, decoder.decode(key, record)
