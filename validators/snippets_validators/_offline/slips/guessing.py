"""Ranks the words that a player may have meant."""

import threading
from math import inf
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from jellyfish import metaphone

from snippets_corpora import Index
from snippets_corpora.facts import FamiliarWord
from snippets_validators._offline import weights
from snippets_validators._offline.slips.costs import slip_cost

if TYPE_CHECKING:
    from snippets_validators._offline.slips.neighbours import Neighbours

_SHORTEST_SLIP = 3
_TYPICAL_ZIPF = 4.0


class Guess(NamedTuple):
    """A word that may have been meant."""

    likelihood: float
    """How often the text would be written as a slip for this word, on the Zipf scale."""
    word: FamiliarWord


class Guesser:
    """Loads the familiar words when first asked, as most words need no guess."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._loading = threading.Lock()
        self._loaded: tuple[list[FamiliarWord], Neighbours] | None = None

    def _load(self) -> "tuple[list[FamiliarWord], Neighbours]":
        with self._loading:
            if not self._loaded:
                # numpy is slow to import.
                from snippets_validators._offline.slips.neighbours import Neighbours

                words = sorted(self._index.familiar_words, key=lambda word: len(word.key))
                self._loaded = words, Neighbours([word.key for word in words])
            return self._loaded

    def guesses(self, key: str, snippet: str | None) -> list[Guess]:
        """The likeliest first. Digits and symbols are never slips: whoever writes gr8 means it."""
        unhyphenated = key.replace("-", "")
        if len(key) < _SHORTEST_SLIP or not key.isascii():
            return []
        if not unhyphenated.replace("'", "").isalpha():
            return []
        words, neighbours = self._loaded or self._load()
        # A hyphen in a compound is a matter of style, and nobody adds a whole part by accident.
        same = (unhyphenated, *key.split("-"))
        near = [(words[at], edits) for word, edits, at in neighbours.of(key) if word not in same]
        return _ranked(key, near, snippet)


def _ranked(key: str, near: list[tuple[FamiliarWord, int]], snippet: str | None) -> list[Guess]:
    """`near` has the words that are one edit away first."""
    sound = metaphone(key)
    guesses = []
    best = -inf
    for word, edits in near:
        meant, _, zipf, everyday = word
        likelihood = _TYPICAL_ZIPF + weights.RARE_WORD_PULL * (zipf - _TYPICAL_ZIPF)
        if not everyday:
            likelihood -= weights.NAME_OR_JARGON
        favour = weights.HOLDS_SNIPPET if snippet and snippet in meant else 0
        if edits > 1 and likelihood + favour - weights.CHEAP_PAIR_OF_EDITS < best:
            continue
        likelihood -= slip_cost(key, meant, edits)
        if metaphone(meant) == sound:
            likelihood += weights.SAME_SOUND
        if likelihood >= weights.LEAST_LIKELY_SLIP:
            guesses.append(Guess(likelihood + favour, word))
            best = max(best, likelihood + favour)
    guesses.sort(key=itemgetter(0), reverse=True)
    return guesses
