"""What frequency lists have seen, in English and in other languages."""

from collections.abc import Iterator

from snippets_corpora.facts import Medium, Sighting
from snippets_corpora.languages import ENGLISH, FOREIGN_LANGUAGES
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, Word
from snippets_validators.verdict import Category

_COMMON_ZIPF = 3.0
# Rarer than this, a language's list is mostly names and typos, and says nothing of language.
_FOREIGN_FLOOR = 2.5
# Use in a language must lead use in English by this, or the word is only borrowed there.
_FOREIGN_LEAD = 1.3
_WELL_KNOWN = FOREIGN_LANGUAGES["it"].head_start
_HOW_OFTEN = ("rare", "rare", "uncommon", "fairly common", "common")


def check_english(word: Word) -> Iterator[Finding]:
    # The index has the sightings in order, with the most trusted and the commonest first.
    english: dict[Medium, Sighting] = {}
    for sighting in word.entry.sightings:
        if sighting.language == ENGLISH:
            english.setdefault(sighting.medium, sighting)
    for medium, (variant, _, zipf, source, _) in english.items():
        basis = Basis.SEEN if medium is Medium.ANY else Basis.SEEN_ONLINE
        gloss = "in the title of a page" if medium is Medium.TITLES else _use(zipf, "English")
        spelling = word.entry.usual_spelling or variant or word.key
        yield Finding(DICTIONARY, basis, zipf, None, source, spelling, gloss)


def check_foreign(word: Word) -> Iterator[Finding]:
    """The finding has a category only if the word belongs to the language, and is not quoted."""
    if sighting := _foreign_sighting(word):
        variant, code, zipf, source, _ = sighting
        name, head_start = FOREIGN_LANGUAGES[code]
        category = Category.FOREIGN if _is_native(sighting, word) else None
        spelling, gloss = variant or word.key, _use(zipf, name)
        yield Finding(
            DICTIONARY, Basis.SEEN_ABROAD, zipf, category, source, spelling, gloss, fit=head_start
        )


def _is_native(sighting: Sighting, word: Word) -> bool:
    variant, code, zipf, _, _ = sighting
    if zipf < _FOREIGN_FLOOR:
        return False
    if variant and variant == word.written.lower():
        return True
    # Every language quotes English words and names, and their typos too.
    quoted = word.entry.zipf and zipf < word.entry.zipf + _FOREIGN_LEAD
    # Nobody who writes "zen" means the Czech "žen".
    remote = word.entry.zipf >= _COMMON_ZIPF and FOREIGN_LANGUAGES[code].head_start < _WELL_KNOWN
    return not (quoted or remote)


def _foreign_sighting(word: Word) -> Sighting | None:
    """The one with the accents that were written, unless they are a rare mistake, or the first."""
    first = None
    for sighting in word.entry.sightings:
        if sighting.language == ENGLISH:
            continue
        if word.written.isascii():
            return sighting
        if sighting.variant == word.written.lower() and sighting.zipf >= _FOREIGN_FLOOR:
            return sighting
        first = first or sighting
    return first


def _use(zipf: float, language: str) -> str:
    return f"{_HOW_OFTEN[min(max(int(zipf), 0), len(_HOW_OFTEN) - 1)]} in {language} writing"
