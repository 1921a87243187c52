"""Sorts millions of lines onto their shelves in bounded memory.

A pile is a temporary file of batches, each sorted by shelf. All are then read side by side.
"""

from array import array
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO
from zlib import adler32, crc32

import numpy as np

from snippets_corpora._records import FILTER_BITS, FILTER_SHIFT, SHELVES

_BATCH_LINES = 200_000

Lines = tuple[list[str], list[str]]
"""Keys, and a line for each, which begins with a newline and has no other."""


def write_pile(path: Path, parts: Iterable[Lines]) -> None:
    keys: list[str] = []
    lines: list[str] = []
    with path.open("wb") as file:
        for more_keys, more_lines in parts:
            keys += more_keys
            lines += more_lines
            if len(lines) >= _BATCH_LINES:
                _write_batch(file, keys, lines)
                keys, lines = [], []
        _write_batch(file, keys, lines)


def _write_batch(file: BinaryIO, keys: list[str], lines: list[str]) -> None:
    encoded = list(map(str.encode, keys))
    codes = np.fromiter(map(crc32, encoded), np.uint32, len(keys))
    shelves = codes % SHELVES
    text = "".join(np.array(lines, object)[shelves.argsort(kind="stable")].tolist()).encode()
    starts = np.append(np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")), len(text))
    ends = starts[np.bincount(shelves, minlength=SHELVES).cumsum()]
    # Two checksums together tell millions of words apart, which one would not.
    marks = codes.astype(np.uint64) << 32 | np.fromiter(map(adler32, encoded), np.uint32, len(keys))
    is_word = [" " not in key for key in keys] if " " in "".join(keys) else slice(None)
    np.save(file, codes)
    np.save(file, marks[is_word])
    np.save(file, np.diff(ends, prepend=0).astype(np.int32))
    file.write(text)


class Shelves:
    """The piles' lines, in the order in which they were written. `files` closes what it opens."""

    def __init__(self, files: ExitStack) -> None:
        self._files = files
        self._batches: list[Iterator[bytes]] = []
        self._words = array("Q")
        self._filter = np.zeros(FILTER_BITS // 8, np.uint8)

    def take(self, pile: Path) -> int:
        """Gives the number of its lines."""
        count = position = 0
        while position < pile.stat().st_size:
            file = self._files.enter_context(pile.open("rb"))
            file.seek(position)
            codes, words, sizes = np.load(file), np.load(file), np.load(file)
            self._words.frombytes(words.tobytes())
            for places in (codes % FILTER_BITS, codes >> FILTER_SHIFT):
                np.bitwise_or.at(self._filter, places >> 3, (1 << (places & 7)).astype(np.uint8))
            position = file.tell() + int(sizes.sum())
            self._batches.append(map(file.read, sizes.data))
            count += len(codes)
        return count

    def count_words(self) -> int:
        """How many different keys have been taken since the last count, phrases aside."""
        words, self._words = np.frombuffer(self._words, np.uint64), array("Q")
        words.sort()
        return len(words) - int(np.count_nonzero(words[1:] == words[:-1]))

    def key_filter(self) -> bytes:
        return self._filter.tobytes()

    def __iter__(self) -> Iterator[bytes]:
        return map(b"".join, zip(*self._batches, strict=True))
