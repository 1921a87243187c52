"""When a game is over, and who has won it."""

from dataclasses import replace

from snippets_service.games.game import FINISHED
from snippets_service.games.snap.hands import share_a_rank
from snippets_service.games.snap.state import Ending, SnapState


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
