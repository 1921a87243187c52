"""The first build, later starts, a serving process's memory, and a large title dump."""

import gzip
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from benchmarks.referee.samples import SNIPPET, known_words, misspelt_words
from benchmarks.serving import SNIPPETS, serving
from snippets_corpora import open_index

_STARTS = 5
_TITLES = 5_000_000
_BATCH = 1000


class Cost(NamedTuple):
    """Of a command and all its processes together."""

    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def measure_start() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as cache:
        seconds, _, peak = cost_of([*SNIPPETS, "corpora", "build"], SNIPPETS_CACHE_DIR=cache)
        size = sum(path.stat().st_size for path in Path(cache).iterdir()) / 1e6
    yield f"First build: {seconds:.0f} s and {peak:.0f} MB of memory, for a file of {size:.0f} MB"
    yield f"Later starts, until ready: {median(_start() for _ in range(_STARTS)):.1f} s"
    with serving() as server:
        _judge_all_kinds(server.url)
        memory = psutil.Process(server.pid).memory_info().rss / 1e6
    yield f"A serving process, after 20,000 verdicts: {memory:.0f} MB"


def measure_titles() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data:
        dump = Path(data, "titles.gz")
        _write_titles(dump)
        seconds, _, peak = cost_of([*SNIPPETS, "corpora", "add", str(dump)], SNIPPETS_DATA_DIR=data)
        yield f"Adding {_TITLES:,} generated titles: {seconds:.0f} s and {peak:.0f} MB of memory"
        with serving() as without, serving(SNIPPETS_DATA_DIR=data) as with_titles:
            turns = [
                (_judge_all_kinds(without.url), _judge_all_kinds(with_titles.url)) for _ in range(3)
            ]
    before, after = map(min, zip(*turns, strict=True))
    yield f"Verdicts then take {after / before:.2f} times as long"


def cost_of(arguments: list[str], **settings: str) -> Cost:
    started, before, peak = time.perf_counter(), os.times(), 0
    quiet = subprocess.DEVNULL
    command = psutil.Popen(arguments, env=os.environ | settings, stdout=quiet, stderr=quiet)
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [command, *command.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.05)
    if command.returncode:
        raise RuntimeError(f"{' '.join(arguments)} failed")
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return Cost(time.perf_counter() - started, cpu, peak / 1e6)


def _start() -> float:
    started = time.perf_counter()
    with serving():
        return time.perf_counter() - started


def _judge_all_kinds(url: str) -> float:
    with open_index() as index:
        words = known_words(index)[:10_000] + misspelt_words(index, 10_000)
    started = time.perf_counter()
    with httpx.Client(trust_env=False, timeout=60) as client:
        for start in range(0, len(words), _BATCH):
            body = {"snippet": SNIPPET, "words": words[start : start + _BATCH]}
            client.post(f"{url}/v1/verdicts", json=body).raise_for_status()
    return time.perf_counter() - started


def _write_titles(path: Path) -> None:
    """Titles of one to three invented names, nearly all different: harder than a real dump."""
    random = Random(3)
    syllables = [first + vowel for first in "bcdfghjklmnprstvwz" for vowel in "aeiou"]
    with gzip.open(path, "wt", compresslevel=1) as dump:
        dump.write("page_title\n")
        for _ in range(_TITLES):
            names = ("".join(random.choices(syllables, k=4)) for _ in range(random.randint(1, 3)))
            dump.write("_".join(names).title() + "\n")
