"""Sorts millions of lines onto their shelves in bounded memory.

Lines are sorted a batch at a time into temporary files, which are then read side by side.
"""

import tempfile
from array import array
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from snippets_corpora._records import FILTER_BITS, SHELVES

_BATCH_LINES = 200_000


class Shelver:
    """Each shelf keeps its lines in the order in which they were added."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = ExitStack()
        self._batches: list[tuple[IO[bytes], NDArray[np.int32]]] = []
        self._lines: list[str] = []
        self._codes: list[int] = []
        self._word_hashes = array("q")
        self._filter = np.zeros(FILTER_BITS // 8, np.uint8)

    def add(self, keys: list[str], lines: list[str]) -> None:
        """A line for each key. It begins with a newline, and has no other."""
        self._codes += map(crc32, map(str.encode, keys))
        words = [key for key in keys if " " not in key] if " " in "".join(keys) else keys
        self._word_hashes.fromlist(list(map(hash, words)))
        self._lines += lines
        if len(self._lines) >= _BATCH_LINES:
            self._put_aside()

    def _put_aside(self) -> None:
        codes, lines = np.array(self._codes, np.uint32), self._lines
        self._codes, self._lines = [], []
        places = codes % FILTER_BITS
        np.bitwise_or.at(self._filter, places >> 3, (1 << (places & 7)).astype(np.uint8))
        shelves = codes % SHELVES
        text = "".join(np.array(lines, object)[shelves.argsort(kind="stable")].tolist()).encode()
        line_starts = np.append(
            np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")), len(text)
        )
        ends = line_starts[np.bincount(shelves, minlength=SHELVES).cumsum()]
        # In the index's own folder, as the system's may be kept in memory.
        file = self._files.enter_context(tempfile.TemporaryFile(dir=self._folder))  # noqa: SIM115
        file.write(text)
        file.seek(0)
        self._batches.append((file, np.diff(ends, prepend=0).astype(np.int32)))

    def count_words(self) -> int:
        """How many different keys have been added since the last count, phrases aside."""
        hashes, self._word_hashes = np.frombuffer(self._word_hashes, np.int64), array("q")
        hashes.sort()
        return len(hashes) - int(np.count_nonzero(hashes[1:] == hashes[:-1]))

    def shelves(self) -> Iterator[bytes]:
        """The lines of each shelf in turn. Nothing may be added after this."""
        self._put_aside()
        parts = (map(file.read, sizes.data) for file, sizes in self._batches)
        return map(b"".join, zip(*parts, strict=True))

    def key_filter(self) -> bytes:
        """Whole only after `shelves`."""
        return self._filter.tobytes()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()
