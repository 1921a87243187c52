"""Votes, and the host's entries that outrank them."""

from dataclasses import replace

from snippets_service.games.game import SeatKind, Step, Table
from snippets_service.games.snippets.commands import Rule, Vote
from snippets_service.games.snippets.play.context import Context
from snippets_service.games.snippets.play.words import authors_of, find_word, with_decision
from snippets_service.games.snippets.state import Play, Poll, Review, State

VOTE_SECONDS = 20


def vote(state: State, command: Vote, context: Context) -> Step[State]:
    play, table = state.current, context.table
    review, word = play.revealed, find_word(play, command.word)
    poll = review.polls.get(word) or Poll({}, table.now + VOTE_SECONDS)
    poll = replace(poll, ballots={**poll.ballots, str(context.actor.seat): command.ruling})
    state = state.with_review(replace(review, polls={**review.polls, word: poll}))
    return Step(state.with_review(close_due_polls(state.current, table)))


def rule(state: State, command: Rule, _: Context) -> Step[State]:
    review, word = state.current.revealed, find_word(state.current, command.word)
    polls = with_decision(review.polls, word, None) if command.ruling else review.polls
    ruled = with_decision(review.ruled, word, command.ruling)
    return Step(state.with_review(replace(review, polls=polls, ruled=ruled)))


def waiting_for(poll: Poll, table: Table) -> tuple[str, ...]:
    people = (seat for seat in table.seats if seat.kind is SeatKind.PERSON and seat.present)
    return tuple(seat.id for seat in people if seat.id not in poll.ballots)


def close_due_polls(play: Play, table: Table) -> Review:
    polls = play.revealed.polls.items()
    due = [w for w, poll in polls if poll.closes_at <= table.now or not waiting_for(poll, table)]
    return close_polls(play, due)


def close_polls(play: Play, words: list[str]) -> Review:
    review = play.revealed
    polls, voted = dict(review.polls), dict(review.voted)
    for word in words:
        poll = polls.pop(word)
        if poll.majority and not set(poll.ballots) <= set(authors_of(play, word)):
            voted[word] = poll
    return replace(review, polls=polls, voted=voted)
