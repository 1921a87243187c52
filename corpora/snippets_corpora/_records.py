"""How a word's facts are written in the index: a line each, terse because there are millions.

A sighting is `source language zipf<TAB>spelling`. A listing is
`source category prominence parts base<TAB>spelling<TAB>gloss`. The source and category are
numbers, and the spelling is left out when it is the key.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from zlib import crc32

from snippets_corpora.categories import Category
from snippets_corpora.facts import Band, Entry, Listing, Medium, Sighting
from snippets_corpora.languages import ENGLISH

_CATEGORIES = (*Category, None)
_CATEGORY_NUMBERS = {category: number for number, category in enumerate(_CATEGORIES)}
_SIGHTING_FIELDS = 2
# A word that is this much rarer in lower case than in all is mostly a name.
_NAME_LEAD = 1.0
# Makes a named tuple in half the time of its own constructor, on the hottest path there is.
_new = tuple.__new__


def encode_sighting(source: int, band: Band) -> str:
    """The line for any word of a band, up to its spelling."""
    return f"{source} {band.language} {band.zipf}\t"


def encode_listing(source: int, key: str, listing: Listing) -> str:
    category = _CATEGORY_NUMBERS[listing.category]
    spelling = "" if listing.spelling == key else listing.spelling
    gloss = " ".join(listing.gloss.split())
    head = f"{source} {category} {listing.prominence} {listing.parts} {listing.base}"
    return f"{head}\t{spelling}\t{gloss}"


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
                category, prominence, parts, base, source = self._listing_head(fields[0])
                listing = (fields[1] or key, category, fields[2], prominence, parts, base, source)
                listings.append(_new(Listing, listing))
        zipf = sightings[0].zipf if sightings and sightings[0].language == ENGLISH else 0.0
        if not zipf:
            zipf = next((seen.zipf for seen in sightings if seen.language == ENGLISH), 0.0)
        return _new(Entry, (listings, sightings, zipf, *self._usual_case(key, listings, zipf)))

    def _usual_case(self, key: str, listings: list[Listing], zipf: float) -> tuple[str, bool]:
        """The usual spelling, and whether it is an everyday word."""
        in_lower_case, name, fame = 0.0, "", 0.0
        for spelling, _, _, prominence, _, _, source in listings:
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

    def _parse_listing_head(self, head: str) -> tuple[Category | None, float, str, str, str]:
        source, category, prominence, parts, base = head.split(" ", 4)
        name = self._sources[int(source)][0]
        return _CATEGORIES[int(category)], float(prominence), parts, base, name


# With five million keys, one absent key in fourteen gets through.
_BITS = 1 << 26


def make_filter(keys: Iterable[bytes]) -> bytes:
    # numpy is slow to import, and only the builder comes here.
    import numpy as np

    bits = np.zeros(_BITS, np.bool_)
    bits[np.fromiter(map(crc32, keys), np.uint32) % _BITS] = True
    return np.packbits(bits, bitorder="little").tobytes()


def may_hold(bits: bytes, key: str) -> bool:
    place = crc32(key.encode()) % _BITS
    return bits[place >> 3] >> (place & 7) & 1 == 1
