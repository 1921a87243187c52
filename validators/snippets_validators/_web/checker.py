"""The web checker, as the referee uses it."""

import asyncio
import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace

from snippets_validators._web.board import Board
from snippets_validators._web.cache import Cache
from snippets_validators._web.gate import open_gates
from snippets_validators._web.lane import Lane
from snippets_validators._web.limits import Limits
from snippets_validators._web.plan import Probe, configured_providers, probes_for
from snippets_validators._web.search import Manner, Order, Outcome, Search
from snippets_validators._web.stores.fallback import FallbackStore, configured_store
from snippets_validators._web.weighing import Judge, could_change, weigh, with_check, word_in
from snippets_validators.settings import WebSettings
from snippets_validators.verdict import Check, Verdict

_ONLY_ALONE = "to save requests, only a look-up of one word asks there"


@dataclass(frozen=True, slots=True)
class Inquiry:
    """Wait for `settled`, for at most `seconds`, and then call `verdicts`."""

    settled: Future[None]
    seconds: float
    verdicts: Callable[[], list[Verdict]]


class WebChecker:
    """Threads may share it. `judge` is the offline referee, for a word that a page names."""

    def __init__(self, settings: WebSettings, judge: Judge, limits: Limits | None = None) -> None:
        self._limits = limits = limits or Limits()
        self._judge = judge
        self._on_small_budget = settings.on_small_budget
        self._providers = configured_providers(settings)
        self._store = FallbackStore(configured_store(settings))
        self._cache = Cache(self._store)
        self._board = Board(limits)
        self._gates = open_gates(self._providers, self._store, settings.contact, limits)
        self._lanes = [
            Lane(name, gate, self._board, self._cache, limits) for name, gate in self._gates.items()
        ]

    def pass_over(self, verdict: Verdict) -> Verdict | None:
        """The final verdict, at once, if the web could not change the offline one."""
        return None if could_change(verdict) else with_check(verdict, Check.SKIPPED)

    def check(self, verdicts: Sequence[Verdict], wait: float | None) -> list[Verdict]:
        inquiry = self.inquire(verdicts, wait)
        with suppress(TimeoutError):
            inquiry.settled.result(inquiry.seconds)
        return inquiry.verdicts()

    async def check_async(
        self, verdicts: Sequence[Verdict], wait: float | None, client: Hashable, began: float
    ) -> list[Verdict]:
        """The default wait counts from `began`, a time of `time.monotonic`."""
        if not any(map(could_change, verdicts)):
            return [with_check(verdict, Check.SKIPPED) for verdict in verdicts]
        inquiry = await asyncio.to_thread(self.inquire, verdicts, wait, client)
        seconds = inquiry.seconds - (time.monotonic() - began if wait is None else 0)
        if seconds > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.wrap_future(inquiry.settled), seconds)
        return await asyncio.to_thread(inquiry.verdicts)

    def inquire(
        self, verdicts: Sequence[Verdict], wait: float | None, client: Hashable = None
    ) -> Inquiry:
        """Reads the cache and starts the searches. With no `client`, the call is its own."""
        words = [word_in(verdict) if could_change(verdict) else "" for verdict in verdicts]
        plans = {word: probes_for(word, self._providers) for word in dict.fromkeys(words)}
        plans = {word: probes for word, probes in plans.items() if probes}
        waiting = Manner.PERSON if len(plans) == 1 else Manner.BATCH
        manner = Manner.BACKGROUND if wait is not None and wait <= 0 else waiting
        order = Order(object() if client is None else client, manner, self._limits.batch_requests)
        known = self._cache.read(probe for probes in plans.values() for probe in probes)
        searches = self._board.post(plans, known, order, self._excuse) if plans else []

        def final_verdicts() -> list[Verdict]:
            outcomes = self._board.report(searches, manner) if searches else {}
            return [
                self._weigh(verdict, outcomes.get(word), manner)
                for verdict, word in zip(verdicts, words, strict=True)
            ]

        settled = self._board.watch(searches, patient=wait is not None)
        return Inquiry(settled, self._patience(searches, wait), final_verdicts)

    def close(self) -> None:
        for lane in self._lanes:
            lane.stop()
        self._board.give_up(lambda *_: "the referee is closing")
        self._store.close()

    def _excuse(self, search: Search, probe: Probe) -> str | None:
        provider = probe.provider
        costs_a_request = provider.batch_size == 1 and not provider.whole_web
        if self._on_small_budget and costs_a_request and not search.order.urgent:
            return _ONLY_ALONE
        return self._gates[provider.lane].why_resting(provider)

    def _patience(self, searches: list[Search], wait: float | None) -> float:
        if wait is not None:
            # A moment over, so that the searches have ended when the wait does.
            return min(wait, self._limits.search + 0.5)
        providers = {probe.provider for search in searches for probe in search.outcome.open}
        in_vain = all(self._gates[provider.lane].is_hopeless(provider) for provider in providers)
        return 0 if in_vain else self._limits.wait

    def _weigh(self, verdict: Verdict, outcome: Outcome | None, manner: Manner) -> Verdict:
        if outcome is None:
            return with_check(verdict, Check.SKIPPED)
        if manner is Manner.BACKGROUND:
            outcome = _storable(outcome)
        return weigh(verdict, outcome, self._judge)


def _storable(outcome: Outcome) -> Outcome:
    findings = dict([*outcome.misses.items(), *filter(None, [outcome.hit])])
    kept = {probe: probe.provider.storable(probe.query, all_) for probe, all_ in findings.items()}
    hit = outcome.hit and (outcome.hit[0], kept.pop(outcome.hit[0]))
    return replace(outcome, hit=hit, misses=kept)


def open_checker(settings: WebSettings, judge: Judge) -> WebChecker | None:
    """None if every provider is turned off."""
    return WebChecker(settings, judge) if configured_providers(settings) else None
