"""What happens by itself, as time passes."""

from dataclasses import replace

from snippets_service.games.game import Table
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.play.clock import is_due, next_stroke
from snippets_service.games.snippets.play.reveal import reveal
from snippets_service.games.snippets.play.seating import reseat
from snippets_service.games.snippets.play.verdicts import ask_again
from snippets_service.games.snippets.play.voting import close_due_polls
from snippets_service.games.snippets.state import Phase, State


def next_deadline(state: State) -> float | None:
    match state.phase:
        case Phase.COUNTDOWN | Phase.WRITING:
            return next_stroke(state.current.clock)
        case Phase.REVIEW:
            review = state.current.revealed
            times = [poll.closes_at for poll in review.polls.values()]
            return min([*times, review.search.ask_at] if review.search else times, default=None)
        case _:
            return None


def catch_up(state: State, table: Table, lexicon: Lexicon) -> State:
    state = reseat(state, table)
    if state.phase is Phase.COUNTDOWN and is_due(state.current.clock, table.now):
        state = state.with_clock(replace(state.current.clock, started=True))
    if state.phase is Phase.WRITING and is_due(state.current.clock, table.now):
        state = reveal(state, table, lexicon)
    if state.phase is Phase.REVIEW:
        review = close_due_polls(state.current, table)
        review = ask_again(review, state.current.card.snippet, lexicon, table.now)
        state = state.with_review(review)
    return state
