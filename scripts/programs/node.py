"""Node.js, and the npm packages that check the pages."""

import shutil

from environment import ROOT

from . import apt
from .commands import run

_FOLDER = ROOT / "tests" / "browser"


def install() -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        apt.install("nodejs", "npm")
    # npm writes this file last.
    installed = _FOLDER / "node_modules" / ".package-lock.json"
    lock = _FOLDER / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        print("Installing the npm packages in tests/browser", flush=True)
        run(shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit", cwd=_FOLDER)
