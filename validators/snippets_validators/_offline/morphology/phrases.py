"""A dictionary's phrase of two words, written as one that no source has seen."""

from snippets_corpora import Index
from snippets_corpora.facts import Medium
from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, NO_ENTRY, Basis, Finding, Word
from snippets_validators.verdict import Category

_SHORTEST_PART = 3


def check(word: Word, index: Index) -> Finding | None:
    key = word.key
    if word.entry is not NO_ENTRY:
        return None
    for at in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1):
        entry = index.look_up(phrase := f"{key[:at]} {key[at:]}")
        # Words that merely stand side by side on web pages are no phrase.
        for sighting in entry.sightings if entry else ():
            if sighting.medium is Medium.ANY:
                facts = (Category.DICTIONARY, sighting.source, phrase, "a listed phrase")
                return Finding(DICTIONARY, Basis.SPACED, 0, *facts, fit=weights.GLUED_PHRASE)
    return None
