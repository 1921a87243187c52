"""The Redis server. Tests start their own, on a free port."""

import shutil

from . import apt


def install() -> None:
    if not shutil.which("redis-server"):
        apt.install("redis-server")
