"""Installs the real MediaWiki and searx that the web checker's tests run against.

Both come from Debian. MediaWiki is unpacked under `.cache/` and not installed, because its
package would bring in Apache and start it.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

_FOLDER = Path(__file__).resolve().parents[2] / ".cache" / "mediawiki"
MEDIAWIKI = _FOLDER / "usr" / "share" / "mediawiki"
"""The folder that holds `api.php`."""

_INSTALLED = ("php-cli", "php-intl", "php-mbstring", "php-sqlite3", "php-xml", "searx")
_UNPACKED = ("mediawiki", "mediawiki-classes")


def install() -> None:
    """Does nothing if all is there. Raises `RuntimeError` with the reason if it cannot."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        raise RuntimeError("MediaWiki and searx are installed with apt, which this system lacks.")
    lacking = [package for package in _INSTALLED if not _is_installed(package)]
    unpacked = (MEDIAWIKI / "api.php").exists()
    if unpacked and not lacking:
        return
    _run_as_root("apt-get", "update")
    if lacking:
        options = ("--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=600")
        _run_as_root("apt-get", "install", *options, *lacking)
    if not unpacked:
        _unpack_mediawiki()


def _is_installed(package: str) -> bool:
    query = ("dpkg-query", "--show", "--showformat=${db:Status-Status}", package)
    return subprocess.run(query, capture_output=True, text=True, check=False).stdout == "installed"


def _unpack_mediawiki() -> None:
    _FOLDER.parent.mkdir(exist_ok=True)
    # Moved into place only when whole, so that an interrupted run leaves nothing half done.
    with tempfile.TemporaryDirectory(dir=_FOLDER.parent) as scratch:
        tree = Path(scratch, "tree")
        _run("apt-get", "download", *_UNPACKED, cwd=scratch)
        for archive in Path(scratch).glob("*.deb"):
            _run("dpkg-deb", "--extract", str(archive), str(tree))
        _keep_links_inside(tree)
        shutil.rmtree(_FOLDER, ignore_errors=True)
        tree.rename(_FOLDER)


def _keep_links_inside(tree: Path) -> None:
    """The package's links name the places where it would have been installed."""
    for link in [path for path in tree.rglob("*") if path.is_symlink()]:
        if (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(os.path.relpath(tree / target.relative_to("/"), link.parent))


def _run_as_root(*command: str) -> None:
    if os.geteuid() != 0 and not shutil.which("sudo"):
        raise RuntimeError("Installing PHP and searx needs root or sudo.")
    sudo = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    _run(*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *command)


def _run(*command: str, cwd: str | None = None) -> None:
    done = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise RuntimeError(f"`{' '.join(command)}` failed: {done.stderr.strip()[-1000:]}")
