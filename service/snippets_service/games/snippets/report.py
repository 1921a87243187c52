"""What a game tells its group. The field names are public: a front-end may send one too."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Ge, Le, Len, MaxLen

from snippets_service.games.protocol import MAX_NAME_LENGTH
from snippets_service.games.snippets.scoring.round import Ruling
from snippets_service.games.snippets.scoring.scores import PlayerScore, Scores, Status, WordScore
from snippets_service.games.snippets.settings import MAX_PAD_WORDS, MAX_PADS, MAX_ROUNDS
from snippets_validators.verdict import Reason

MAX_GAME_PLAYERS = 100
"""More than a room seats, as players come and go."""

_MAX_POINTS = 10 * MAX_PAD_WORDS
# The largest whole number that JavaScript holds exactly.
_MAX_VERSION = 2**53 - 1

Player = Annotated[str, Len(1, MAX_NAME_LENGTH)]
Players = Annotated[tuple[Player, ...], MaxLen(MAX_GAME_PLAYERS)]
Version = Annotated[int, Ge(0), Le(_MAX_VERSION)]
Words = Annotated[int, Ge(0), Le(MAX_PAD_WORDS)]


@dataclass(frozen=True, slots=True)
class PadReport:
    """`bluffs` were crossed out as no word at all. `matches` counts the words shared, by player."""

    player: Player
    total: Annotated[int, Ge(0), Le(_MAX_POINTS)] = 0
    longest_word: str | None = None
    bluffs: Words = 0
    matches: Annotated[dict[str, Words], MaxLen(MAX_PADS)] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class RoundReport:
    """`winners` took a card. `rulings` are the round's own, which the group then learns."""

    snippet: str | None = None
    winners: Players = ()
    pads: Annotated[tuple[PadReport, ...], MaxLen(MAX_PADS)] = ()
    rulings: Annotated[dict[str, Ruling], MaxLen(MAX_PADS * MAX_PAD_WORDS)] = field(
        default_factory=dict
    )


@dataclass(frozen=True, slots=True)
class GameReport:
    """A game as it now stands, which replaces any lower `version`. With `winners` it is over.

    `bots` are those of its players who are not people.
    """

    version: Version
    players: Players
    winners: Players = ()
    rounds: Annotated[tuple[RoundReport, ...], MaxLen(MAX_ROUNDS)] = ()
    bots: Players = ()


def round_report(
    snippet: str | None,
    scores: Scores | None,
    winners: Iterable[str],
    rulings: Mapping[str, Ruling],
) -> RoundReport:
    pads = [_pad_report(player) for player in scores.players if player.words] if scores else []
    return RoundReport(snippet, tuple(winners), tuple(pads), dict(rulings))


def _pad_report(player: PlayerScore) -> PadReport:
    matched = (word for word in player.words if word.status is Status.MATCHED)
    matches = Counter(other for word in matched for other in word.matched_with)
    bluffs = sum(map(_is_bluff, player.words))
    return PadReport(player.player, player.total, player.longest_word, bluffs, dict(matches))


def _is_bluff(word: WordScore) -> bool:
    """A slip, a broken rule and a real word that the group has banned are not bluffs."""
    if word.status is not Status.INVALID:
        return False
    verdict = word.verdict
    talked_down = word.ruling is Ruling.REJECT and verdict.accepted and not verdict.sure
    return talked_down or verdict.reason is Reason.NOT_FOUND
