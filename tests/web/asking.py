"""The web checker as tests drive it."""

import hashlib
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import islice, product
from time import monotonic, sleep

from snippets_validators import Check
from snippets_validators.settings import Budget, WebLimits

CONTACT = "host@example.org"
UNKNOWN = "zorvathiel"
"""No offline list has it, nor anything like it."""
MOMENT = 0.001
"""A wait that leaves a word in the queue as a person's, where 0 would make it a room's."""
CACHE_FILE = "web-cache-1.sqlite3"

_UNLIMITED = Budget(gap=0, per_minute=10_000)
QUICK = WebLimits(
    wait=30,
    request=30,
    search=120,
    head_start=60,
    store=30,
    wikimedia=_UNLIMITED,
    wikimedia_without_contact=replace(
        WebLimits().wikimedia_without_contact, gap=0, after_slow_reply=0
    ),
    searxng=_UNLIMITED,
    brave=_UNLIMITED,
)
"""No pauses, and no time-outs that a loaded machine could run into."""


class BorrowedIndex:
    """Outlives the referee that it is given to, as opening an index for each test is slow."""

    def __init__(self, index):
        self._index = index

    def __getattr__(self, name):
        return getattr(self._index, name)

    def close(self):
        pass


class Asker:
    """A test's own `referee`, asked about the verdicts of a shared one that has warmed up."""

    def __init__(self, offline, referee):
        self._offline = offline
        self.referee = referee

    def all(self, words, snippet=None, wait=None):
        return self.referee.ask_web(self._offline.judge_all(words, snippet), wait=wait)

    def one(self, word, snippet=None, wait=None):
        return self.all([word], snippet, wait)[0]

    def settled(self, words, snippet=None):
        """Polls as a room does."""
        return eventually(lambda: unless_pending(self.all(words, snippet, wait=0)))


def unless_pending(verdicts):
    return verdicts if all(web(verdict) is not Check.PENDING for verdict in verdicts) else None


def web(verdict):
    return verdict.checks["web"]


def call(verdict):
    """The verdict in a few words."""
    return f"{verdict.certainty} {verdict.advice}, {verdict.reason}, web {web(verdict)}"


def invented(count, start="zorv"):
    syllables = ["ax", "ulk", "ib", "omp", "ez", "urv", "ink", "ath"]
    return [start + "".join(parts) for parts in islice(product(syllables, repeat=4), count)]


def eventually(condition, seconds=60):
    deadline = monotonic() + seconds
    while not (result := condition()):
        assert monotonic() < deadline, "it never happened"
        sleep(0.01)
    return result


def stored_key(*parts):
    """As format 1 of the cache has it, which released versions wrote."""
    return hashlib.blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()


def in_cache_file(folder, statement, *values):
    with closing(sqlite3.connect(folder / CACHE_FILE, timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()
