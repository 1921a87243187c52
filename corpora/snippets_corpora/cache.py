"""Keeps whole indexes in a folder, whatever happens to the processes that build them.

A file is named for what it was built from, for its own checksum and for the install that built it,
and gets that name in one rename. So a half-built, outdated or damaged file is never opened, and
installs that share a folder replace only their own.
"""

import hashlib
import os
import secrets
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

_CHUNK_BYTES = 1 << 20


def fingerprint_of(code: Path, packages: Iterable[str]) -> str:
    """Changes whenever a package's version does, or a module or list in the folder `code`."""
    digest = hashlib.sha256()
    for package in sorted(set(packages)):
        digest.update(f"{package}=={version(package)}\n".encode())
    for path in sorted(code.rglob("*")):
        if path.suffix in (".py", ".txt"):
            digest.update(path.relative_to(code).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def ensure_index(
    folder: Path,
    fingerprint: str,
    build: Callable[[Path], None],
    *,
    rebuild: bool = False,
    on_wait: Callable[[], None] = lambda: None,
) -> Path:
    """The path of a sound index, built first if need be. A sound one needs no write access."""
    if not rebuild and (path := _sound_index(folder, fingerprint)):
        return path
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "build.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    try:
        if not rebuild and (path := _sound_index(folder, fingerprint)):
            return path
        return _build_and_publish(folder, fingerprint, build)
    finally:
        lock.release()


def _build_and_publish(folder: Path, fingerprint: str, build: Callable[[Path], None]) -> Path:
    _remove(folder, "index-*.partial")
    partial = folder / f"index-{secrets.token_hex(4)}.partial"
    install = f"{zlib.crc32(os.fsencode(sys.prefix)):08x}"
    try:
        build(partial)
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        path = partial.replace(folder / _name(fingerprint, _checksum(partial), install))
    finally:
        # With whatever a builder that was killed had put beside it.
        _remove(folder, "index-*.partial")
    _remove(folder, _name("*", "*", install), keep=path)
    return path


def _sound_index(folder: Path, fingerprint: str) -> Path | None:
    for path in folder.glob(_name(fingerprint, "*", "*")):
        with suppress(OSError):
            if path.match(_name(fingerprint, _checksum(path), "*")):
                return path
    return None


def _name(fingerprint: str, checksum: str, install: str) -> str:
    # Not words-*.sqlite, as an older install deletes every such file but its own.
    return f"index-{fingerprint}-{checksum}-{install}.sqlite"


def _checksum(path: Path) -> str:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
    return f"{checksum:08x}"


def _remove(folder: Path, pattern: str, keep: Path | None = None) -> None:
    for path in folder.glob(pattern):
        if path != keep:
            # Windows refuses while another process has the file open; the next build tries again.
            with suppress(OSError):
                path.unlink()
