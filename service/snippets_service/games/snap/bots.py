"""Computer players. They go by the face-up cards alone, and take as long as people do."""

from dataclasses import dataclass
from random import Random

from snippets_service.games.protocol import Seat, SeatKind, Strength, Table
from snippets_service.games.snap.hands import Hands, find
from snippets_service.games.snap.state import Call, Hand

_QUICKEST_MS = 300
_MS_PER_PILE = 25
_SPREAD = 0.22
# Someone who has been caught twice, or has no card to pay, thinks before shouting.
_WARINESS = 0.2


@dataclass(frozen=True, slots=True)
class _Temper:
    """`notices` is the share of matches seen, and `blurts` the share of other cards called."""

    median_ms: int
    notices: float
    blurts: float
    seconds_to_flip: tuple[float, float]


_TEMPERS = {
    Strength.EASY: _Temper(1200, 0.70, 0.004, (0.6, 1.1)),
    Strength.MEDIUM: _Temper(820, 0.85, 0.0025, (0.3, 0.8)),
    Strength.HARD: _Temper(520, 0.96, 0.001, (0.1, 0.5)),
}


def plan_calls(hands: Hands, is_match: bool, table: Table) -> tuple[Call, ...]:
    """The calls that computer players will make on the card just turned, earliest first."""
    calls = []
    for seat in table.seats:
        hand = find(hands, seat.id) if seat.kind is SeatKind.BOT else None
        if hand and not hand.out and table.random.random() < _urge(seat, hand, is_match):
            calls.append(Call(seat.id, _reaction_ms(seat, hands, table.random)))
    return tuple(sorted(calls, key=lambda call: call.reaction_ms))


def seconds_to_flip(seat: Seat, random: Random) -> float:
    return random.uniform(*_temper(seat).seconds_to_flip)


def _urge(seat: Seat, hand: Hand, is_match: bool) -> float:
    if is_match:
        return _temper(seat).notices
    wary = hand.false_calls >= 2 or not hand.cards
    return _temper(seat).blurts * (_WARINESS if wary else 1)


def _reaction_ms(seat: Seat, hands: Hands, random: Random) -> int:
    # People's reaction times have a long slow tail, and grow with the number of things to scan.
    median = _temper(seat).median_ms + _MS_PER_PILE * sum(bool(hand.pile) for hand in hands)
    return max(_QUICKEST_MS, round(median * random.lognormvariate(0, _SPREAD)))


def _temper(seat: Seat) -> _Temper:
    return _TEMPERS[seat.strength or Strength.MEDIUM]
