"""Whether a sense is a name, and how usual it is for its word to have a capital."""

import math
import re
from functools import cache

from wordfreq import zipf_frequency

from benchmarks.senses.dictionary import Sense
from benchmarks.senses.princeton import PEOPLE, PLACES
from snippets_corpora.categories import Category
from snippets_corpora.sources import scowl, wordnet

_OF_FOLKLORE = re.compile(r"\([^)]*folklore\)")
# Above it, every labelled word that names a place is meant as the place.
_NEARLY_ALWAYS = 3.75

_lower_case_uses = cache(scowl.uses)


def is_name(sense: Sense) -> bool:
    if sense.usage:
        return sense.headword not in sense.usage.concept.words
    return wordnet.classify(sense.gloss) in wordnet.PROPER_NAMES


def is_person(sense: Sense) -> bool:
    if sense.usage:
        return sense.usage.concept.topic == PEOPLE
    return wordnet.classify(sense.gloss) is Category.PERSON


def capitals_of(word: str) -> float:
    """How far its use is above the news's count of it in lower case, in powers of ten."""
    return float(zipf_frequency(word, "en")) - math.log10(1 + _lower_case_uses().get(word, 0))


def is_famous_place(sense: Sense) -> bool:
    is_place = sense.usage is not None and sense.usage.concept.topic in PLACES and is_name(sense)
    return is_place and capitals_of(sense.headword) > _NEARLY_ALWAYS


def is_creature(sense: Sense) -> bool:
    """A troll is one of many, as Thor is not."""
    return bool(_OF_FOLKLORE.match(sense.gloss)) and not is_name(sense)
