"""The close of writing: computers' and paper pads, and changes to pads that have been shown."""

from collections.abc import Mapping

from msgspec.structs import replace

from snippets_service.errors import Code, RefusalError
from snippets_service.games.protocol import SeatKind, Step, Strength, Table
from snippets_service.games.snippets.commands import EndWriting, EnterPad
from snippets_service.games.snippets.rules.bots import BotPads
from snippets_service.games.snippets.rules.clock import run_out
from snippets_service.games.snippets.rules.context import Context
from snippets_service.games.snippets.rules.memory import with_standing_rulings
from snippets_service.games.snippets.rules.verdicts import judge_pads
from snippets_service.games.snippets.scoring.round import Pad
from snippets_service.games.snippets.scoring.standing_rulings import is_banned
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Review, State


def reveal(state: State, table: Table) -> State:
    bots = _bots_pads(state, table)
    play = replace(state.current, pads={**state.current.pads, **bots})
    review = judge_pads(play, Review({}, state.settings.house_rules), table)
    review = with_standing_rulings(review, state, table)
    if bots and review.standing:
        bots = {seat: _unbanned(pad, review) for seat, pad in bots.items()}
        play = replace(play, pads={**play.pads, **bots})
        review = judge_pads(play, review, table)
    return replace(state, play=replace(play, review=review))


def _unbanned(pad: Pad, review: Review) -> Pad:
    return replace(pad, words=tuple(w for w in pad.words if not is_banned(w, review.standing)))


def _bots_pads(state: State, table: Table) -> dict[str, Pad]:
    play, clock = state.current, state.current.clock
    bots = [seat for seat in table.seats if seat.kind is SeatKind.BOT and seat.id in play.pads]
    if not bots:
        return {}
    query = BotPads(
        strengths={seat.id: seat.strength or Strength.MEDIUM for seat in bots},
        card=play.card,
        seconds=clock.ends_at - clock.starts_at,
        house_rules=state.settings.house_rules,
        seed=f"{state.seed} {state.round} {clock.starts_at}",
        family=state.settings.family,
    )
    words = table.facts.get(query)
    return {seat.id: Pad(seat.name, words[seat.id]) for seat in bots}


def end_writing(state: State, command: EndWriting, context: Context) -> Step[State]:
    if command.grace:
        return Step(state.with_clock(run_out(state.current.clock, context.table.now)))
    return Step(reveal(state, context.table))


def enter_pad(state: State, command: EnterPad, context: Context) -> Step[State]:
    seat, play = context.seat_of(command.player_id), state.current
    if seat.kind is SeatKind.BOT:
        raise RefusalError(Code.INVALID_FIELD, "A computer player writes its own pad.")
    if seat.kind is SeatKind.PERSON and play.review is None:
        message = "That player has a pad of their own. You can type one in after the reveal."
        raise RefusalError(Code.WRONG_PHASE, message)
    words = tuple(word.strip() for word in command.words if spelling_of(word))
    pad = Pad(seat.name, words, entered=True)
    if play.review is None:
        return Step(state.with_pad(seat.id, pad))
    return Step(with_revealed_pads(state, {seat.id: pad}, context.table))


def with_revealed_pads(state: State, pads: Mapping[str, Pad], table: Table) -> State:
    play = replace(state.current, pads={**state.current.pads, **pads})
    review = _forget_lost_words(judge_pads(play, play.revealed, table))
    review = with_standing_rulings(review, state, table)
    return replace(state, play=replace(play, review=review))


def _forget_lost_words(review: Review) -> Review:
    """Drops what was decided about words that are no longer on any pad."""
    kept = set(map(spelling_of, review.verdicts))
    return replace(
        review,
        polls={word: poll for word, poll in review.polls.items() if word in kept},
        voted={word: poll for word, poll in review.voted.items() if word in kept},
        undecided={word: poll for word, poll in review.undecided.items() if word in kept},
        ruled={word: ruling for word, ruling in review.ruled.items() if word in kept},
        marks={word: fits for word, fits in review.marks.items() if word in kept},
        definitions={word: asked for word, asked in review.definitions.items() if word in kept},
        matches=tuple(words for words in review.matches if kept.issuperset(words)),
    )
