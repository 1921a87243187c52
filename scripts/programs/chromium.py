"""The browser that the pages are tested in."""

import shutil

from environment import program

from . import apt
from .commands import run


def install() -> None:
    if any(map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])):
        return
    if apt.available():
        apt.install("chromium")
    else:
        run(program("python"), "-m", "playwright", "install", "chromium")
