"""Installs the real MediaWiki and searx that the web checker's tests run against.

Both come from Debian. MediaWiki is unpacked under `.cache/` and not installed, because its
package would bring in Apache and start it.
"""

import os
import shutil
import tempfile
from pathlib import Path

from . import apt

_FOLDER = Path(__file__).resolve().parents[2] / ".cache" / "mediawiki"
MEDIAWIKI = _FOLDER / "usr" / "share" / "mediawiki"
"""The folder that holds `api.php`."""

_INSTALLED = ("php-cli", "php-intl", "php-mbstring", "php-sqlite3", "php-xml", "searx")
_UNPACKED = ("mediawiki", "mediawiki-classes")


def install() -> None:
    apt.install(*_INSTALLED)
    if not (MEDIAWIKI / "api.php").exists():
        _unpack_mediawiki()


def _unpack_mediawiki() -> None:
    _FOLDER.parent.mkdir(exist_ok=True)
    # Moved into place only when whole, so that an interrupted run leaves nothing half done.
    with tempfile.TemporaryDirectory(dir=_FOLDER.parent) as scratch:
        tree = Path(scratch, "tree")
        apt.unpack(*_UNPACKED, into=tree)
        _keep_links_inside(tree)
        shutil.rmtree(_FOLDER, ignore_errors=True)
        tree.rename(_FOLDER)


def _keep_links_inside(tree: Path) -> None:
    """The package's links name the places where it would have been installed."""
    for link in [path for path in tree.rglob("*") if path.is_symlink()]:
        if (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(os.path.relpath(tree / target.relative_to("/"), link.parent))
