"""The ways in which the group's rulings could give the card to someone else.

Trying every combination of rulings is out of reach, and trying one at a time misses words that
matter only together. So the review is played out many times, with each ruling made as often as it
is likely, and each play that changes the winners is pared down to the rulings that did it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from snippets_service.games.snippets.scoring.bonuses import Tally, find_winners
from snippets_service.games.snippets.scoring.doubts import Reversal, Shift
from snippets_service.games.snippets.scoring.entries import Entry

_MOST_PLAYS = 500
_FEWEST_PLAYS = 20
# In rulings applied and pads compared. A larger round is played out fewer times, and has fewer of
# its upsets pared down, so that it takes little longer.
_WORK_FOR_PLAYING = 4_000
_WORK_FOR_PARING = 2_000

_Play = tuple[Reversal, ...]


@dataclass(frozen=True, slots=True)
class Upset:
    """Rulings that together make the pads at these places the `winners`."""

    reversals: _Play
    winners: tuple[int, ...]
    chance: float


class Scoreboard:
    """The tallies as they stand, and who would win after further rulings."""

    def __init__(self, tallies: Sequence[Tally], longest: Sequence[Sequence[Entry]]) -> None:
        """`longest` has each pad's words that could earn brainiac, the longest first."""
        self._tallies = tallies
        self._longest = [[(entry, entry.letters) for entry in pad] for pad in longest]
        self._known: dict[_Play, tuple[int, ...]] = {}
        self.size = len(tallies)
        self.winners = find_winners(tallies)
        self.work = 0

    def winners_after(self, play: _Play) -> tuple[int, ...]:
        if play not in self._known:
            shifts: defaultdict[int, list[Shift]] = defaultdict(list)
            for reversal in play:
                for shift in reversal.shifts:
                    shifts[shift.place].append(shift)
            tallies = list(self._tallies)
            for place in shifts:
                tallies[place] = self._shifted(place, shifts[place])
            self._known[play] = find_winners(tallies)
            self.work += len(play) + self.size
        return self._known[play]

    def _shifted(self, place: int, shifts: Sequence[Shift]) -> Tally:
        remaining, crossed_out, _, fitting_special, departed = self._tallies[place]
        lost, lengths = set(), []
        for shift in shifts:
            remaining += shift.remaining
            crossed_out += shift.crossed_out
            fitting_special += shift.fitting_special
            if shift.letters is None:
                lost.add(shift.entry)
            else:
                lengths.append(shift.letters)
        for entry, letters in self._longest[place]:
            if entry not in lost:
                lengths.append(letters)
                break
        return Tally(remaining, crossed_out, max(lengths, default=None), fitting_special, departed)


def find_upsets(
    doubts: Sequence[Sequence[Reversal]], board: Scoreboard, least_risk: float
) -> list[Upset]:
    """The likeliest first. There are none if all together are less likely than `least_risk`."""
    plays = _play_out(doubts, board.size)
    upsetting = Counter({p: n for p, n in plays.items() if board.winners_after(p) != board.winners})
    if upsetting.total() < least_risk * plays.total():
        return []
    pared, limit = Counter[_Play](), board.work + _WORK_FOR_PARING
    for play, times in sorted(upsetting.items(), key=lambda item: (-item[1], len(item[0]))):
        pared[_pare(play, board)] += times
        if board.work > limit:
            break
    # Those that were pared down stand for the rest.
    scale = upsetting.total() / pared.total() / plays.total()
    return [Upset(play, board.winners_after(play), n * scale) for play, n in pared.most_common()]


def _play_out(doubts: Sequence[Sequence[Reversal]], pads: int) -> Counter[_Play]:
    work_a_play = 1 + pads + sum(reversal.chance for doubt in doubts for reversal in doubt)
    count = max(_FEWEST_PLAYS, min(_MOST_PLAYS, int(_WORK_FOR_PLAYING / work_a_play)))
    # Seeded, so that one round always gets the same questions.
    chance = Random(0)
    plays: list[list[Reversal]] = [[] for _ in range(count)]
    for doubt in doubts:
        # Rounded up or down by lot, so that many small chances still add up.
        made = [r for r in doubt for _ in range(int(r.chance * count + chance.random()))][:count]
        for play, reversal in zip(chance.sample(plays, len(made)), made, strict=True):
            play.append(reversal)
    return Counter(map(tuple, plays))


def _pare(play: _Play, board: Scoreboard) -> _Play:
    """Drops what the upset does not need: first in halves, and at last one ruling at a time."""
    # The least likely go first, so that the likeliest explanation is left.
    needed, size = sorted(play, key=lambda reversal: reversal.chance), len(play)
    while True:
        size, start, before = (size + 1) // 2, 0, len(needed)
        while start < len(needed):
            rest = (*needed[:start], *needed[start + size :])
            if board.winners_after(rest) == board.winners:
                start += size
            else:
                needed = list(rest)
        if size == 1 and len(needed) == before:
            return tuple(needed)
