"""The browser that the pages are tested in."""

import shutil

from environment import program

from . import apt
from .commands import run

# The same engine without the browser around it, which opens a page for a third of the work.
_SHELL = "chromium-headless-shell"
_BROWSERS = ["chromium", "chromium-browser", "google-chrome"]


def install() -> None:
    if shutil.which(_SHELL):
        return
    if apt.available():
        try:
            apt.install(_SHELL)
            return
        except RuntimeError as error:
            print(f"Going on with a whole browser, which is slower, as {error}", flush=True)
    if any(map(shutil.which, _BROWSERS)):
        return
    if apt.available():
        apt.install("chromium")
    else:
        run(program("python"), "-m", "playwright", "install", "chromium")
