"""The close of writing, and pads that come on paper."""

from dataclasses import replace

from snippets_service.games.game import Fault, RefusalError, SeatKind, Step, Strength, Table
from snippets_service.games.snippets.commands import EndWriting, EnterPad
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.play.clock import run_out
from snippets_service.games.snippets.play.computers import computer_pad
from snippets_service.games.snippets.play.context import Context
from snippets_service.games.snippets.play.verdicts import judge_pads
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Review, Sheet, State


def reveal(state: State, table: Table, lexicon: Lexicon) -> State:
    play, house_rules = state.current, state.settings.house_rules
    seconds = play.clock.ends_at - play.clock.starts_at
    sheets = dict(play.sheets)
    for seat in table.seats:
        if seat.kind is SeatKind.BOT and seat.id in sheets:
            strength = seat.strength or Strength.MEDIUM
            words = computer_pad(strength, play.card, seconds, house_rules, lexicon, table.random)
            sheets[seat.id] = Sheet(seat.name, words)
    play = replace(play, sheets=sheets)
    review = judge_pads(play, Review({}, house_rules), lexicon, table.now)
    return replace(state, play=replace(play, review=review))


def end_writing(state: State, command: EndWriting, context: Context) -> Step[State]:
    if command.grace:
        return Step(state.with_clock(run_out(state.current.clock, context.table.now)))
    return Step(reveal(state, context.table, context.lexicon))


def enter_pad(state: State, command: EnterPad, context: Context) -> Step[State]:
    seat, play = context.seat_of(command.player_id), state.current
    if seat.kind is SeatKind.BOT:
        raise RefusalError(Fault.INVALID_FIELD, "A computer player writes its own pad.")
    if seat.kind is SeatKind.PERSON and play.review is None:
        message = "That player has a pad of their own. You can type one in after the reveal."
        raise RefusalError(Fault.WRONG_PHASE, message)
    words = tuple(word.strip() for word in command.words if spelling_of(word))
    state = state.with_sheet(seat.id, Sheet(seat.name, words, entered=True))
    if play.review is None:
        return Step(state)
    review = judge_pads(state.current, play.review, context.lexicon, context.table.now)
    return Step(state.with_review(_forget_lost_words(review)))


def _forget_lost_words(review: Review) -> Review:
    """Drops what was decided about words that are no longer on any pad."""
    kept = set(map(spelling_of, review.verdicts))
    return replace(
        review,
        polls={word: poll for word, poll in review.polls.items() if word in kept},
        voted={word: poll for word, poll in review.voted.items() if word in kept},
        ruled={word: ruling for word, ruling in review.ruled.items() if word in kept},
        marks={word: fits for word, fits in review.marks.items() if word in kept},
        questions={word: asked for word, asked in review.questions.items() if word in kept},
        matches=tuple(words for words in review.matches if kept.issuperset(words)),
    )
