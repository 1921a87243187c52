"""What happens by itself, as time passes and as players come, go and change their names."""

from collections.abc import Mapping
from dataclasses import replace

from snippets_service.games.protocol import Table
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.rules.clock import is_due, next_stroke
from snippets_service.games.snippets.rules.reveal import ask_again, reveal
from snippets_service.games.snippets.rules.review import close_due_polls
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Phase, Sheet, State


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


def reseat(state: State, table: Table) -> State:
    phase, names = state.phase, {seat.id: seat.name for seat in table.seats}
    if phase is not Phase.FINISHED:
        state = replace(state, cards={seat: n for seat, n in state.cards.items() if seat in names})
    play = state.play
    if play is None:
        return state

    sheets = play.sheets
    if phase is Phase.COUNTDOWN:
        sheets = {seat: sheets.get(seat) or Sheet(name) for seat, name in names.items()}
    elif phase is Phase.WRITING:
        sheets = {seat: sheets[seat] for seat in names if seat in sheets}
    elif phase is Phase.REVIEW:
        # A pad that has been read out stays, and still crosses out its matches.
        departed = tuple(seat for seat in sheets if seat not in names)
        play = replace(play, review=replace(play.revealed, departed=departed))
    return replace(state, play=replace(play, sheets=_renamed(sheets, names)))


def _renamed(sheets: Mapping[str, Sheet], names: Mapping[str, str]) -> dict[str, Sheet]:
    """Scores tell players apart by name, so one who has left gives way to a namesake."""
    taken = set(map(spelling_of, names.values()))
    renamed = {}
    for seat, sheet in sheets.items():
        name = names.get(seat, sheet.name)
        while seat not in names and spelling_of(name) in taken:
            name += " (left)"
        taken.add(spelling_of(name))
        renamed[seat] = replace(sheet, name=name)
    return renamed
