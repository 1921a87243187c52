"""The shares of a sample that the referee gets right, and how true its likelihoods are."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from benchmarks.accuracy.samples import Label, Row
from snippets_validators import Referee, Verdict

AT_A_TABLE = {Label.REAL: 8, Label.SLIP: 8, Label.TRAP: 2, Label.FAKE: 2}
"""Of a hundred words on a pad, how many are of each label. The rest are everyday words."""

_BANDS = (0, 0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97, 1.01)


class Judged(NamedTuple):
    row: Row
    verdict: Verdict

    @property
    def accepted(self) -> bool:
        return self.verdict.accepted

    @property
    def as_itself(self) -> bool:
        return self.verdict.accepted and self.verdict.intended is None

    @property
    def named(self) -> bool:
        return self.accepted and (self.verdict.intended or "").lower() == self.row.intended.lower()


def judge(referee: Referee, rows: Iterable[Row]) -> list[Judged]:
    return [Judged(row, referee.judge(row.word, row.snippet, web=False)) for row in rows]


def figures(judged: list[Judged]) -> dict[str, float]:
    real, slips, traps, fakes = ([j for j in judged if j.row.label is label] for label in Label)
    far, near = ([j for j in fakes if j.row.near is near] for near in (False, True))
    sure = [j for j in judged if j.verdict.sure]
    shares = {
        "Real words accepted": _share(real, lambda j: j.accepted),
        "as themselves": _share(real, lambda j: j.as_itself),
        "and sure": _share(real, lambda j: j.accepted and j.verdict.sure),
        "Made-up words accepted": _share(far, lambda j: j.accepted),
        "Near-word inventions accepted": _share(near, lambda j: j.accepted),
        "Misspellings accepted": _share(slips, lambda j: j.accepted),
        "Intended word named": _share(slips, lambda j: j.named),
        "Traps accepted": _share(traps, lambda j: j.accepted),
        "Sure, but wrong": _share(sure, lambda j: j.accepted != j.row.counts),
    }
    for name, items in (("Real", real), ("Made-up", far)):
        for group in sorted({j.row.group for j in items}):
            of_group = [j for j in items if j.row.group == group]
            shares[f"{name}: {group}"] = _share(of_group, lambda j: j.accepted)
    return shares


def calibration(judged: list[Judged]) -> Iterator[tuple[str, int, float, float]]:
    """For each band of likelihood: its words, their mean likelihood, and the share that count.

    Each word stands for as many as are of its label at a table.
    """
    sizes = {label: sum(j.row.label is label for j in judged) for label in Label}
    for low, high in pairwise(_BANDS):
        band = [
            (AT_A_TABLE[row.label] / sizes[row.label], verdict.likelihood or 0, row.counts)
            for row, verdict in judged
            if low <= (verdict.likelihood or 0) < high
        ]
        if total := sum(weight for weight, _, _ in band):
            said = sum(weight * likelihood for weight, likelihood, _ in band) / total
            true = sum(weight * counts for weight, _, counts in band) / total
            yield f"{low:.0%} to {min(high, 1):.0%}", len(band), 100 * said, 100 * true


def _share(items: list[Judged], test: Callable[[Judged], bool]) -> float:
    return 100 * sum(map(test, items)) / len(items) if items else float("nan")
