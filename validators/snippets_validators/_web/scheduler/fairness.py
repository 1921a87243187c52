"""Whose request goes next on a budget: people before batches, and clients in turn."""

import time
from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from itertools import count

from snippets_validators._web.providers.base import Provider
from snippets_validators._web.scheduler.plan import Probe
from snippets_validators._web.scheduler.search import Call, Search

# Enough for two whole look-ups. Without a bound, a stream of them would starve every round.
_URGENT_IN_A_ROW = 8


@dataclass(frozen=True, slots=True)
class Job:
    """One request, charged to one call, though others' titles may ride along."""

    call: Call
    provider: Provider
    probes: list[Probe]


class RoundRobin:
    def __init__(self, budget_name: str, head_start: float) -> None:
        self._budget_name = budget_name
        self._head_start = head_start
        self._clock = count(1)
        self._last_served: dict[Hashable, int] = {}
        self._urgent_in_a_row = 0

    def choose(self, searches: Collection[Search]) -> Job | None:
        overdue = time.monotonic() - self._head_start
        ready = [
            (search.call, probe)
            for search in searches
            if (probe := search.next_in(self._budget_name, out_of_order=search.started < overdue))
        ]
        clients = {search.call.client for search in searches}
        self._last_served = {c: turn for c, turn in self._last_served.items() if c in clients}
        if not ready:
            self._urgent_in_a_row = 0
            return None
        call, probe = min(ready, key=lambda choice: self._precedence(*choice))
        return Job(call, probe.provider, _filled(probe, searches))

    def served(self, job: Job) -> None:
        self._last_served[job.call.client] = next(self._clock)
        self._urgent_in_a_row = self._urgent_in_a_row + 1 if job.call.urgent else 0

    def put_people_first(self) -> None:
        """For when it is the batches' turn, but they have no budget to take it with."""
        self._urgent_in_a_row = 0

    def _precedence(self, call: Call, probe: Probe) -> tuple[bool, int, int]:
        people_first = self._urgent_in_a_row < _URGENT_IN_A_ROW
        return call.urgent != people_first, self._last_served.get(call.client, 0), probe.rank


def _filled(first: Probe, searches: Collection[Search]) -> list[Probe]:
    """As many of the provider's open probes as one request holds, shared out among clients."""
    if first.provider.batch_size == 1:
        return [first]
    wanted = [
        (search.call, probe)
        for search in searches
        for probe in search.progress.open
        if probe.provider is first.provider
    ]
    counts: Counter[Hashable] = Counter()
    placed = []
    for call, probe in sorted(wanted, key=lambda choice: choice[1].rank):
        counts[call.client] += 1
        placed.append(((not call.urgent, counts[call.client]), probe))
    placed.sort(key=lambda choice: choice[0])
    probes = dict.fromkeys([first, *(probe for _, probe in placed)])
    return list(probes)[: first.provider.batch_size]
