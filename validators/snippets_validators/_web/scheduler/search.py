"""The search for one word: what has been asked, what came of it, and what is left."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from snippets_validators._web.findings import Finding
from snippets_validators._web.scheduler.plan import Probe


class Priority(Enum):
    """Follows from how a caller asks."""

    PERSON = auto()
    """Waits for one word."""
    BATCH = auto()
    """Waits for several."""
    BACKGROUND = auto()
    """Does not wait, but asks again."""


@dataclass(eq=False, slots=True)
class Call:
    """One call's words. They share a budget, and take turns with other clients' words."""

    client: Hashable
    priority: Priority
    requests_left: int

    @property
    def urgent(self) -> bool:
        return self.priority is Priority.PERSON


@dataclass(frozen=True, slots=True)
class Progress:
    """A search as it stands. Probes less trusted than the hit play no part."""

    hit: tuple[Probe, Finding] | None = None
    misses: Mapping[Probe, Finding] = field(default_factory=dict)
    gaps: Mapping[Probe, str] = field(default_factory=dict)
    """Why each of these has no answer."""
    open: tuple[Probe, ...] = ()


class Search:
    """Changed only under the queue's lock. Times are those of `time.monotonic`."""

    def __init__(self, word: str, probes: list[Probe], call: Call, started: float) -> None:
        self.word = word
        self.call = call
        self.started = started
        self.progress = Progress(open=tuple(probes))
        self.on_settled: list[Callable[[], None]] = []
        self.on_settled_or_stalled: list[Callable[[], None]] = []
        self._probes = probes
        self._findings: dict[Probe, Finding] = {}
        self._gaps: dict[Probe, str] = {}

    def learn(self, findings: Mapping[Probe, Finding]) -> None:
        for first in self._probes:
            probe: Probe | None = first
            while probe and (finding := self._findings.get(probe) or findings.get(probe)):
                self._findings[probe] = finding
                probe = probe.after(finding)
        self._take_stock()

    def give_up(self, probes: Iterable[Probe], cause: str) -> None:
        self._gaps |= dict.fromkeys(probes, cause)
        self._take_stock()

    def take_over(self, call: Call) -> None:
        """A person wants this word, so it gets what a batch had to go without."""
        self.call = call
        self._gaps.clear()
        self._take_stock()

    def next_in(self, budget_name: str, *, out_of_order: bool) -> Probe | None:
        """What to ask next, unless that should wait for an answer on another budget."""
        for probe in self.progress.open:
            if probe.provider.budget_name == budget_name:
                return probe
            if not out_of_order:
                break
        return None

    def _take_stock(self) -> None:
        hit, misses, gaps, still_open = None, {}, {}, []
        for probe in self._probes:
            while (finding := self._findings.get(probe)) and (further := probe.after(finding)):
                probe = further
            if finding and not finding.is_miss:
                hit = (probe, finding)
                break
            if finding:
                misses[probe] = finding
            elif probe in self._gaps:
                gaps[probe] = self._gaps[probe]
            else:
                still_open.append(probe)
        still_open.sort(key=lambda probe: probe.rank)
        self.progress = Progress(hit, misses, gaps, tuple(still_open))
