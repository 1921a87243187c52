"""A whole verdict on a misspelt word, against symspellpy's look-up alone."""

import time
from collections.abc import Callable, Iterator
from importlib.resources import files
from statistics import median

import httpx
from symspellpy import SymSpell, Verbosity

from benchmarks.referee.samples import SNIPPETS, misspelt_words
from benchmarks.serving import serving
from snippets_corpora import open_index
from snippets_validators import Referee

_BATCH = 500
_Way = Callable[[list[str], str], object]


def measure() -> Iterator[str]:
    peer = SymSpell(max_dictionary_edit_distance=2)
    peer.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)
    index = open_index()
    batches = [(misspelt_words(index, _BATCH, snippet), snippet) for snippet in SNIPPETS]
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
    yield f"A whole verdict: {direct:.0f} µs, {theirs / direct:.1f} times as fast"
    yield f"Through POST /v1/verdicts: {posted:.0f} µs, {theirs / posted:.1f} times as fast"


def _microseconds_each(way: _Way, batch: list[str], snippet: str) -> float:
    started = time.perf_counter()
    way(batch, snippet)
    return (time.perf_counter() - started) / len(batch) * 1e6
