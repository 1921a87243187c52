"""Builds the index in a process of its own, so that a server never holds the builder's memory.

The child prints its progress, a line a batch. If the parent dies, the next line ends the child.
"""

import gc
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from snippets_corpora.sources import SOURCES

# -P keeps a file in the user's folder from standing in for a module.
_COMMAND = (sys.executable, "-P", "-X", "utf8", "-c", f"from {__name__} import main; main()")


class BuildError(Exception):
    """The builder failed, and the message is its last word."""


def build_in_child(path: Path, report: Callable[[str, int], None]) -> None:
    complaint = "the builder was killed, perhaps for want of memory"
    with subprocess.Popen(
        [*_COMMAND, str(path)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as child:
        try:
            for line in child.stdout or ():
                count, _, source = line.rstrip().partition("\t")
                if count.isdigit():
                    report(source, int(count))
                else:
                    complaint = line.strip()
        except BaseException:
            child.kill()
            raise
    if child.returncode:
        raise BuildError(complaint)


def main() -> None:
    # Imported here so that the parent, which only waits, does not load numpy.
    from snippets_corpora.builder import build_index

    # Nothing here makes cycles, and collecting among millions of live objects is slow.
    gc.disable()
    try:
        build_index(
            Path(sys.argv[1]),
            SOURCES,
            lambda source, count: print(count, source, sep="\t", flush=True),
        )
    except (OSError, sqlite3.Error) as error:
        sys.exit(str(error))
