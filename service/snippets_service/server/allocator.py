"""Keeps the C library's allocator from holding memory that a worker has finished with."""

import ctypes
import platform

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """glibc gives each thread its own, though only one of Python's runs at a time.

    Call it before any thread starts: a heap that has been made stays in use.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def give_back_free_pages() -> None:
    """By itself glibc returns only the heap's end, and loading the model leaves 10 MB below it."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
