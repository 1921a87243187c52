"""Writes the facts of all sources into one SQLite file, with the tables that follow from them."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import filterfalse
from pathlib import Path
from zlib import crc32

import msgspec

from snippets_corpora import _records
from snippets_corpora.builder import _part_counts
from snippets_corpora.builder._shelves import Shelver
from snippets_corpora.builder._slip_targets import (
    COMPOUND_ZIPF,
    RARE_NAME_ZIPF,
    RARE_WORD_ZIPF,
    is_compound,
    slip_target,
)
from snippets_corpora.facts import Band, Entry, Listing, Medium, Standing
from snippets_corpora.languages import ENGLISH
from snippets_corpora.sources import Source
from snippets_corpora.spelling import fold, strip_accents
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
_COMMON_PLURAL_ZIPF = 3.0
# Rarer words have too few of their derivatives on record to show what an affix can do.
_TELLING_BASE_ZIPF = 3.0
_SHORTEST_BASE = 4
# A name under this prominence, and this far behind the everyday word, is not what anyone means.
_FAINT = 2.5
_LEAD = 1.0
_LATIN_WORD = re.compile(r"[-'&/.+#!0-9 ]*[a-z][-'&/.+#!0-9a-z ]*")
_LISTINGS_AT_ONCE = 5_000
_FACTS_A_REPORT = 50_000

Progress = Callable[[str, int], None]
"""Told a source's name and how many more of its facts have been read."""

_Lines = tuple[list[str], list[str]]
"""Keys, and the line for each."""


@dataclass
class _Keys:
    """What the sources read so far have."""

    everyday: dict[str, float] = field(default_factory=dict)
    """Each with its use in lower case."""
    listed: dict[str, bool] = field(default_factory=dict)
    """Each with whether it is listed in lower case, accents aside."""
    spelt_as_key: set[str] = field(default_factory=set)
    seen: dict[str, float] = field(default_factory=dict)
    """Each with its use in English, by the first count that has it."""
    in_use: list[str] = field(default_factory=list)
    """Seen often enough, and not just on web pages, that a player may know them."""


def build_index(
    path: Path, sources: Sequence[Source], report: Progress = lambda name, count: None
) -> None:
    """Makes a new file for `Index` to read. Raises `OSError` and `sqlite3.Error`."""
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_SCHEMA)
        keys = _Keys()
        with Shelver(path.parent) as shelver:
            for number, source in enumerate(sources):
                count = _shelve(_lines(number, source, keys), shelver, source.name, report)
                about = (source.name, source.gives, source.package, version(source.package))
                row = (*about, source.licence, source.credit, count, source.everyday, source.medium)
                database.execute("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            database.execute("INSERT INTO totals VALUES (?)", (shelver.count_words(),))
            bases = _store(database, shelver, sources, keys)
        known = keys.seen.keys() - keys.listed.keys() | keys.spelt_as_key
        measured = _part_counts.measure(bases, known, keys.spelt_as_key, set(keys.everyday))
        database.execute("INSERT INTO productivity VALUES (?)", (msgspec.msgpack.encode(measured),))


def _shelve(batches: Iterator[_Lines], shelver: Shelver, name: str, report: Progress) -> int:
    report(name, 0)
    count = reported = 0
    for keys, lines in batches:
        shelver.add(keys, lines)
        count += len(lines)
        if count - reported >= _FACTS_A_REPORT:
            report(name, count - reported)
            reported = count
    report(name, count - reported)
    return count


def _lines(number: int, source: Source, keys: _Keys) -> Iterator[_Lines]:
    listed: list[str] = []
    lines: list[str] = []
    for fact in source.read():
        if isinstance(fact, Band):
            yield from _sightings(number, source, fact, keys) if fact.spellings else ()
        elif key := _note(fact, source, keys):
            listed.append(key)
            lines.append(_records.encode_listing(number, key, fact))
            if len(lines) == _LISTINGS_AT_ONCE:
                yield listed, lines
                listed, lines = [], []
    yield listed, lines


def _note(listing: Listing, source: Source, keys: _Keys) -> str | None:
    """The key of a listing that is worth its line."""
    spelling = listing.spelling
    # A player can only write New York as NewYork.
    key = spelling.lower().replace(" ", "")
    if not (key.isascii() and key.isalpha()):
        key = fold(spelling).replace(" ", "")
        if not _LATIN_WORD.fullmatch(key):
            return None
    if key in keys.everyday and _adds_nothing(listing, keys.everyday[key]):
        return None
    if " " not in spelling and not keys.listed.get(key):
        keys.listed[key] = spelling.islower()
    if spelling == key:
        keys.spelt_as_key.add(key)
    if source.everyday:
        keys.everyday[key] = listing.prominence
    return key


def _adds_nothing(listing: Listing, everyday_use: float) -> bool:
    """To an everyday word. Those are looked up most, and a short record is quicker to read."""
    if listing.parts:
        return False
    if listing.spelling.isascii() and not listing.gloss:
        return True
    return listing.spelling.istitle() and listing.prominence < min(_FAINT, everyday_use - _LEAD)


def _sightings(number: int, source: Source, band: Band, keys: _Keys) -> Iterator[_Lines]:
    plain, variants = _keyed(band.spellings)
    is_main_count = band.language == ENGLISH and source.medium is Medium.ANY
    if band.language == ENGLISH:
        seen = [key for key in plain + [key for key, _ in variants] if " " not in key]
        keys.seen |= dict.fromkeys(filterfalse(keys.seen.__contains__, seen), band.zipf)
        keys.in_use += seen if is_main_count and band.zipf >= COMPOUND_ZIPF else ()
    # That another list has an everyday word too is news only if it has accents, or has it oftener.
    shared = () if is_main_count else keys.everyday.keys() & plain
    if stale := {key for key in shared if keys.everyday[key] + _LEAD >= band.zipf}:
        plain = list(filterfalse(stale.__contains__, plain))
    head = _records.encode_sighting(number, band)
    yield plain, [f"\n{key}{head}" for key in plain]
    yield [key for key, _ in variants], [f"\n{key}{head}{variant}" for key, variant in variants]


def _keyed(spellings: list[str]) -> tuple[list[str], list[tuple[str, str]]]:
    """The spellings that are their own keys, and the others, each after its key."""
    plain = list(filter(str.isascii, spellings))
    if not ((letters := "".join(plain)).isalpha() and letters.islower()):
        plain = list(filter(_LATIN_WORD.fullmatch, plain))
    others = list(filterfalse(str.isascii, spellings))
    # Folding them as one text is many times quicker, and frequency lists need no tidying.
    folded = strip_accents("\n".join(others).casefold()).split("\n") if others else []
    return plain, [
        (key, spelling)
        for key, spelling in zip(folded, others, strict=True)
        if (key.isascii() and key.isalpha()) or _LATIN_WORD.fullmatch(key)
    ]


def _store(
    database: sqlite3.Connection, shelver: Shelver, sources: Sequence[Source], keys: _Keys
) -> list[tuple[str, str]]:
    """Stores the shelves, and the slip targets found on them as they pass.

    Gives the words that can show how productive an affix is, each with its class.
    """
    decoder = _records.Decoder([(item.name, item.everyday, item.medium) for item in sources])
    everyday = keys.everyday.keys()
    compounds = {key for key in keys.in_use if key not in everyday and is_compound(key, everyday)}
    derived = compounds.union(_common_plurals(keys))
    candidates = _by_shelf({*derived, *everyday, *_likely_targets(keys)})
    targets, bases = [], []
    for number, shelf in enumerate(shelver.shelves()):
        database.execute("INSERT INTO shelves VALUES (?)", (shelf,))
        for key in candidates.pop(number, ()):
            entry = decoder.decode(key, record := _records.record_on(shelf, key.encode()))
            if not (target := slip_target(key, entry, derived=key in derived)):
                continue
            _, spelling, zipf, standing = target
            targets.append((key, "" if spelling == key else spelling, zipf, int(standing)))
            if standing is Standing.EVERYDAY and zipf >= _COMMON_ZIPF:
                database.execute("INSERT INTO common VALUES (?, ?)", (key, record))
            if zipf >= _TELLING_BASE_ZIPF and len(key) >= _SHORTEST_BASE and key.isalpha():
                bases += [(key, only)] if len(only := _classes(key, entry)) == 1 else []
    database.executemany("INSERT INTO targets VALUES (?, ?, ?, ?)", sorted(targets))
    database.execute("INSERT INTO key_filter VALUES (?)", (shelver.key_filter(),))
    return bases


def _common_plurals(keys: _Keys) -> Iterator[str]:
    """Those that the dictionaries leave out, such as Americans and Sundays."""
    for key in keys.in_use:
        if key.endswith("s") and keys.seen[key] >= _COMMON_PLURAL_ZIPF:
            one = key[:-1]
            if len(one) > _SHORTEST_BASE and one.isalpha() and one in keys.listed:
                yield from () if key in keys.listed or one in keys.everyday else [key]


def _likely_targets(keys: _Keys) -> Iterator[str]:
    """The listed words whose records are worth reading to find out."""
    for key, in_lower_case in keys.listed.items():
        if "-" in key or keys.seen.get(key, 0) >= (
            RARE_WORD_ZIPF if in_lower_case else RARE_NAME_ZIPF
        ):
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
