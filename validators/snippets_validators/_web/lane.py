"""The thread that works through the board's probes for one budget."""

import logging
import threading
import time

from snippets_validators._web.board import Board
from snippets_validators._web.cache import Cache
from snippets_validators._web.findings import RateLimitedError, TooSlowError, UnavailableError
from snippets_validators._web.gate import NO_BUDGET, Gate
from snippets_validators._web.limits import Limits
from snippets_validators._web.plan import Probe
from snippets_validators._web.search import Search
from snippets_validators._web.transport import unreadable
from snippets_validators._web.turns import Job, Turns

# Time alone can make a probe due or a search overdue.
_TICK_SECONDS = 0.5
_log = logging.getLogger("snippets.web")


class Lane:
    def __init__(self, name: str, gate: Gate, board: Board, cache: Cache, limits: Limits) -> None:
        self._name = name
        self._gate = gate
        self._board = board
        self._cache = cache
        self._limits = limits
        self._turns = Turns(name, limits.head_start)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name=f"snippets-web-{name}", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Waits for the thread, which must hand back its turn for the next process."""
        self._stopping.set()
        self._gate.close()
        with self._board.changed:
            self._board.changed.notify_all()
        self._thread.join(self._limits.wait)

    def _run(self) -> None:
        while job := self._next_job():
            try:
                self._do(job)
            except UnavailableError as error:
                self._fail(job, error)
            except Exception as error:
                # One odd reply must not end the lane. Its message could hold a word or a key.
                _log.error("Asking %s raised %s.", job.provider.place, type(error).__name__)
                self._fail(job, unreadable())

    def _next_job(self) -> Job | None:
        with self._board.changed:
            while not self._stopping.is_set():
                self._board.expire()
                if job := self._turns.choose(self._board.searches.values()):
                    return job
                self._board.changed.wait(_TICK_SECONDS if self._board.searches else None)
        return None

    def _do(self, job: Job) -> None:
        # Another worker may have asked in the meantime.
        if known := self._cache.read(job.probes):
            self._board.learn(known)
        elif cause := self._gate.why_resting(job.provider):
            raise UnavailableError(cause)
        elif delay := self._gate.take_turn(urgent=job.order.urgent):
            self._wait(job, delay)
        else:
            self._ask(job)

    def _ask(self, job: Job) -> None:
        self._turns.served(job)
        try:
            queries = [probe.query for probe in job.probes]
            answers = self._gate.ask(job.provider, queries, job.order.urgent)
            findings = {probe: answers[probe.query] for probe in job.probes}
            self._cache.write(findings)
            self._board.learn(findings)
        finally:
            with self._board.changed:
                job.order.requests_left -= 1

    def _wait(self, job: Job, delay: float) -> None:
        too_late = time.monotonic() + delay - self._limits.search

        def is_held_up(search: Search, probe: Probe) -> bool:
            # People have a budget of their own, so a batch's delay says nothing of theirs.
            shares_delay = job.order.urgent or not search.order.urgent
            return shares_delay and probe.provider.lane == self._name

        def excuse(search: Search, probe: Probe) -> str | None:
            return NO_BUDGET if is_held_up(search, probe) and search.started < too_late else None

        if delay > _TICK_SECONDS:
            self._turns.put_people_first()
            self._board.give_up(excuse)
        if delay > self._limits.wait:
            self._board.stall(is_held_up)
        self._stopping.wait(min(delay, _TICK_SECONDS / 2))

    def _fail(self, job: Job, error: UnavailableError) -> None:
        if isinstance(error, RateLimitedError) and self._gate.failures_of(job.provider) == 1:
            return  # The probes stay open, for one more try after the pause.
        asked = set(job.probes)
        # Each further request to a site that hangs would hold the lane up for as long again.
        hangs = isinstance(error, TooSlowError)

        def excuse(search: Search, probe: Probe) -> str | None:
            if probe in asked or (hangs and probe.provider.url == job.provider.url):
                return error.cause
            return self._gate.why_resting(probe.provider)

        self._board.give_up(excuse)
