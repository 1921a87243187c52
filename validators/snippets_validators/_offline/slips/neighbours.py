"""Finds every word within a slight misspelling of a text.

An edit changes which letters a word has by at most two. So comparing bit sets of letters, in one
numpy pass, rules out all but a few hundred words before any distance is worked out.
"""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

TWO_EDIT_LETTERS = 7
"""The shortest intended word in which two edits are still slight."""

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_FIRST_USE = {letter: 1 << place for place, letter in enumerate(_LETTERS)}
# The six bits that are left mark a second use of the letters that are most often repeated.
_SECOND_USE = {letter: 1 << place for place, letter in enumerate("esiant", len(_LETTERS))}


def _letter_set(word: str) -> int:
    bits = 0
    for letter in word:
        bit = _FIRST_USE.get(letter, 0)
        bits |= _SECOND_USE.get(letter, 0) if bits & bit else bit
    return bits


class Neighbours:
    """Takes the words in order of length."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = np.array(words, dtype=object)
        self._letter_sets = np.fromiter(map(_letter_set, words), np.uint32, len(words))
        self._longest = len(words[-1])
        self._starts = [bisect_left(words, size, key=len) for size in range(self._longest + 6)]

    def of(self, text: str) -> list[tuple[str, int, int]]:
        """Each near word, its number of edits and its place in the list, the nearest first."""
        size = len(text)
        if not 0 < size <= self._longest + 2:
            return []
        edits = 2 if size + 2 >= TWO_EDIT_LETTERS else 1
        shortest = size - 2 if size - 2 >= TWO_EDIT_LETTERS else size - 1
        start, end = self._starts[shortest], self._starts[size + edits + 1]
        changed = np.bitwise_count(self._letter_sets[start:end] ^ np.uint32(_letter_set(text)))
        # Shorter words may be only one edit away, so they are held to two changes and not four.
        changed[: max(self._starts[TWO_EDIT_LETTERS] - start, 0)] *= 2
        places = (changed <= 4).nonzero()[0] + start
        near = process.extract(
            text, self._words[places].tolist(), scorer=OSA.distance, score_cutoff=edits, limit=None
        )
        return [
            (word, distance, places.item(number))
            for word, distance, number in near
            if distance == 1 or (distance == 2 and len(word) >= TWO_EDIT_LETTERS)
        ]
