"""The deal, whose turn it is, turning a card, and the end of the game."""

from dataclasses import replace

from snippets_service.errors import Code, RefusalError
from snippets_service.games.protocol import FINISHED, Seat, SeatKind, Table
from snippets_service.games.snap import bots
from snippets_service.games.snap.hands import (
    after,
    deal,
    hand_of,
    matching,
    share_a_rank,
    turn_card,
    with_hand,
)
from snippets_service.games.snap.state import PLAYING, Ending, Hand, SnapState, Turned

MIN_PLAYERS = 3
MAX_PLAYERS = 8
SEAT_KINDS = frozenset({SeatKind.PERSON, SeatKind.BOT})

_AWAY_SECONDS = 1.5
# A computer player leaves people a moment to read who won or paid before it plays on.
_BOT_COURTESY_SECONDS = 1.0


def start(state: SnapState, table: Table) -> SnapState:
    players = [seat.id for seat in table.seats if seat.kind in SEAT_KINDS]
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        cure = "Add a computer player" if len(players) < MIN_PLAYERS else "Remove a player"
        raise RefusalError(
            Code.WRONG_PHASE,
            f"Snap needs {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(players)}. {cure}.",
        )
    first = state.deals % len(players)
    dealt = replace(
        state,
        phase=PLAYING,
        hands=deal(players, first, table.random),
        turn=players[first],
        ends_at=table.now + state.settings.time_cap_seconds,
    )
    return _wait_for_turn(dealt, table, table.now, _BOT_COURTESY_SECONDS)


def flip(state: SnapState, player: str, table: Table) -> SnapState:
    """A player's own flip."""
    if state.closes_at is not None:
        raise RefusalError(Code.TOO_SOON, "Someone has called Snap. Wait to see who was first.")
    if player != state.turn:
        name = _seat_in_turn(state, table).name
        raise RefusalError(Code.NOT_YOUR_MOVE, f"It is {name}’s turn to flip.")
    if table.now < state.ready_at:
        raise RefusalError(Code.TOO_SOON, "Give everyone a moment to look, then flip again.")
    return _turn_up(state, replace(hand_of(state.hands, player), idle=False), table)


def flip_unasked(state: SnapState, table: Table) -> SnapState:
    """The flip of a computer player, or of a person whose time has run out."""
    seat = _seat_in_turn(state, table)
    hand = hand_of(state.hands, seat.id)
    return _turn_up(state, hand if seat.kind is SeatKind.BOT else replace(hand, idle=True), table)


def play_on(state: SnapState, table: Table) -> SnapState:
    """After play was broken off or cards changed hands: the end, or a moment and the next turn."""
    if ending := natural_ending(state):
        return finish(state, ending)
    in_turn = hand_of(state.hands, state.turn or "")
    if not in_turn.cards:
        state = replace(state, turn=_next_turn(state.hands, in_turn.player))
    return _wait_for_turn(state, table, table.now + _gap(state), _BOT_COURTESY_SECONDS)


def follow_presence(state: SnapState, table: Table) -> SnapState:
    """Shorten the wait for someone who has gone, and restore it for someone who is back."""
    seat = _seat_in_turn(state, table)
    if seat.kind is SeatKind.BOT:
        return state
    due_at = state.ready_at + _patience(state, seat)
    return state if due_at == state.due_at else replace(state, due_at=due_at)


def _turn_up(state: SnapState, hand: Hand, table: Table) -> SnapState:
    hands = with_hand(state.hands, turn_card(hand, table.random))
    alike = matching(hands, hand.player)
    turned = Turned(
        turner=hand.player,
        previous_turner=state.turned.turner if state.turned else None,
        at=table.now,
        matching=alike,
        planned=bots.plan_calls(hands, bool(alike), table),
    )
    state = replace(
        state, hands=hands, turned=turned, flip=state.flip + 1, turn=_next_turn(hands, hand.player)
    )
    return _wait_for_turn(state, table, table.now + _gap(state))


def _wait_for_turn(
    state: SnapState, table: Table, ready_at: float, courtesy: float = 0
) -> SnapState:
    seat = _seat_in_turn(state, table)
    if seat.kind is not SeatKind.BOT:
        return replace(state, ready_at=ready_at, due_at=ready_at + _patience(state, seat))
    due_at = ready_at + courtesy + bots.seconds_to_flip(seat, table.random)
    if turned := state.turned:
        # One that has seen a match does not cover it with its own next card.
        own = (turned.call_time(call) for call in turned.planned if call.player == seat.id)
        due_at = max(due_at, next(own, 0))
    return replace(state, ready_at=ready_at, due_at=due_at)


def _patience(state: SnapState, seat: Seat) -> float:
    attentive = seat.present and not hand_of(state.hands, seat.id).idle
    return state.settings.turn_seconds if attentive else _AWAY_SECONDS


def _next_turn(hands: tuple[Hand, ...], player: str) -> str:
    return next(hand.player for hand in after(hands, player) if hand.pack or hand.pile)


def _seat_in_turn(state: SnapState, table: Table) -> Seat:
    return next(seat for seat in table.seats if seat.id == state.turn)


def _gap(state: SnapState) -> float:
    return state.settings.flip_gap_ms / 1000


def finish(state: SnapState, ending: Ending) -> SnapState:
    """Most cards wins, and a tie is shared."""
    most = max(len(hand.cards) for hand in state.hands)
    return replace(
        state,
        phase=FINISHED,
        turn=None,
        turned=state.turned and replace(state.turned, planned=(), closes_at=None),
        paused_at=None,
        ending=ending,
        winners=tuple(hand.player for hand in state.hands if len(hand.cards) == most),
    )


def natural_ending(state: SnapState) -> Ending | None:
    """Why the cards as they lie end the game, if they do."""
    if sum(bool(hand.cards) for hand in state.hands) == 1:
        return Ending.ALL_CARDS
    return None if share_a_rank(state.hands) else Ending.STALEMATE
