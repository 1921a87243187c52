"""What frequency lists have seen, in English and in other languages."""

from collections.abc import Iterator

from snippets_corpora.facts import Medium, Sighting
from snippets_corpora.languages import ENGLISH, FOREIGN_LANGUAGES
from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, LookUp, Word
from snippets_validators.verdict import Category

_COMMON_ZIPF = 3.0
_WELL_KNOWN = FOREIGN_LANGUAGES["it"].head_start
_HOW_OFTEN = ("rare", "rare", "uncommon", "fairly common", "common")


def check_english(word: Word, look_up: LookUp) -> Iterator[Finding]:
    # The index has the sightings in order, with the most trusted and the commonest first.
    english: dict[Medium, Sighting] = {}
    for sighting in word.entry.sightings:
        if sighting.language == ENGLISH:
            english.setdefault(sighting.medium, sighting)
    for medium, (variant, _, zipf, source, _) in english.items():
        basis = Basis.EDITED if medium is Medium.EDITED else Basis.SEEN
        gloss = "in the title of a page" if medium is Medium.TITLES else _use(zipf, "English")
        spelling = word.entry.usual_spelling or variant or word.key
        yield Finding(DICTIONARY, basis, zipf, None, source, spelling, gloss)


def check_foreign(word: Word, look_up: LookUp) -> Iterator[Finding]:
    if not (sighting := _foreign_sighting(word)):
        return
    variant, code, zipf, source, _ = sighting
    spelling = variant or word.key
    # Every language quotes English words and names, and their typos too.
    quoted = word.entry.zipf and zipf < word.entry.zipf + weights.FOREIGN_LEAD
    # Nobody who writes "zen" means the Czech "žen".
    remote = word.entry.zipf >= _COMMON_ZIPF and FOREIGN_LANGUAGES[code].head_start < _WELL_KNOWN
    if (quoted or remote) and (spelling.isascii() or spelling != word.written.lower()):
        return
    category = Category.FOREIGN if zipf >= weights.FOREIGN_FLOOR else None
    gloss = _use(zipf, FOREIGN_LANGUAGES[code].name)
    prominence = zipf - weights.FOREIGN_DISCOUNT
    yield Finding(DICTIONARY, Basis.SEEN, prominence, category, source, spelling, gloss)


def _foreign_sighting(word: Word) -> Sighting | None:
    """The one with the accents that were written, unless they are a rare mistake, or the first."""
    first = None
    for sighting in word.entry.sightings:
        if sighting.language == ENGLISH:
            continue
        if word.written.isascii():
            return sighting
        if sighting.variant == word.written.lower() and sighting.zipf >= weights.FOREIGN_FLOOR:
            return sighting
        first = first or sighting
    return first


def _use(zipf: float, language: str) -> str:
    return f"{_HOW_OFTEN[min(max(int(zipf), 0), len(_HOW_OFTEN) - 1)]} in {language} writing"
