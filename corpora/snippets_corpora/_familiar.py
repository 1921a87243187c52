"""Which words a player could know. With millions of strings, anything is two edits from one."""

from snippets_corpora._sources import scowl
from snippets_corpora.categories import Category
from snippets_corpora.facts import Entry, FamiliarWord, Listing, Medium
from snippets_corpora.rudeness import is_rude

_SHORTEST = 3
# Below this a listing may be an accident: a village or a disused word that looks like a typo.
_TRUSTED_PROMINENCE = 2.5
_BROAD_LIST_PROMINENCE = 1.5
_KNOWN_WORD_ZIPF = 1.8
_KNOWN_NAME_ZIPF = 2.6
# This much use vouches for a word of the broader lists, such as a British spelling.
_VOUCHING_ZIPF = 2.6
_RAREST_ZIPF = 1.0


def familiar_word(key: str, entry: Entry) -> FamiliarWord | None:
    if (
        len(key) < _SHORTEST
        or not key.isascii()
        or not key.replace("'", "").replace("-", "").isalpha()
    ):
        return None
    listings = [listing for listing in entry.listings if " " not in listing.spelling]
    trusted = [listing for listing in listings if listing.prominence >= _TRUSTED_PROMINENCE]
    if not trusted and _edited_zipf(entry) >= _VOUCHING_ZIPF and entry.zipf >= _VOUCHING_ZIPF:
        trusted = [listing for listing in listings if listing.category is Category.DICTIONARY]
    if not trusted or is_rude(key):
        return None
    capitalised = entry.usual_spelling[:1].isupper()
    everyday = any(listing.source == scowl.SOURCE.name for listing in trusted)
    ordinary = not capitalised and any(item.category is Category.DICTIONARY for item in trusted)
    if not everyday and entry.zipf < (_KNOWN_WORD_ZIPF if ordinary else _KNOWN_NAME_ZIPF):
        return None
    if everyday or ordinary:
        spelling = key
    else:
        cased = (listing.spelling for listing in trusted if listing.spelling != key)
        spelling = next(cased, entry.usual_spelling or key)
    return FamiliarWord(key, spelling, max(entry.zipf, _RAREST_ZIPF), everyday)


def could_make_familiar(listing: Listing) -> bool:
    """A quick first test, which spares the builder a look at most listed words."""
    return listing.prominence >= _TRUSTED_PROMINENCE or (
        listing.category is Category.DICTIONARY and listing.prominence >= _BROAD_LIST_PROMINENCE
    )


def _edited_zipf(entry: Entry) -> float:
    return max((seen.zipf for seen in entry.sightings if seen.medium is Medium.EDITED), default=0)
