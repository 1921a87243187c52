"""Starting a round, awarding its card, and taking that back."""

from collections import Counter
from dataclasses import replace

from snippets_service.games.protocol import Fault, RefusalError, Step
from snippets_service.games.snippets.commands import (
    AwardCard,
    FinishRound,
    ReopenRound,
    StartRound,
    VoidRound,
)
from snippets_service.games.snippets.decks.card import Difficulty
from snippets_service.games.snippets.decks.draw import deck_card, physical_card
from snippets_service.games.snippets.rules.clock import start_clock
from snippets_service.games.snippets.rules.context import Context, check_round
from snippets_service.games.snippets.rules.missed_words import find_missed
from snippets_service.games.snippets.rules.reveal import reveal, stop_searching
from snippets_service.games.snippets.rules.review import close_polls
from snippets_service.games.snippets.rules.standing import standing_of
from snippets_service.games.snippets.rules.timeline import reseat
from snippets_service.games.snippets.state import Phase, Play, Result, Sheet, State
from snippets_service.games.snippets.views.recap import Outcome, record_key, record_of

MAX_ROUNDS = 200


def start_round(state: State, command: StartRound, context: Context) -> Step[State]:
    table = context.table
    if not table.seats:
        raise RefusalError(Fault.WRONG_PHASE, "Nobody has joined yet.")
    state = _next_round(state)
    if command.snippet is not None:
        card = physical_card(command.snippet, command.difficulty, command.special)
    elif command.special is not None:
        raise RefusalError(Fault.INVALID_FIELD, "A special bonus needs its card's snippet.")
    else:
        deck = command.difficulty or Difficulty.EASY
        drawn = state.drawn.get(deck, 0)
        card = deck_card(deck, state.seed, drawn, context.lexicon)
        state = replace(state, drawn={**state.drawn, deck: drawn + 1})
    sheets = {seat.id: Sheet(seat.name) for seat in table.seats}
    return Step(replace(state, play=Play(card, sheets, start_clock(state.settings, table.now))))


def finish_round(state: State, command: FinishRound, context: Context) -> Step[State]:
    closed = _close_review(state)
    standing = standing_of(closed.current)
    winners = standing.leaders
    seen = command.winners
    if seen is not None and set(seen) not in (set(winners), set(standing.scores.winners)):
        if standing_of(state.current).leaders != winners:
            message = "An open vote would change who wins. Wait for it, or rule on its word."
        else:
            message = "The winners have changed. Look at the scores again."
        raise RefusalError(Fault.OUTDATED, message)
    return _award(closed, winners, Outcome.SCORED, context)


def award_card(state: State, command: AwardCard, context: Context) -> Step[State]:
    named = {context.seat_of(player_id).id for player_id in command.winners}
    winners = tuple(seat.id for seat in context.table.seats if seat.id in named)
    if state.phase in (Phase.COUNTDOWN, Phase.WRITING):
        state = reveal(state, context.table, context.lexicon)
    state = _close_review(state) if state.phase is Phase.REVIEW else _next_round(state)
    check_round(command.round, state.round)
    return _award(state, winners, Outcome.AWARDED, context)


def reopen_round(state: State, _: ReopenRound, context: Context) -> Step[State]:
    if state.play is None:
        raise RefusalError(Fault.WRONG_PHASE, "The last round has no review to return to.")
    state = reseat(_take_back(state), context.table)
    review = replace(state.current.revealed, house_rules=state.settings.house_rules)
    return Step(state.with_review(review), {record_key(state.round): None})


def void_round(state: State, _: VoidRound, context: Context) -> Step[State]:
    if state.play is None and state.result is None:
        raise RefusalError(Fault.WRONG_PHASE, "There is no round to void.")
    state = _take_back(state)
    record = record_of(state, Outcome.VOIDED, context.table.seats)
    return Step(reseat(replace(state, play=None), context.table), {record_key(state.round): record})


def _next_round(state: State) -> State:
    if state.round >= MAX_ROUNDS:
        message = f"A game has at most {MAX_ROUNDS} rounds. Start a new one."
        raise RefusalError(Fault.LIMIT_EXCEEDED, message)
    return replace(state, round=state.round + 1, play=None, result=None)


def _close_review(state: State) -> State:
    play = state.current
    if not (play.revealed.polls or play.revealed.search):
        return state
    return state.with_review(stop_searching(close_polls(play, list(play.revealed.polls))))


def _award(
    state: State, winners: tuple[str, ...], outcome: Outcome, context: Context
) -> Step[State]:
    missed = find_missed(state.play, context.lexicon) if state.play else None
    state = replace(
        state,
        result=Result(winners, missed),
        rounds_finished=state.rounds_finished + 1,
        cards=dict(Counter(state.cards) + Counter(winners)),
    )
    return Step(state, {record_key(state.round): record_of(state, outcome, context.table.seats)})


def _take_back(state: State) -> State:
    if state.result is None:
        return state
    cards = dict(Counter(state.cards) - Counter(state.result.winners))
    return replace(state, result=None, rounds_finished=state.rounds_finished - 1, cards=cards)
