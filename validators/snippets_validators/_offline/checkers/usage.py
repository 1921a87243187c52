"""What frequency lists have seen, in English and in other languages."""

from collections.abc import Iterator

from snippets_corpora.facts import Entry, Sighting
from snippets_corpora.languages import ENGLISH, FOREIGN_LANGUAGES
from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, LookUp
from snippets_validators.verdict import Category

_HOW_OFTEN = ((4.0, "common"), (3.0, "fairly common"), (2.0, "uncommon"), (-9.0, "rare"))


def check(key: str, entry: Entry, look_up: LookUp) -> Iterator[Finding]:
    # The index has each language's sightings in order, with the most trusted and commonest first.
    english = foreign = None
    for sighting in entry.sightings:
        if sighting.language == ENGLISH:
            english = english or sighting
        else:
            foreign = foreign or sighting
    if english:
        spelling = entry.usual_spelling or english.spelling
        gloss = f"{_how_often(english)} in English writing"
        yield Finding(DICTIONARY, Basis.SEEN, english.zipf, None, english.source, spelling, gloss)
    if foreign and foreign.zipf >= entry.zipf + weights.FOREIGN_LEAD * bool(english):
        yield Finding(
            DICTIONARY,
            Basis.SEEN,
            foreign.zipf - weights.FOREIGN_DISCOUNT,
            Category.FOREIGN if foreign.zipf >= weights.FOREIGN_FLOOR else None,
            foreign.source,
            foreign.spelling,
            f"{_how_often(foreign)} in {FOREIGN_LANGUAGES[foreign.language].name} writing",
        )


def _how_often(sighting: Sighting) -> str:
    for zipf, words in _HOW_OFTEN:
        if sighting.zipf >= zipf:
            return words
    return _HOW_OFTEN[-1][1]
