"""How facts are written in the index: a line each, terse because there are millions.

A sighting is `key<TAB>source language zipf<TAB>spelling`. A listing is
`key<TAB>source category prominence parts defines base<TAB>spelling<TAB>gloss`. The source and
category are numbers, and the spelling is left out when it is the key. A key's record is its lines
without it.

The key's checksum picks a shelf, which is one row of SQLite and holds some forty lines. Storing
so few rows takes a fraction of the time of a row for each key, and finding a key takes no longer.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from zlib import crc32

from snippets_corpora.categories import Category
from snippets_corpora.facts import Band, Entry, Listing, Medium, Sighting
from snippets_corpora.languages import ENGLISH

SHELVES = 1 << 17
FILTER_BITS = 1 << 25
"""Each end of the checksum also picks a bit, which is set for every key. Most stems that the
referee tries are no key, and the bits say so in a twentieth of SQLite's time. About one absent key
in thirty gets through.
"""
FILTER_SHIFT = 32 - 25

_COMMON_SHELVES = 1 << 13
_CATEGORIES = (*Category, None)
_CATEGORY_NUMBERS = {category: number for number, category in enumerate(_CATEGORIES)}
_SIGHTING_FIELDS = 2
# A word that is this much rarer in lower case than in all is mostly a name.
_NAME_LEAD = 1.0
# Makes a named tuple in half the time of its own constructor, on the hottest path there is.
_new = tuple.__new__


def encode_sighting(source: int, band: Band) -> str:
    """What stands between the key and the spelling in the line for any word of a band."""
    return f"\t{source} {band.language} {band.zipf}\t"


def encode_listing(source: int, key: str, listing: Listing) -> str:
    """Each line begins with its newline, so that a search for its key can too."""
    spelling, category, gloss, prominence, parts, base, _, defines = listing
    head = _listing_head(source, category, prominence, f"{parts} {defines}")
    gloss = gloss if gloss.isprintable() else " ".join(gloss.split())
    return f"\n{key}\t{head} {base}\t{'' if spelling == key else spelling}\t{gloss}"


@cache
def _listing_head(source: int, category: Category | None, prominence: float, classes: str) -> str:
    return f"{source} {_CATEGORY_NUMBERS[category]} {prominence} {classes}"


def record_on(shelf: bytes, key: bytes) -> str:
    """The key's record, or "" if it has no line there."""
    after_each = shelf.split(b"\n%b\t" % key)[1:]
    return b"\n".join([rest.partition(b"\n")[0] for rest in after_each]).decode()


class CommonRecords:
    """Records kept in memory, a few to a shelf. A dict of strings would take twice as much."""

    def __init__(self, records: Iterable[tuple[str, str]]) -> None:
        self._shelves = [b""] * _COMMON_SHELVES
        for key, record in records:
            self._shelves[crc32(key.encode()) % _COMMON_SHELVES] += f"\r{key}\0{record}".encode()

    def get(self, key: bytes, checksum: int) -> str:
        """The key's record, or "" if it is not here."""
        from_record = self._shelves[checksum % _COMMON_SHELVES].partition(b"\r%b\0" % key)[2]
        return from_record.partition(b"\r")[0].decode()


class Decoder:
    """Reads records, given each source's name, whether it lists everyday words, and its medium."""

    def __init__(self, sources: Sequence[tuple[str, bool, Medium]]) -> None:
        self._sources = sources
        # The whole index has only some thousands of different first fields.
        self._plain_sightings: dict[str, Sighting] = {}
        self._listing_head = cache(self._parse_listing_head)
        self._everyday = {name for name, everyday, _ in sources if everyday}

    def decode(self, key: str, record: str) -> Entry:
        listings: list[Listing] = []
        sightings: list[Sighting] = []
        for line in record.split("\n"):
            if sighting := self._plain_sightings.get(line):
                sightings.append(sighting)
            elif len(fields := line.split("\t")) == _SIGHTING_FIELDS:
                sightings.append(self._sighting(*fields))
            else:
                category, rest = self._listing_head(fields[0])
                listing = (fields[1] or key, category, fields[2], *rest)
                listings.append(_new(Listing, listing))
        zipf = sightings[0].zipf if sightings and sightings[0].language == ENGLISH else 0.0
        if not zipf:
            zipf = next((seen.zipf for seen in sightings if seen.language == ENGLISH), 0.0)
        return _new(Entry, (listings, sightings, zipf, *self._usual_case(key, listings, zipf)))

    def _usual_case(self, key: str, listings: list[Listing], zipf: float) -> tuple[str, bool]:
        """The usual spelling, and whether it is an everyday word."""
        in_lower_case, name, fame = 0.0, "", 0.0
        for spelling, _, _, prominence, _, _, source, _ in listings:
            if source in self._everyday:
                in_lower_case = prominence
            elif prominence > fame and not spelling.islower() and " " not in spelling:
                name, fame = spelling, prominence
        if in_lower_case:
            return (name if in_lower_case < zipf - _NAME_LEAD else "") or key, True
        return name or (key if listings else ""), False

    def _sighting(self, head: str, variant: str) -> Sighting:
        if not (plain := self._plain_sightings.get(line := head + "\t")):
            number, language, zipf = head.split(" ")
            source, _, medium = self._sources[int(number)]
            plain = self._plain_sightings[line] = Sighting(
                "", language, float(zipf), source, medium
            )
        return _new(Sighting, (variant, *plain[1:]))

    def _parse_listing_head(self, head: str) -> tuple[Category | None, tuple[float | str, ...]]:
        source, category, prominence, parts, defines, base = head.split(" ", 5)
        name = self._sources[int(source)][0]
        return _CATEGORIES[int(category)], (float(prominence), parts, base, name, defines)
