"""Players whose seats have gone in mid-game."""

from dataclasses import replace

from snippets_service.games.game import Table
from snippets_service.games.snap.ending import finish
from snippets_service.games.snap.hands import put_out, with_hand
from snippets_service.games.snap.state import Ending, SnapState, Turned
from snippets_service.games.snap.turns import play_on


def drop_leavers(state: SnapState, table: Table) -> SnapState:
    """A player who leaves is out, and any call of theirs is forgotten."""
    seated = {seat.id for seat in table.seats}
    leavers = [hand for hand in state.hands if not hand.out and hand.player not in seated]
    if not leavers:
        return state
    if len(leavers) == sum(not hand.out for hand in state.hands):
        return replace(finish(state, Ending.ABANDONED), winners=())
    hands = state.hands
    # All are marked first, so that none is dealt another's cards.
    for hand in leavers:
        hands = with_hand(hands, replace(hand, out=True))
    for hand in leavers:
        hands = put_out(hands, hand.player)
    turned = state.turned and _among(state.turned, seated)
    return play_on(replace(state, hands=hands, turned=turned), table)


def _among(turned: Turned, seated: set[str]) -> Turned:
    calls = tuple(call for call in turned.calls if call.player in seated)
    return replace(
        turned,
        calls=calls,
        planned=tuple(plan for plan in turned.planned if plan.player in seated),
        closes_at=turned.closes_at if calls else None,
    )
