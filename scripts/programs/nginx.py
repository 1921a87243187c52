"""nginx, to try the reverse proxy of the docs. Only unpacked, as its package would start it."""

import shutil
from pathlib import Path

from . import apt

_FOLDER = Path(__file__).resolve().parents[2] / ".cache" / "nginx"


def find() -> str | None:
    return shutil.which("nginx") or shutil.which(_FOLDER / "usr" / "sbin" / "nginx")


def install() -> None:
    if not find():
        apt.install("openssl")
        apt.unpack("nginx", into=_FOLDER)
