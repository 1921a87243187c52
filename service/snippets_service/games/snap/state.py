"""A game of Snap as a room stores it. Times are Unix seconds, and a `player` is a seat's id."""

from dataclasses import dataclass
from enum import StrEnum

from snippets_service.games.protocol import LOBBY
from snippets_service.games.snap.cards import Card, Face
from snippets_service.games.snap.settings import SnapSettings

PLAYING = "playing"


class Ending(StrEnum):
    """Why the game ended."""

    ALL_CARDS = "all_cards"
    STALEMATE = "stalemate"
    TIME_CAP = "time_cap"
    HOST = "host"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Hand:
    """One player's cards: the pack from its top down, the pile from its bottom up.

    A player is `idle` from letting a turn run out until they next flip or call.
    """

    player: str
    pack: tuple[Card, ...] = ()
    pile: tuple[Card, ...] = ()
    out: bool = False
    idle: bool = False
    false_calls: int = 0
    snaps: int = 0
    best_ms: int | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.pack + self.pile


@dataclass(frozen=True, slots=True)
class Call:
    """A call and the reaction time that counts. It is `late` if the piles were already taken."""

    player: str
    reaction_ms: int
    late: bool = False


@dataclass(frozen=True, slots=True)
class TakenPile:
    """Whose pile it was, and the card that matched."""

    player: str
    top: Face


@dataclass(frozen=True, slots=True)
class WonSnap:
    """A true Snap. `calls` start with the winner's; `margin_ms` is the lead over the next."""

    flip: int
    winner: str
    cards: int
    piles: tuple[TakenPile, ...]
    calls: tuple[Call, ...]
    margin_ms: int | None


@dataclass(frozen=True, slots=True)
class Penalty:
    """A false call. `paid_to` is null if the caller had no card to pay."""

    flip: int
    player: str
    paid_to: str | None
    out: bool


@dataclass(frozen=True, slots=True)
class Turned:
    """The latest card, and what has come of it.

    `matching` is the players whose piles matched as it landed. `planned` is the calls that
    computer players are about to make. Calls are being gathered while `closes_at` is set.
    """

    turner: str
    previous_turner: str | None
    at: float
    matching: tuple[str, ...]
    planned: tuple[Call, ...] = ()
    calls: tuple[Call, ...] = ()
    closes_at: float | None = None

    def call_time(self, call: Call) -> float:
        return self.at + call.reaction_ms / 1000


@dataclass(frozen=True, slots=True)
class SnapState:
    """`turn` may flip from `ready_at`, and has the card turned for them at `due_at`.

    `deals` counts the room's earlier games, so that the first card goes round the table.
    """

    settings: SnapSettings
    deals: int = 0
    phase: str = LOBBY
    hands: tuple[Hand, ...] = ()
    turn: str | None = None
    flip: int = 0
    turned: Turned | None = None
    ready_at: float = 0
    due_at: float = 0
    ends_at: float = 0
    paused_at: float | None = None
    last_snap: WonSnap | None = None
    penalties: tuple[Penalty, ...] = ()
    ending: Ending | None = None
    winners: tuple[str, ...] = ()

    @property
    def closes_at(self) -> float | None:
        """When the calls now being gathered will be judged."""
        return self.turned.closes_at if self.turned else None

    def has_called(self, player: str | None) -> bool:
        """Whether this player has answered the latest card."""
        return self.turned is not None and any(c.player == player for c in self.turned.calls)
