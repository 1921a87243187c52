"""Keeping a game in step with the seats, as players come and go."""

from dataclasses import replace

from snippets_service.games.game import Table
from snippets_service.games.snippets.state import Phase, Sheet, State


def reseat(state: State, table: Table) -> State:
    phase = state.phase
    if phase is Phase.FINISHED:
        return state
    names = {seat.id: seat.name for seat in table.seats}
    state = replace(state, cards={seat: n for seat, n in state.cards.items() if seat in names})
    if phase is Phase.REVIEW:
        # A pad that has been read out still crosses out its matches.
        departed = tuple(seat for seat in state.current.sheets if seat not in names)
        return state.with_review(replace(state.current.revealed, departed=departed))
    if phase in (Phase.COUNTDOWN, Phase.WRITING):
        sheets = state.current.sheets
        seated = {
            seat: replace(sheets.get(seat) or Sheet(name), name=name)
            for seat, name in names.items()
            if seat in sheets or phase is Phase.COUNTDOWN
        }
        return replace(state, play=replace(state.current, sheets=seated))
    return state
