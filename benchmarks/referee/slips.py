"""A whole verdict on a misspelt word, against symspellpy's look-up alone."""

import time
from collections.abc import Callable, Iterator
from importlib.resources import files
from statistics import median

import httpx
from symspellpy import SymSpell, Verbosity

from benchmarks.referee.samples import misspelt_batches
from benchmarks.serving import serving
from snippets_corpora import open_index
from snippets_validators import Referee

_Way = Callable[[list[str], str], object]


def measure() -> Iterator[str]:
    peer = SymSpell(max_dictionary_edit_distance=2)
    peer.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)
    index = open_index()
    batches = list(misspelt_batches(index))
    index.look_up.cache_clear()
    with (
        Referee(index) as referee,
        serving() as server,
        httpx.Client(trust_env=False, timeout=60) as client,
    ):

        def post(batch: list[str], snippet: str) -> object:
            body = {"snippet": snippet, "words": batch}
            return client.post(f"{server.url}/v1/verdicts", json=body).raise_for_status().json()

        ways: list[_Way] = [
            lambda batch, _: [peer.lookup(word, Verbosity.ALL, 2) for word in batch],
            referee.judge_all,
            post,
        ]
        # The ways take turns, so that a busy moment slows all three. The first turn loads tables.
        turns = [[_microseconds_each(way, *batch) for way in ways] for batch in batches][1:]
    theirs, direct, posted = map(median, zip(*turns, strict=True))
    yield f"symspellpy's look-up, distance 2, all candidates: {theirs:.0f} µs a word"
    for name, column, time_each in (
        ("A whole verdict", 1, direct),
        ("Through POST /v1/verdicts", 2, posted),
    ):
        ratio = median(turn[0] / turn[column] for turn in turns)
        yield f"{name}: {time_each:.0f} µs, {ratio:.1f} times as fast"


def _microseconds_each(way: _Way, batch: list[str], snippet: str) -> float:
    started = time.perf_counter()
    way(batch, snippet)
    return (time.perf_counter() - started) / len(batch) * 1e6
