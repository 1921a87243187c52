"""How long the web checker waits and how much it asks. docs/web.md states the same figures."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Budget:
    """What may be sent to a group of providers, one request at a time."""

    gap: float
    """Seconds from a reply to the next request."""
    per_minute: int
    kept_for_people: int = 0
    """How many of those a batch may not spend."""
    after_slow_reply: float = 0


@dataclass(frozen=True, slots=True)
class Limits:
    """Times are in seconds."""

    wait: float = 3
    """For a caller, by default."""
    request: float = 8
    search: float = 27
    """After this a search ends with what it has, so that `pending` settles within 30."""
    head_start: float = 8
    """For the wikis, before a whole-web search is made without waiting for them."""
    failures: int = 3
    rest: float = 30
    """For a provider that has failed so many times in a row."""
    batch_requests: int = 100
    queued_words: int = 2000

    wikimedia: Budget = Budget(gap=0.4, per_minute=150, after_slow_reply=5)
    wikimedia_without_contact: Budget = Budget(0.4, 10, kept_for_people=4, after_slow_reply=5)
    searxng: Budget = Budget(gap=0.25, per_minute=120)
    brave: Budget = Budget(gap=0.1, per_minute=120)
