"""What people mean first by a common word, in `meanings/<category>/*.txt`. Model-written.

They are for the words whose first definition in WordNet is missing, or is not the everyday one.
A line is `word = gloss`, and any further ` | gloss` is for the word's forms. A verb's gloss starts
with "to", and a noun's with an article if the word is an adjective too. A name's line alone says
that people mean the name, so a word that is mostly no name needs a line in lower case as well.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from snippets_corpora.categories import Category
from snippets_corpora.facts import FIRST_SENSE, FOR_FORMS, Listing
from snippets_corpora.sources import british
from snippets_corpora.sources._source import Source
from snippets_corpora.sources.own_lists import read_category
from snippets_corpora.word_classes import ADJECTIVE, NOUN, VERB

MEANINGS = Path(__file__).parents[1] / "meanings"
_CAPITALS = MEANINGS / "capitals.txt"
_CAPITAL_PROMINENCE = 1.0
_VERB = re.compile(r"to (?!do with|a |an |the |or |one )")
_NOUN = re.compile(r"(?:an?|the) ")


def _class_of(gloss: str) -> str:
    return VERB if _VERB.match(gloss) else NOUN if _NOUN.match(gloss) else ""


def first_senses() -> dict[str, str]:
    """By the word as it is spelt."""
    return {item.spelling: item.gloss for item in _read() if item.prominence == FIRST_SENSE}


def _read() -> Iterator[Listing]:
    lines = [line for category in Category for line in read_category(category, MEANINGS)]
    ours = {line.spelling: line for line in lines}
    twins = british.of_twins(ours).items()
    lines += [line._replace(spelling=word) for word, line in twins if word not in ours]
    # A word's ordinary sense comes before its name's.
    for line in sorted(lines, key=lambda line: not line.spelling.islower()):
        glosses = line.gloss.split(" | ")
        classes = list(map(_class_of, glosses))
        for place, gloss in enumerate(glosses):
            prominence = FOR_FORMS if place else FIRST_SENSE
            defines = classes[place] or (ADJECTIVE if NOUN in classes else "")
            yield line._replace(gloss=gloss, prominence=prominence, defines=defines)
    for row in _CAPITALS.read_text(encoding="utf-8").splitlines():
        for word in () if row.startswith("#") else row.split():
            yield Listing(word, Category.DICTIONARY, "", _CAPITAL_PROMINENCE)


SOURCE = Source(
    name="Snippets meanings (model-written)",
    gives="the everyday sense of common words",
    package="snippets-referee",
    licence="MIT",
    credit="Written for this project by a language model",
    read=_read,
    approximate_facts=5_300,
)
