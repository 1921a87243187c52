"""Ranks the words that a player may have meant."""

from functools import cached_property
from typing import NamedTuple

from jellyfish import metaphone

from snippets_corpora import Index
from snippets_corpora.facts import FamiliarWord
from snippets_validators._offline import weights
from snippets_validators._offline.slips.costs import slip_cost
from snippets_validators._offline.slips.neighbours import Neighbours

_SHORTEST_SLIP = 3
_TYPICAL_ZIPF = 4.0


class Guess(NamedTuple):
    """A word that may have been meant."""

    likelihood: float
    """How often the text would be written as a slip for this word, on the Zipf scale."""
    word: FamiliarWord
    edits: int


class Guesser:
    """Loads the familiar words when first asked, as most words need no guess."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @cached_property
    def _search(self) -> tuple[list[FamiliarWord], Neighbours]:
        words = sorted(self._index.familiar_words, key=lambda word: len(word.key))
        return words, Neighbours([word.key for word in words])

    def guesses(self, key: str) -> list[Guess]:
        """In no order. Digits and symbols are never slips: whoever writes gr8 means it."""
        if len(key) < _SHORTEST_SLIP or not key.isascii():
            return []
        if not key.isalpha() and not key.replace("'", "").replace("-", "").isalpha():
            return []
        words, neighbours = self._search
        sound = metaphone(key)
        # A hyphen in a compound is a matter of style, which the patterns deal with.
        unhyphenated = key.replace("-", "")
        guesses = []
        for meant, edits, place in neighbours.of(key):
            word = words[place]
            if meant == unhyphenated:
                continue
            use = _TYPICAL_ZIPF + weights.RARE_WORD_PULL * (word.zipf - _TYPICAL_ZIPF)
            likelihood = use - slip_cost(key, meant, edits)
            if not word.everyday:
                likelihood -= weights.NAME_OR_JARGON
            if metaphone(meant) == sound:
                likelihood += weights.SAME_SOUND
            guesses.append(Guess(likelihood, word, edits))
        return guesses
