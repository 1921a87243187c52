"""Debian's packages."""

import os
import shutil
import subprocess
import tempfile
import time
from functools import cache
from pathlib import Path

from .commands import run

_LOCK_WAIT_SECONDS = 900
_LOCK_POLL_SECONDS = 3


def available() -> bool:
    return shutil.which("apt-get") is not None


def install(*packages: str) -> None:
    """Installs those of the packages that are missing."""
    if not available():
        raise RuntimeError(f"there is no apt here, so install {', '.join(packages)} yourself")
    if missing := [package for package in packages if not _is_installed(package)]:
        print(f"Installing {', '.join(missing)} with apt", flush=True)
        _update()
        _apt_get("install", "--yes", "--no-install-recommends", *missing)


def unpack(*packages: str, into: Path) -> None:
    """Puts the packages' files in a folder, and installs nothing."""
    print(f"Unpacking {', '.join(packages)} from apt", flush=True)
    _update()
    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as downloads:
        run("apt-get", "download", *packages, cwd=Path(downloads))
        for archive in Path(downloads).glob("*.deb"):
            run("dpkg-deb", "--extract", archive, into)


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, check=False).stdout == b"installed"


@cache
def _update() -> None:
    try:
        _apt_get("update")
    except RuntimeError as error:
        # One dead repository fails the update, and the others may hold all that we need.
        print(f"Going on with the package lists at hand, as {error}", flush=True)


def _apt_get(*arguments: str) -> None:
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "LC_ALL=C", "apt-get", *arguments]
    if os.geteuid() != 0:
        # sudo asks for a password on the terminal, and fails at once where there is none.
        command.insert(0, "sudo")
    # apt's own DPkg::Lock::Timeout does not cover the locks on its lists and downloads.
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    waiting = False
    while True:
        try:
            return run(*command)
        except RuntimeError as error:
            if "Could not get lock" not in str(error) or time.monotonic() > deadline:
                raise
        if not waiting:
            print("Another process is using apt; waiting.", flush=True)
            waiting = True
        time.sleep(_LOCK_POLL_SECONDS)
