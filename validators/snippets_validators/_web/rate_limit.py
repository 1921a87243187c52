"""One budget's rate limit, kept together with every process that shares the store."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime

import msgspec

from snippets_validators._web.stores.base import Store
from snippets_validators._web.transport import Reply
from snippets_validators.settings import Budget

# A second over, as the provider counts a request a little after we do.
_MINUTE = 61
_LOOK_AGAIN = 0.1
_PERSON_SECONDS = 0.5
_LONGEST_HOLD = 24 * 60 * 60
_QUOTA_SECONDS = 60 * 60
_UNSTATED_HOLD = 5


class _State(msgspec.Struct):
    not_before: float = 0
    in_flight_until: float = 0
    person_waiting_until: float = 0
    sent: list[tuple[float, bool]] = []
    """When each request of the last minute went, and whether it was for a person."""


class RateLimiter:
    """For one thread. A turn lapses after `turn_seconds`, in case its process has died."""

    def __init__(self, store: Store, key: str, budget: Budget, turn_seconds: float) -> None:
        self._store = store
        self._key = key
        self._budget = budget
        self._turn_seconds = turn_seconds
        self._last_seen = _State()

    def take_turn(self, *, urgent: bool) -> float:
        """0 if a request may go now, and `end_turn` must follow. Else the least time to wait."""

        def take(state: _State, now: float) -> float:
            delay = max(state.not_before, self._budget_at(state, urgent)) - now
            if state.in_flight_until > now or (state.person_waiting_until > now and not urgent):
                delay = max(delay, _LOOK_AGAIN)
            if delay <= 0:
                state.in_flight_until = now + self._turn_seconds
                state.sent.append((now, urgent))
            elif urgent and delay <= _PERSON_SECONDS:
                state.person_waiting_until = now + delay + _PERSON_SECONDS
            return max(delay, 0)

        return self._change(take)

    def end_turn(self, pause: float, *, used: bool = True) -> None:
        """A turn that was not used goes back into the budget."""
        unused = [] if used else self._last_seen.sent[-1:]

        def end(state: _State, now: float) -> float:
            state.in_flight_until = 0
            state.sent = [request for request in state.sent if request not in unused]
            state.not_before = max(state.not_before, now + pause)
            return 0

        self._change(end)

    def _budget_at(self, state: _State, urgent: bool) -> float:
        """When the minute's budget next has room."""
        budgets = [([at for at, _ in state.sent], self._budget.per_minute)]
        if not urgent:
            for_batches = self._budget.per_minute - self._budget.kept_for_people
            budgets.append(([at for at, person in state.sent if not person], for_batches))
        return max(
            (sent[-size] + _MINUTE for sent, size in budgets if len(sent) >= size), default=0
        )

    def _change(self, change: Callable[[_State, float], float]) -> float:
        state, result = _State(), 0.0

        def apply(stored: bytes | None, now: float) -> bytes:
            nonlocal state, result
            state = _State()
            with suppress(ValueError):
                state = msgspec.json.decode(stored or b"{}", type=_State)
            # A store that has failed or been emptied must not make us forget a pause.
            state.not_before = max(state.not_before, self._last_seen.not_before)
            sent = {*state.sent, *self._last_seen.sent}
            state.sent = sorted(request for request in sent if now - _MINUTE < request[0] <= now)
            result = change(state, now)
            return msgspec.json.encode(state)

        self._store.update(self._key, apply)
        self._last_seen = state
        return result


def hold_asked_in(reply: Reply) -> float:
    """For how many seconds the reply asks us to send nothing."""
    asked = max(_retry_after(reply.headers.get("Retry-After", "")), _until_reset(reply))
    return min(asked, _LONGEST_HOLD) or (_UNSTATED_HOLD if reply.status == 429 else 0)


def _retry_after(header: str) -> float:
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header.strip()):
        return float(header)
    try:
        return max(parsedate_to_datetime(header).timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return 0


def _until_reset(reply: Reply) -> float:
    """Brave gives a figure for each of its windows, the second and the month."""
    limits, left, resets = (
        map(float, re.findall(r"[0-9]+", reply.headers.get(f"X-RateLimit-{name}", "")))
        for name in ("Limit", "Remaining", "Reset")
    )
    windows = zip(limits, left, resets, strict=False)
    spent = (reset for limit, rest, reset in windows if limit and not rest)
    # The operator may buy more long before the month is out.
    return min(max(spent, default=0), _QUOTA_SECONDS)
