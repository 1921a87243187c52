"""What everyone sees. A face-down card is only ever counted."""

from dataclasses import dataclass
from math import ceil

from snippets_service.games.protocol import LOBBY, Actor, SeatKind, Table, View
from snippets_service.games.snap.cards import FACES, Face
from snippets_service.games.snap.hands import find
from snippets_service.games.snap.state import PLAYING, Ending, Hand, Penalty, SnapState, WonSnap


@dataclass(frozen=True, slots=True)
class SnapView:
    """`turn` is null while calls are gathered, and `turner` turned card number `flip`.

    The next card may be turned in `flip_in_ms`, and is turned for a person in `auto_flip_in_ms`.
    `penalties` are those of the last card that drew a false call.
    """

    turn: str | None
    flip: int
    turner: str | None
    flip_in_ms: int | None
    auto_flip_in_ms: int | None
    seconds_left: float | None
    paused: bool
    last_snap: WonSnap | None
    penalties: tuple[Penalty, ...]
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class YourSnapView:
    """`called` says that you have answered the latest card."""

    called: bool


@dataclass(frozen=True, slots=True)
class SnapPlayerView:
    """`pack` and `pile` are counts. Someone who joined after the deal is `out`, not `dealt_in`.

    `snaps` counts the calls won, and `best_ms` is the quickest of them.
    """

    pack: int
    pile: int
    top: Face | None
    out: bool
    dealt_in: bool
    last_chance: bool
    idle: bool
    false_calls: int
    snaps: int
    best_ms: int | None


def view(state: SnapState, actor: Actor, table: Table) -> View:
    return View(
        phase=state.phase,
        winners=state.winners,
        shared=_shared(state, table),
        you=YourSnapView(called=state.has_called(actor.seat)),
        players={seat.id: _player(state, seat.id) for seat in table.seats},
    )


def _shared(state: SnapState, table: Table) -> SnapView:
    playing, paused = state.phase == PLAYING, state.paused_at is not None
    turn = state.turn if state.closes_at is None else None
    waiting = turn is not None and not paused
    # A computer player's moment would give away whether it is about to call.
    for_person = any(seat.id == turn and seat.kind is not SeatKind.BOT for seat in table.seats)
    clock = table.now if state.paused_at is None else state.paused_at
    return SnapView(
        turn=turn,
        flip=state.flip,
        turner=state.turned.turner if state.turned else None,
        flip_in_ms=_ms_until(state.ready_at, table) if waiting else None,
        auto_flip_in_ms=_ms_until(state.due_at, table) if waiting and for_person else None,
        seconds_left=round(max(0.0, state.ends_at - clock), 3) if playing else None,
        paused=paused,
        last_snap=state.last_snap,
        penalties=state.penalties,
        ending=state.ending,
    )


def _player(state: SnapState, player: str) -> SnapPlayerView:
    dealt = find(state.hands, player)
    hand = dealt or Hand(player, out=state.phase != LOBBY)
    return SnapPlayerView(
        pack=len(hand.pack),
        pile=len(hand.pile),
        top=FACES[hand.pile[-1]] if hand.pile else None,
        out=hand.out,
        dealt_in=dealt is not None,
        last_chance=state.phase == PLAYING and not hand.out and not hand.cards,
        idle=hand.idle,
        false_calls=hand.false_calls,
        snaps=hand.snaps,
        best_ms=hand.best_ms,
    )


def _ms_until(moment: float, table: Table) -> int:
    # Rounded to the microsecond first, as Unix times carry float noise below that.
    return max(0, ceil(round((moment - table.now) * 1000, 3)))
