"""Opens the index, building it first when it is missing, outdated or damaged."""

import hashlib
import os
import sys
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from snippets_corpora._build_process import BuildError, build_in_child
from snippets_corpora._cache import ensure_index
from snippets_corpora._errors import IndexUnavailableError
from snippets_corpora._folders import index_folder
from snippets_corpora._index import Index
from snippets_corpora._sources import SOURCES
from snippets_corpora.added import added_names

_OWN_FOLDER = Path(__file__).parent
_ADVICE = (
    "It needs about 250 MB in a folder that you can write to; SNIPPETS_CACHE_DIR names another."
)


def open_index(
    cache_dir: str | os.PathLike[str] | None = None, *, progress: bool = True, rebuild: bool = False
) -> Index:
    """The index in `cache_dir`, or else `SNIPPETS_CACHE_DIR`, or else the user's cache folder."""
    folder = index_folder(cache_dir)
    try:
        path = ensure_index(
            folder,
            _fingerprint(),
            partial(_build, progress=progress),
            rebuild=rebuild,
            on_wait=partial(_say, "Another process is building the word index; waiting.", progress),
        )
        return Index(path, added_names())
    except PackageNotFoundError as error:
        raise IndexUnavailableError(
            f"The word data in {error.name} is not installed. Install snippets-referee again."
        ) from error
    except (OSError, BuildError) as error:
        cause = getattr(error, "strerror", None) or error
        raise IndexUnavailableError(
            f"The word index could not be built in {folder}: {cause}. {_ADVICE}"
        ) from error


def _fingerprint() -> str:
    """Changes whenever a source's version, one of our lists or the builder's code does."""
    digest = hashlib.sha256()
    for package in sorted({source.package for source in SOURCES}):
        digest.update(f"{package}=={version(package)}\n".encode())
    for path in sorted(_OWN_FOLDER.rglob("*")):
        if path.suffix in (".py", ".txt"):
            digest.update(path.relative_to(_OWN_FOLDER).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _say(message: str, progress: bool) -> None:
    if progress:
        print(message, file=sys.stderr, flush=True)


def _build(path: Path, *, progress: bool) -> None:
    # Imported here so that a start with a ready index does not pay for it.
    from rich.console import Console
    from rich.progress import Progress

    _say("Building the word index. This happens once and takes a minute or two.", progress)
    with Progress(console=Console(stderr=True), disable=not progress, redirect_stdout=False) as bar:
        total = sum(source.approximate_facts for source in SOURCES)
        task = bar.add_task("Starting", total=total)
        build_in_child(path, lambda name, count: bar.update(task, description=name, advance=count))
        bar.update(task, description="Word index ready", completed=total)
