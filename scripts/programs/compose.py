"""Docker Compose, which checks compose.yaml and needs no Docker engine for that."""

import shutil

from . import apt
from .commands import succeeds


def install() -> None:
    if not (shutil.which("docker-compose") or succeeds("docker", "compose", "version")):
        apt.install("docker-compose")
