"""Whose request goes next in a lane: people before batches, and clients in turn."""

import time
from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from itertools import count

from snippets_validators._web.plan import Probe
from snippets_validators._web.providers.provider import Provider
from snippets_validators._web.search import Order, Search

# Enough for two whole look-ups. Without a bound, a stream of them would starve every round.
_URGENT_IN_A_ROW = 8


@dataclass(frozen=True, slots=True)
class Job:
    """One request, charged to one order, though others' titles may ride along."""

    order: Order
    provider: Provider
    probes: list[Probe]


class Turns:
    def __init__(self, lane: str, head_start: float) -> None:
        self._lane = lane
        self._head_start = head_start
        self._clock = count(1)
        self._last_served: dict[Hashable, int] = {}
        self._urgent_in_a_row = 0

    def choose(self, searches: Collection[Search]) -> Job | None:
        overdue = time.monotonic() - self._head_start
        ready = [
            (search.order, probe)
            for search in searches
            if (probe := search.next_in(self._lane, out_of_order=search.started < overdue))
        ]
        clients = {search.order.client for search in searches}
        self._last_served = {c: turn for c, turn in self._last_served.items() if c in clients}
        if not ready:
            self._urgent_in_a_row = 0
            return None
        order, probe = min(ready, key=lambda choice: self._precedence(*choice))
        return Job(order, probe.provider, _filled(probe, searches))

    def served(self, job: Job) -> None:
        self._last_served[job.order.client] = next(self._clock)
        self._urgent_in_a_row = self._urgent_in_a_row + 1 if job.order.urgent else 0

    def put_people_first(self) -> None:
        """For when it is the batches' turn, but they have no budget to take it with."""
        self._urgent_in_a_row = 0

    def _precedence(self, order: Order, probe: Probe) -> tuple[bool, int, int]:
        people_first = self._urgent_in_a_row < _URGENT_IN_A_ROW
        return order.urgent != people_first, self._last_served.get(order.client, 0), probe.rank


def _filled(first: Probe, searches: Collection[Search]) -> list[Probe]:
    """As many of the provider's open probes as one request holds, shared out among clients."""
    if first.provider.batch_size == 1:
        return [first]
    wanted = [
        (search.order, probe)
        for search in searches
        for probe in search.outcome.open
        if probe.provider is first.provider
    ]
    counts: Counter[Hashable] = Counter()
    placed = []
    for order, probe in sorted(wanted, key=lambda choice: choice[1].rank):
        counts[order.client] += 1
        placed.append(((not order.urgent, counts[order.client]), probe))
    placed.sort(key=lambda choice: choice[0])
    probes = dict.fromkeys([first, *(probe for _, probe in placed)])
    return list(probes)[: first.provider.batch_size]
