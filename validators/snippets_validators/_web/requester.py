"""The way out for one lane's requests: paced, and closed to a provider that keeps failing."""

import logging
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from snippets_validators._web.cache import digest
from snippets_validators._web.findings import (
    Finding,
    InconclusiveError,
    TooSlowError,
    UnavailableError,
    UnreachableError,
)
from snippets_validators._web.limits import Budget, Limits
from snippets_validators._web.providers.base import Provider
from snippets_validators._web.rate_limit import RateLimiter, hold_asked_in
from snippets_validators._web.stores.base import Store
from snippets_validators._web.transport import Reply, Transport

NO_BUDGET = "the limit on requests is reached"

_SLOW_REPLY_SECONDS = 1
_NO_HEADERS: Mapping[str, str] = MappingProxyType({})
_log = logging.getLogger("snippets.web")


@dataclass(frozen=True, slots=True)
class _Failures:
    in_a_row: int
    cause: str
    last_at: float


class Requester:
    """One thread asks through it. Others may look at its state."""

    def __init__(
        self, limiter: RateLimiter, budget: Budget, contact: str | None, limits: Limits
    ) -> None:
        self._limiter = limiter
        self._budget = budget
        self._limits = limits
        self._transport = Transport(contact, limits.request)
        self._failures: dict[Provider, _Failures] = {}
        self._silent_since: float | None = None
        self._closed = threading.Event()

    def take_turn(self, *, urgent: bool) -> float:
        """0 if `ask` must be called now. Otherwise the least time to wait."""
        return self._limiter.take_turn(urgent=urgent)

    def wait_for_turn(self, *, urgent: bool) -> None:
        """`take_turn`, for a short wait. Raises `InconclusiveError`."""
        deadline = time.monotonic() + self._limits.request
        while delay := self.take_turn(urgent=urgent):
            if time.monotonic() + delay > deadline or self._closed.wait(delay):
                raise InconclusiveError(NO_BUDGET, f"Try again in {delay + 1:.0f} seconds.")

    def ask(self, provider: Provider, queries: Sequence[str], urgent: bool) -> dict[str, Finding]:
        """Raises `UnavailableError`."""
        has_turn = True

        def get(params: Mapping[str, str], headers: Mapping[str, str] = _NO_HEADERS) -> Reply:
            nonlocal has_turn
            if not has_turn:
                self.wait_for_turn(urgent=urgent)
            has_turn = False
            return self._send(provider.url, params, headers)

        try:
            findings = provider.ask(queries, get)
        except InconclusiveError:
            raise
        except UnavailableError as error:
            self._count_failure(provider, error)
            raise
        self._failures.pop(provider, None)
        return findings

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

    def close(self) -> None:
        self._closed.set()
        self._transport.close()

    def _send(self, url: str, params: Mapping[str, str], headers: Mapping[str, str]) -> Reply:
        started = time.monotonic()
        silent_since = self._silent_since = self._silent_since or started
        pause, was_sent = self._budget.gap, True
        try:
            reply = self._transport.get(url, params, headers)
        except UnavailableError as error:
            self._silent_since = silent_since if isinstance(error, TooSlowError) else None
            was_sent = not isinstance(error, UnreachableError)
            raise
        else:
            self._silent_since = None
            was_slow = time.monotonic() - started > _SLOW_REPLY_SECONDS
            pause = max(pause, hold_asked_in(reply), self._budget.after_slow_reply * was_slow)
            return reply
        finally:
            self._limiter.end_turn(pause if was_sent else 0, used=was_sent)

    def _count_failure(self, provider: Provider, error: UnavailableError) -> None:
        in_a_row = self.failures_of(provider) + 1
        self._failures[provider] = _Failures(in_a_row, error.cause, time.monotonic())
        if in_a_row == self._limits.failures and not self._closed.is_set():
            advice = "`snippets providers` says more"
            _log.warning("Leaving %s alone for now: %s. %s.", provider.place, error.cause, advice)


def open_requesters(
    providers: Sequence[Provider], store: Store, contact: str | None, limits: Limits
) -> dict[str, Requester]:
    """A gate for each lane that has a provider."""
    budgets = {
        "wikimedia": limits.wikimedia if contact else limits.wikimedia_without_contact,
        "searxng": limits.searxng,
        "brave": limits.brave,
    }
    requesters = {}
    for budget_name, budget in budgets.items():
        if urls := [provider.url for provider in providers if provider.budget_name == budget_name]:
            limiter = RateLimiter(
                store, digest(budget_name, *urls), budget, turn_seconds=limits.request + 1
            )
            requesters[budget_name] = Requester(limiter, budget, contact, limits)
    return requesters
