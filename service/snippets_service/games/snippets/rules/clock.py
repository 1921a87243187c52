"""The countdown, the minute of writing and its grace, and pausing them."""

from msgspec.structs import replace

from snippets_service.errors import Code, RefusalError
from snippets_service.games.protocol import Step
from snippets_service.games.snippets.commands import Pause, Resume
from snippets_service.games.snippets.rules.context import Context
from snippets_service.games.snippets.settings import SnippetsSettings
from snippets_service.games.snippets.state import Clock, State

GRACE_SECONDS = 2
"""For words that were on their way when the clock stopped."""


def start_clock(settings: SnippetsSettings, now: float) -> Clock:
    starts_at = now + settings.countdown_seconds
    return Clock(starts_at, starts_at + settings.round_seconds, started=starts_at <= now)


def next_stroke(clock: Clock) -> float | None:
    """When writing starts, or when it closes."""
    if clock.paused_at is not None:
        return None
    return clock.ends_at + GRACE_SECONDS if clock.started else clock.starts_at


def is_due(clock: Clock, now: float) -> bool:
    stroke = next_stroke(clock)
    return stroke is not None and stroke <= now


def seconds_until(moment: float, clock: Clock, now: float) -> float:
    return max(0, moment - (now if clock.paused_at is None else clock.paused_at))


def run_out(clock: Clock, now: float) -> Clock:
    """The clock at zero, with its grace to come. The round keeps its length for computers."""
    early = seconds_until(clock.ends_at, clock, now)
    if not early:
        return clock
    return Clock(now - (clock.ends_at - clock.starts_at), now, started=True)


def pause(state: State, _: Pause, context: Context) -> Step[State]:
    clock, now = state.current.clock, context.table.now
    if clock.paused_at is not None:
        return Step(state)
    if now >= clock.ends_at:
        raise RefusalError(Code.WRONG_PHASE, "Time is already up.")
    return Step(state.with_clock(replace(clock, paused_at=now)))


def resume(state: State, _: Resume, context: Context) -> Step[State]:
    clock = state.current.clock
    if clock.paused_at is None:
        return Step(state)
    lost = context.table.now - clock.paused_at
    return Step(
        state.with_clock(Clock(clock.starts_at + lost, clock.ends_at + lost, clock.started))
    )
