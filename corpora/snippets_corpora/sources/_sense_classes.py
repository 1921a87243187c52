"""The part of speech of each of a word's definitions, which the package has dropped.

It keeps them together, adjectives first and verbs last, so wording only has to find the borders.
How each class is worded is learnt from the words that are of no other.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import cache
from itertools import accumulate, chain
from operator import add

from snippets_corpora.word_classes import (
    ADJECTIVE,
    ADVERB,
    IRREGULAR_PAST,
    IRREGULAR_PLURAL,
    NOUN,
    VERB,
)

_CLASSES = (NOUN, ADJECTIVE, ADVERB, VERB)
# Names and acronyms come before the adjectives, and other nouns after them.
_ORDER = (NOUN, ADJECTIVE, NOUN, ADVERB, VERB)
_EXAMPLES_OF_A_CLASS = 3000
_ENDING_LETTERS = 2
# How often a cue is taken to have been seen besides, and if it is itself a word of the class.
_UNSEEN = 0.3
_UNSEEN_OF_THE_CLASS = 1.8

# In natural logarithms, for each definition.
_NAME_WITHOUT_CAPITALS = -2.0
_CLASS_NOT_LISTED = -4.0
_AGAINST_A_SYNONYM = -12.0
# A verb's is shown after "to", so it is the worse mistake to take another for one.
_VERB = -1.0
_VERB_WITHOUT_ONE = -9.0
_NEVER = -99.0
_SETTLED = {only: [_AGAINST_A_SYNONYM * (name != only) for name in _CLASSES] for only in _CLASSES}


class SenseClasses:
    """`listed` has the classes that a lexicon gives each word. `nouns` are WordNet's own."""

    def __init__(
        self, glosses: Mapping[str, Sequence[str]], nouns: Set[str], listed: Mapping[str, str]
    ) -> None:
        # The lexicon lacks it, and it starts many a verb's definition.
        self._nouns, self._listed = nouns, {**listed, "be": VERB}
        # Synonyms share their definition, so one that is of a single class settles it for all.
        self._settled: dict[str, str] = {}
        for word, own in glosses.items():
            if only := self._only_class(word, own):
                self._settled.update(dict.fromkeys(own, only))
        self._examples = [self._cues_of(name) for name in _CLASSES]
        self._weigh, self._weigh_cue = cache(self._by_opening), cache(self._by_cue)

    def of(self, word: str, glosses: Sequence[str]) -> list[str]:
        is_noun, listed = word in self._nouns, self._listed.get(word, "")
        if is_noun and (len(glosses) == 1 or listed == NOUN):
            return [NOUN] * len(glosses)
        settled = [self._settled.get(gloss, "") for gloss in glosses]
        if all(settled):
            return settled
        is_open = not (listed or is_noun)
        prior = [0 if is_open or name in listed else _CLASS_NOT_LISTED for name in _CLASSES]
        prior[0] = 0 if is_noun else _NEVER
        scores: list[tuple[float, ...]] = []
        for gloss, known in zip(glosses, settled, strict=True):
            noun, adjective, adverb, verb = (
                _SETTLED[known] if known else map(add, prior, self._weigh(_opening(gloss)))
            )
            name = noun + _NAME_WITHOUT_CAPITALS * gloss.islower()
            scores.append(
                (name, adjective, noun, adverb, verb if scores or not is_noun else _NEVER)
            )
        return _likeliest_run(scores)

    def _only_class(self, word: str, glosses: Sequence[str]) -> str:
        if word in self._nouns:
            return NOUN if len(glosses) == 1 else ""
        listed = self._listed.get(word, "").rstrip(IRREGULAR_PAST + IRREGULAR_PLURAL)
        if not listed and word.endswith("ly"):
            return ADVERB
        if word.endswith("ed") and VERB not in listed:
            return ADJECTIVE
        return listed if listed in (ADJECTIVE, ADVERB, VERB) else ""

    def _cues_of(self, name: str) -> tuple[Counter[str], int]:
        """How often the class's definitions have each cue, and out of how many."""
        own = [gloss for gloss, settled in self._settled.items() if settled == name]
        own = own[:: 1 + len(own) // _EXAMPLES_OF_A_CLASS]
        return Counter(chain.from_iterable(map(_cues, map(_opening, own)))), len(own)

    def _by_opening(self, opening: tuple[str, ...]) -> list[float]:
        *others, verb = map(sum, zip(*map(self._weigh_cue, _cues(opening)), strict=True))
        first = opening[0].rstrip(",;")
        is_verb = VERB in self._listed.get(first, "") or first == "to" or first.endswith("ly")
        return [*others, verb + (_VERB if is_verb else _VERB_WITHOUT_ONE)]

    def _by_cue(self, cue: str) -> list[float]:
        shares = [seen[cue] * _EXAMPLES_OF_A_CLASS / total for seen, total in self._examples]
        # Few verbs are among the examples, but nearly every verb's definition starts with one.
        listed = self._listed.get(cue, "")
        return [
            math.log(share + (_UNSEEN_OF_THE_CLASS if name in listed else _UNSEEN))
            for name, share in zip(_CLASSES, shares, strict=True)
        ]


def _opening(gloss: str) -> tuple[str, ...]:
    """Its first two words, after any label of a field."""
    if gloss[0] == "(" and not gloss.startswith(("(of", "(used")):
        gloss = gloss.partition(") ")[2]
    return (*gloss.split(" ", 2), "")[:2]


def _cues(opening: tuple[str, ...]) -> tuple[str, str, str]:
    first, second = opening
    return first, f"-{first[-_ENDING_LETTERS:]}", f" {second}"


def _likeliest_run(scores: list[tuple[float, ...]]) -> list[str]:
    """The classes that score most in all, of those that keep to the package's order."""
    totals = scores[:1]
    for score in scores[1:]:
        totals.append(tuple(map(add, accumulate(totals[-1], max), score)))
    run, stage = [], len(_ORDER) - 1
    for total in reversed(totals):
        stage = total.index(max(total[: stage + 1]))
        run.append(_ORDER[stage])
    return run[::-1]
