"""What the group does in review without a vote: marks, matches and calls to define a word."""

from dataclasses import replace

from snippets_service.errors import quote
from snippets_service.games.game import Fault, RefusalError, Step
from snippets_service.games.snippets.commands import AskDefinition, Define, Mark, Match
from snippets_service.games.snippets.play.context import Context
from snippets_service.games.snippets.play.standing import standing_of
from snippets_service.games.snippets.play.words import authors_of, find_word, with_decision
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Question, Review, State


def mark(state: State, command: Mark, _: Context) -> Step[State]:
    play = state.current
    if play.card.special is None:
        raise RefusalError(Fault.WRONG_PHASE, "This card has no special bonus.")
    marks = with_decision(play.revealed.marks, find_word(play, command.word), command.fits)
    return Step(state.with_review(replace(play.revealed, marks=marks)))


def match(state: State, command: Match, _: Context) -> Step[State]:
    play = state.current
    word = find_word(play, command.word)
    matches = tuple(words for words in play.revealed.matches if word not in words)
    if command.matched:
        lookalikes = {
            spelling_of(lookalike)
            for player in standing_of(play).scores.players
            for score in player.words
            if spelling_of(score.word) == word
            for lookalike in score.lookalikes
        }
        if not lookalikes:
            message = f"No word on another pad looks like {quote(command.word)}."
            raise RefusalError(Fault.INVALID_FIELD, message)
        earlier = (words for words in play.revealed.matches if word in words)
        matches += (tuple(sorted(lookalikes.union([word], *earlier))),)
    return Step(state.with_review(replace(play.revealed, matches=matches)))


def ask_definition(state: State, command: AskDefinition, context: Context) -> Step[State]:
    review, word = _defining(state), find_word(state.current, command.word)
    if word in review.questions:
        return Step(state)
    questions = {**review.questions, word: Question(context.actor.seat)}
    return Step(state.with_review(replace(review, questions=questions)))


def define(state: State, command: Define, context: Context) -> Step[State]:
    review, word = _defining(state), find_word(state.current, command.word)
    if not context.actor.host and context.actor.seat not in authors_of(state.current, word):
        raise RefusalError(Fault.NOT_YOUR_MOVE, "Only its author or the host can define a word.")
    question = review.questions.get(word)
    if question is None:
        message = f"Nobody has asked what {quote(command.word)} means."
        raise RefusalError(Fault.WRONG_PHASE, message)
    if question.answer is not None:
        # The referee's definition is on show by now, so the first answer stands.
        return Step(state)
    questions = {**review.questions, word: replace(question, answer=(command.text or "").strip())}
    return Step(state.with_review(replace(review, questions=questions)))


def _defining(state: State) -> Review:
    review = state.current.revealed
    if not review.house_rules.define_words:
        raise RefusalError(Fault.WRONG_PHASE, "The house rule “define your words” is off.")
    return review
