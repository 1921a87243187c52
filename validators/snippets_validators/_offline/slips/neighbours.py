"""Finds every word within a slight misspelling of a text.

Two texts that are n edits apart become equal when up to n letters are deleted from each. So each
word is filed under a hash of every such remnant, and a text is looked up by its own remnants.
The hashes of all of a text's remnants are one product of a matrix with its letters.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from rapidfuzz.distance import OSA

_TWO_EDIT_LETTERS = 7
"""The shortest intended word in which two edits are still slight."""

# A hash's top 19 bits choose a bucket. An entry holds 14 more of its bits, and a word's place.
_BUCKET_SHIFT = np.uint64(45)
_BUCKETS = 1 << 19
_BUCKETS_A_STEP = 1 << 13
_PLACE = (1 << 18) - 1
_PLACE_AS_ENTRY = np.uint32(_PLACE)
_PADDING = {_PLACE}
_MULTIPLIER = 0x9E3779B97F4A7C15


class Run(NamedTuple):
    """ASCII words of one size, end to end. Rare ones are only ever one edit away."""

    words: str
    size: int
    rare: bool


@cache
def _remnant_hasher(size: int, most_edits: int = 2) -> NDArray[np.uint64]:
    """A row for each remnant, with a factor for each letter: 0 if deleted, else by its place."""
    deletions = most_edits if size >= _TWO_EDIT_LETTERS else 1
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


def _filed(runs: Sequence[Run]) -> NDArray[np.uint64]:
    """Every remnant's hash, with its word's place in the lowest bits, in order."""
    groups = [_letters(run.words).reshape(-1, run.size) for run in runs]
    hashers = [_remnant_hasher(run.size, 1 if run.rare else 2) for run in runs]
    sizes = [len(letters) * len(hasher) for letters, hasher in zip(groups, hashers, strict=True)]
    # Filled in place, as a copy would add 30 MB to the process's peak.
    everything = np.empty(sum(sizes), np.uint64)
    first = 0
    for letters, hasher, part in zip(
        groups, hashers, np.split(everything, np.cumsum(sizes)[:-1]), strict=True
    ):
        filed = np.matmul(letters, hasher.T, out=part.reshape(len(letters), -1))
        filed &= ~np.uint64(_PLACE)
        filed |= np.arange(first, first + len(letters), dtype=np.uint64)[:, np.newaxis]
        first += len(letters)
    everything.sort()
    return everything


def _bucket_starts(filed: NDArray[np.uint64]) -> NDArray[np.int32]:
    """And the end of the last. In steps, as the C library keeps the memory of larger ones."""
    starts = np.full(_BUCKETS + 1, len(filed), np.int32)
    for first in range(0, _BUCKETS, _BUCKETS_A_STEP):
        buckets = np.arange(first, first + _BUCKETS_A_STEP, dtype=np.uint64)
        starts[first : first + _BUCKETS_A_STEP] = filed.searchsorted(buckets << _BUCKET_SHIFT)
    return starts


class Neighbours:
    """Takes the rare runs last. A word's place is its number, counting through all the runs."""

    def __init__(self, runs: Sequence[Run]) -> None:
        # One text, as a string for each word would take five times the memory.
        self._words = "".join(run.words for run in runs)
        self._bounds = array("i", [0])
        for run in runs:
            first = self._bounds[-1]
            self._bounds.extend(range(first + run.size, first + len(run.words) + 1, run.size))
        self._first_rare = sum(len(run.words) // run.size for run in runs if not run.rare)
        self._longest = max(run.size for run in runs)
        if (count := len(self._bounds) - 1) >= _PLACE:
            raise ValueError(f"an entry has no room for the places of {count} words")
        filed = _filed(runs)
        starts = _bucket_starts(filed)
        self._starts, self._ends = starts[:-1], starts[1:]
        widest = int((self._ends - self._starts).max())
        entries = np.full(len(filed) + widest, np.iinfo(np.uint32).max, np.uint32)
        entries[: len(filed)] = filed
        # Row n is the entries from the nth on. The rows share their memory.
        self._from_each_entry = sliding_window_view(entries, widest)

    def of(self, text: str) -> list[tuple[str, int, int]]:
        """Each word near an ASCII text, with its number of edits and its place."""
        size = len(text)
        if not 1 < size <= self._longest + 2:
            return []
        words, bounds = self._words, self._bounds
        return [
            (word, edits, place)
            for place in self._sharing(_remnant_hasher(size).dot(_letters(text)))
            if (edits := OSA.distance(text, word := words[bounds[place] : bounds[place + 1]])) == 1
            or (edits == 2 and len(word) >= _TWO_EDIT_LETTERS and place < self._first_rare)
        ]

    def _sharing(self, hashes: NDArray[np.uint64]) -> set[int]:
        """Reading past the end of a bucket takes fewer steps, and adds a word only by chance."""
        buckets = (hashes >> _BUCKET_SHIFT).view(np.int64)
        starts = self._starts.take(buckets)
        entries = self._from_each_entry[starts, : max((self._ends.take(buckets) - starts).tolist())]
        matching = entries[entries ^ hashes.astype(np.uint32)[:, np.newaxis] <= _PLACE_AS_ENTRY]
        return set((matching & _PLACE_AS_ENTRY).tolist()) - _PADDING
