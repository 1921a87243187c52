"""Leaves a failing provider alone for a while, and tells callers when not to wait for it."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from snippets_validators._web.findings import TooSlowError
from snippets_validators._web.providers.base import Provider
from snippets_validators.settings import WebLimits

_log = logging.getLogger("snippets.web")


@dataclass(frozen=True, slots=True)
class _Failures:
    in_a_row: int
    cause: str
    last_at: float


class CircuitBreaker:
    """For the providers of one budget. One thread records, and any may ask."""

    def __init__(self, limits: WebLimits) -> None:
        self._limits = limits
        self._failures: dict[Provider, _Failures] = {}
        self._silent_since: float | None = None

    def record_success(self, provider: Provider) -> None:
        self._failures.pop(provider, None)

    def record_failure(self, provider: Provider, cause: str) -> None:
        in_a_row = self.failures_of(provider) + 1
        self._failures[provider] = _Failures(in_a_row, cause, time.monotonic())
        if in_a_row == self._limits.failures:
            advice = "`snippets providers` says more"
            _log.warning("Leaving %s alone for now: %s. %s.", provider.place, cause, advice)

    @contextmanager
    def awaiting_reply(self) -> Iterator[None]:
        """Times the silence, which runs on from one request to the next if they time out."""
        self._silent_since = self._silent_since or time.monotonic()
        timed_out = False
        try:
            yield
        except TooSlowError:
            timed_out = True
            raise
        finally:
            if not timed_out:
                self._silent_since = None

    def failures_of(self, provider: Provider) -> int:
        failures = self._failures.get(provider)
        return failures.in_a_row if failures else 0

    def why_resting(self, provider: Provider) -> str | None:
        failures = self._failures.get(provider)
        if failures is None or failures.in_a_row < self._limits.failures:
            return None
        return failures.cause if time.monotonic() < failures.last_at + self._limits.rest else None

    def is_hopeless(self, provider: Provider) -> bool:
        """Whether a caller would most likely wait in vain for this provider."""
        now, silent_since = time.monotonic(), self._silent_since
        # A little early, so that this holds as soon as the first caller has given up.
        is_silent = silent_since is not None and now - silent_since > 0.8 * self._limits.wait
        return is_silent or self.failures_of(provider) >= self._limits.failures
