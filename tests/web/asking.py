"""The web checker as tests drive it."""

import time
from dataclasses import replace
from itertools import islice, product

from snippets_validators import Check
from snippets_validators.settings import Budget, WebLimits

CONTACT = "host@example.org"
UNKNOWN = "zorvathiel"
"""No offline list has it, nor anything like it."""

_UNPACED = Budget(gap=0, per_minute=10_000)
QUICK = WebLimits(
    wait=30,
    request=30,
    search=120,
    head_start=60,
    wikimedia=_UNPACED,
    wikimedia_without_contact=replace(
        WebLimits().wikimedia_without_contact, gap=0, after_slow_reply=0
    ),
    searxng=_UNPACED,
    brave=_UNPACED,
)
"""No pauses, and no time-outs that a loaded machine could run into."""


class Asker:
    def __init__(self, referee, checker):
        self._referee = referee
        self.checker = checker

    def all(self, words, snippet=None, wait=None):
        return self.checker.check(self._referee.judge_all(words, snippet), wait)

    def one(self, word, snippet=None, wait=None):
        return self.all([word], snippet, wait)[0]

    def begin(self, words, client=None, wait=0):
        return self.checker.inquire(self._referee.judge_all(words), wait, client)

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
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
