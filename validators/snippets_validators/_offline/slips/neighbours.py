"""Finds every word within a slight misspelling of a text.

Two texts that are n edits apart become equal when up to n letters are deleted from each. So each
word is filed under a hash of every such remnant, and a text is looked up by its own remnants.
The hashes of all of a text's remnants are one product of a matrix with its letters.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, groupby

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

TWO_EDIT_LETTERS = 7
"""The shortest intended word in which two edits are still slight."""

# A hash's top 20 bits choose a bucket. An entry holds its next 14 bits and a word's place.
_BUCKET_SHIFT = np.uint64(44)
_ENTRY_SHIFT = np.uint64(12)
_BUCKETS = 1 << 20
_PLACE = (1 << 18) - 1
_TAG = ~np.uint32(_PLACE)
_MULTIPLIER = 0x9E3779B97F4A7C15


@cache
def _remnant_hasher(size: int) -> NDArray[np.uint64]:
    """A row for each remnant, with a factor for each letter: 0 if deleted, else by its place."""
    deletions = 2 if size >= TWO_EDIT_LETTERS else 1
    factors = np.array([pow(_MULTIPLIER, place + 1, 1 << 64) for place in range(size)], np.uint64)
    kept = [
        places
        for deleted in range(deletions + 1)
        for places in combinations(range(size), size - deleted)
    ]
    hasher = np.zeros((len(kept), size), np.uint64)
    for row, places in zip(hasher, kept, strict=True):
        row[list(places)] = factors[: len(places)]
    return hasher


def _letters(text: str) -> NDArray[np.uint8]:
    return np.frombuffer(text.encode(), np.uint8)


def _filed(words: Sequence[str]) -> NDArray[np.uint64]:
    """Every remnant's bucket and entry as one number, in order."""
    groups = [_letters("".join(group)).reshape(-1, size) for size, group in groupby(words, len)]
    hashers = [_remnant_hasher(letters.shape[1]) for letters in groups]
    sizes = [len(letters) * len(hasher) for letters, hasher in zip(groups, hashers, strict=True)]
    # Filled in place, as a copy would add 30 MB to the process's peak.
    everything = np.empty(sum(sizes), np.uint64)
    first = 0
    for letters, hasher, part in zip(
        groups, hashers, np.split(everything, np.cumsum(sizes)[:-1]), strict=True
    ):
        filed = np.matmul(letters, hasher.T, out=part.reshape(len(letters), -1))
        filed >>= _ENTRY_SHIFT
        filed &= ~np.uint64(_PLACE)
        filed |= np.arange(first, first + len(letters), dtype=np.uint64)[:, np.newaxis]
        first += len(letters)
    everything.sort()
    return everything


class Neighbours:
    """Takes ASCII words in order of length."""

    def __init__(self, words: Sequence[str]) -> None:
        if len(words) > _PLACE:
            raise ValueError(f"an entry has no room for the places of {len(words)} words")
        self._words = words
        filed = _filed(words)
        step = 1 << int(_BUCKET_SHIFT - _ENTRY_SHIFT)
        firsts = np.arange(0, (_BUCKETS + 1) * step, step, dtype=np.uint64)
        self._starts: NDArray[np.int32] = filed.searchsorted(firsts).astype(np.int32)
        self._ends = self._starts[1:]
        self._entries = filed.astype(np.uint32)

    def of(self, text: str) -> list[tuple[str, int, int]]:
        """Each word near an ASCII text, with its number of edits and its place, nearest first."""
        size = len(text)
        if not 1 < size <= len(self._words[-1]) + 2:
            return []
        places = self._sharing(_remnant_hasher(size) @ _letters(text))
        words = [self._words[place] for place in places]
        near = process.extract(text, words, scorer=OSA.distance, score_cutoff=2, limit=None)
        return [
            (word, edits, places[number])
            for word, edits, number in near
            if edits == 1 or (edits == 2 and len(word) >= TWO_EDIT_LETTERS)
        ]

    def _sharing(self, hashes: NDArray[np.uint64]) -> list[int]:
        buckets = (hashes >> _BUCKET_SHIFT).view(np.int64)
        ends = self._ends.take(buckets).astype(np.intp)
        counts = ends - self._starts.take(buckets)
        totals = np.add.accumulate(counts)
        entries = self._entries.take((ends - totals).repeat(counts) + np.arange(totals.item(-1)))
        # An entry whose 14 bits match is left with only its place.
        entries ^= ((hashes >> _ENTRY_SHIFT).astype(np.uint32) & _TAG).repeat(counts)
        return sorted(set(entries[entries <= _PLACE].tolist()))
