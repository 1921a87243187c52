"""How a word's facts are written in the index: a line each, terse because there are millions.

A sighting is `source language zipf<TAB>spelling`. A listing is
`source category prominence parts base<TAB>spelling<TAB>gloss`. The source and category are
numbers, and the spelling is left out when it is the key.
"""

from collections.abc import Sequence
from functools import cache

from snippets_corpora.categories import Category
from snippets_corpora.facts import Band, Entry, Listing, Medium, Sighting
from snippets_corpora.languages import ENGLISH

_CATEGORIES = (*Category, None)
_CATEGORY_NUMBERS = {category: number for number, category in enumerate(_CATEGORIES)}
_SIGHTING_FIELDS = 2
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
    """Reads records, given each source's name, whether it keeps case, and its medium."""

    def __init__(self, sources: Sequence[tuple[str, bool, Medium]]) -> None:
        self._sources = sources
        # The whole index has only some thousands of different first fields.
        self._plain_sightings: dict[str, Sighting] = {}
        self._listing_head = cache(self._parse_listing_head)
        self._keeping_case = {name for name, keeps_case, _ in sources if keeps_case}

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
        english_zipf, usual_spelling = 0.0, ""
        for variant, language, zipf, source, _ in sightings:
            if language == ENGLISH:
                english_zipf = english_zipf or zipf
                if source in self._keeping_case:
                    usual_spelling = variant or key
                    break
        return _new(Entry, (listings, sightings, english_zipf, usual_spelling))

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
