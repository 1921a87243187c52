"""Creativity, brainiac and special. Everyone tied for a bonus gets all of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from snippets_service.games.snippets.scoring.scores import Bonuses, Status, WordScore
from snippets_service.games.snippets.spelling import spelling_of

_BONUS = 3
_TOP_BONUS = 5
TOP_BRAINIAC_LETTERS = 13


@dataclass(frozen=True, slots=True)
class Tally:
    """The counts from one pad on which points and bonuses are decided."""

    played: bool
    remaining: int
    crossed_out: int
    longest: WordScore | None
    fitting_special: int


def tally_pad(words: Sequence[WordScore]) -> Tally:
    remaining = [word for word in words if word.status is Status.REMAINING]
    return Tally(
        played=bool(words),
        remaining=len(remaining),
        crossed_out=sum(word.status in (Status.MATCHED, Status.INVALID) for word in words),
        longest=min(remaining, key=lambda w: (-w.letters, spelling_of(w.word)), default=None),
        fitting_special=sum(word.fits_special for word in remaining),
    )


def award_bonuses(own: Tally, table: Sequence[Tally]) -> Bonuses:
    """What one pad earns against all the pads, its own among them."""
    return Bonuses(_creativity(own, table), _brainiac(own, table), _special(own, table))


def _creativity(own: Tally, table: Sequence[Tally]) -> int:
    # An empty pad sits the round out, or writing nothing would earn the top bonus.
    if not own.played or own.crossed_out > min(pad.crossed_out for pad in table if pad.played):
        return 0
    return _BONUS if own.crossed_out else _TOP_BONUS


def _brainiac(own: Tally, table: Sequence[Tally]) -> int:
    if own.longest is None:
        return 0
    if own.longest.letters < max(pad.longest.letters for pad in table if pad.longest):
        return 0
    return _TOP_BONUS if own.longest.letters >= TOP_BRAINIAC_LETTERS else _BONUS


def _special(own: Tally, table: Sequence[Tally]) -> int:
    most = max(pad.fitting_special for pad in table)
    return _TOP_BONUS if own.fitting_special == most > 0 else 0
