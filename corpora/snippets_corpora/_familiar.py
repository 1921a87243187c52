"""Which words a player could know. With millions of strings, anything is two edits from one."""

from snippets_corpora._sources import scowl
from snippets_corpora.categories import Category
from snippets_corpora.facts import Entry, FamiliarWord
from snippets_corpora.rudeness import is_rude

_SHORTEST = 3
# Below this a listing may be an accident: a village or a disused word that looks like a typo.
TRUSTED_PROMINENCE = 2.5
_KNOWN_WORD_ZIPF = 1.8
_KNOWN_NAME_ZIPF = 2.6
_RAREST_ZIPF = 1.0


def familiar_word(key: str, entry: Entry) -> FamiliarWord | None:
    if (
        len(key) < _SHORTEST
        or not key.isascii()
        or not key.replace("'", "").replace("-", "").isalpha()
    ):
        return None
    listings = [listing for listing in entry.listings if " " not in listing.spelling]
    trusted = [listing for listing in listings if listing.prominence >= TRUSTED_PROMINENCE]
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
