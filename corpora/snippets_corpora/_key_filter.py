"""A bit for each key of the index. Most stems that the referee tries are no key, and testing a
bit takes a twentieth of the time of asking SQLite."""

from collections.abc import Iterable
from zlib import crc32

# With five million keys, one absent key in fourteen gets through.
_BITS = 1 << 26


def make_filter(keys: Iterable[bytes]) -> bytes:
    # numpy is slow to import, and only the builder comes here.
    import numpy as np

    bits = np.zeros(_BITS, np.bool_)
    bits[np.fromiter(map(crc32, keys), np.uint32) % _BITS] = True
    return np.packbits(bits, bitorder="little").tobytes()


def may_hold(bits: bytes, key: str) -> bool:
    place = crc32(key.encode()) % _BITS
    return bits[place >> 3] >> (place & 7) & 1 == 1
