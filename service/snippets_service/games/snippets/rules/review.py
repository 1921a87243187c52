"""What the group does in review: votes, the host's rulings, marks, matches and calls to define."""

from collections.abc import Mapping

from msgspec.structs import replace

from snippets_service.errors import Code, RefusalError, quote
from snippets_service.games.protocol import SeatKind, Step, Table
from snippets_service.games.snippets.commands import (
    AskDefinition,
    CallVote,
    Define,
    Mark,
    Match,
    Rule,
    Vote,
)
from snippets_service.games.snippets.rules.context import Context
from snippets_service.games.snippets.rules.standing import standing_of
from snippets_service.games.snippets.scoring.entries import readings_of
from snippets_service.games.snippets.scoring.round import Ruling
from snippets_service.games.snippets.spelling import Decision, spelling_of
from snippets_service.games.snippets.state import DefinitionCall, Play, Poll, Review, State


def call_vote(state: State, command: CallVote, context: Context) -> Step[State]:
    return _cast(state, command.word, {}, context.table)


def vote(state: State, command: Vote, context: Context) -> Step[State]:
    return _cast(state, command.word, {str(context.actor.seat): command.ruling}, context.table)


def _cast(state: State, text: str, ballots: Mapping[str, Ruling], table: Table) -> Step[State]:
    review, word = state.current.revealed, find_word(state.current, text)
    poll = review.polls.get(word) or Poll({}, table.now + state.settings.vote_seconds)
    polls = {**review.polls, word: replace(poll, ballots={**poll.ballots, **ballots})}
    undecided = with_decision(review.undecided, word, None)
    state = state.with_review(replace(review, polls=polls, undecided=undecided))
    return Step(state.with_review(close_due_polls(state.current, table)))


def rule(state: State, command: Rule, _: Context) -> Step[State]:
    review, word = state.current.revealed, find_word(state.current, command.word)
    if command.ruling:
        polls = with_decision(review.polls, word, None)
        review = replace(review, polls=polls, undecided=with_decision(review.undecided, word, None))
    ruled = with_decision(review.ruled, word, command.ruling)
    return Step(state.with_review(replace(review, ruled=ruled)))


def waiting_for(poll: Poll, table: Table) -> tuple[str, ...]:
    """Present or not: a phone that has dozed off is woken by the talk at the table."""
    people = (seat for seat in table.seats if seat.kind is SeatKind.PERSON)
    return tuple(seat.id for seat in people if seat.id not in poll.ballots)


def close_due_polls(play: Play, table: Table) -> Review:
    polls = play.revealed.polls.items()
    due = [w for w, poll in polls if poll.closes_at <= table.now or not waiting_for(poll, table)]
    return close_polls(play, due)


def close_polls(play: Play, words: list[str]) -> Review:
    review = play.revealed
    polls, voted, undecided = dict(review.polls), dict(review.voted), dict(review.undecided)
    for word in words:
        poll = polls.pop(word)
        decides = poll.majority and not set(poll.ballots) <= set(authors_of(play, word))
        (voted if decides else undecided)[word] = poll
    return replace(review, polls=polls, voted=voted, undecided=undecided)


def mark(state: State, command: Mark, _: Context) -> Step[State]:
    play = state.current
    if play.card.special is None:
        raise RefusalError(Code.WRONG_PHASE, "This card has no special bonus.")
    marks = with_decision(play.revealed.marks, find_word(play, command.word), command.fits)
    return Step(state.with_review(replace(play.revealed, marks=marks)))


def match(state: State, command: Match, context: Context) -> Step[State]:
    play = state.current
    word = find_word(play, command.word)
    matches = tuple(words for words in play.revealed.matches if word not in words)
    if command.matched:
        lookalikes = {
            spelling_of(lookalike)
            for player in standing_of(play, context.table).scores.players
            for score in player.words
            if spelling_of(score.word) == word
            for lookalike in score.lookalikes
        }
        if not lookalikes:
            message = f"No word on another pad looks like {quote(command.word)}."
            raise RefusalError(Code.INVALID_FIELD, message)
        earlier = (words for words in play.revealed.matches if word in words)
        matches += (tuple(sorted(lookalikes.union([word], *earlier))),)
    return Step(state.with_review(replace(play.revealed, matches=matches)))


def ask_definition(state: State, command: AskDefinition, context: Context) -> Step[State]:
    review, word = _defining(state), find_word(state.current, command.word)
    if word in review.definitions:
        return Step(state)
    calls = {**review.definitions, word: DefinitionCall(context.actor.seat)}
    return Step(state.with_review(replace(review, definitions=calls)))


def define(state: State, command: Define, context: Context) -> Step[State]:
    review, word = _defining(state), find_word(state.current, command.word)
    if not context.actor.host and context.actor.seat not in authors_of(state.current, word):
        raise RefusalError(Code.NOT_YOUR_MOVE, "Only its author or the host can define a word.")
    call = review.definitions.get(word)
    if call is None:
        message = f"Nobody has asked what {quote(command.word)} means."
        raise RefusalError(Code.WRONG_PHASE, message)
    if call.answer is not None:
        # The referee's definition is on show by now, so the first answer stands.
        return Step(state)
    # The latest answer goes last, where a page can find it.
    calls = with_decision(review.definitions, word, None)
    calls[word] = replace(call, answer=(command.text or "").strip())
    return Step(state.with_review(replace(review, definitions=calls)))


def _defining(state: State) -> Review:
    review = state.current.revealed
    if not review.house_rules.define_words:
        raise RefusalError(Code.WRONG_PHASE, "The house rule “define your words” is off.")
    return review


def find_word(play: Play, text: str) -> str:
    """The spelling under which the group's decisions on the word are kept."""
    spelling = spelling_of(text)
    if spelling in map(spelling_of, play.revealed.verdicts):
        return spelling
    for written, reading in readings_of(play.revealed.verdicts).items():
        if reading == spelling:
            return written
    raise RefusalError(Code.INVALID_FIELD, f"Nobody wrote {quote(text)} in this round.")


def authors_of(play: Play, spelling: str) -> tuple[str, ...]:
    pads = play.pads.items()
    return tuple(seat for seat, pad in pads if spelling in map(spelling_of, pad.words))


def with_decision(
    decisions: Mapping[str, Decision], word: str, decision: Decision | None
) -> dict[str, Decision]:
    """None withdraws the decision on the word."""
    if decision is None:
        return {other: kept for other, kept in decisions.items() if other != word}
    return {**decisions, word: decision}
