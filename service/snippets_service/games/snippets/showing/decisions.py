"""The group's votes, rulings and calls to define, as everyone sees them."""

from snippets_service.games.game import Table
from snippets_service.games.snippets.play.standing import rulings_in_force
from snippets_service.games.snippets.play.voting import waiting_for
from snippets_service.games.snippets.play.words import authors_of
from snippets_service.games.snippets.scoring.round import Ruling
from snippets_service.games.snippets.showing.fields import Decider, Definition, OpenVote, RulingMade
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Play, Review
from snippets_validators.verdict import Verdict


def open_votes(play: Play, table: Table) -> tuple[OpenVote, ...]:
    if not play.revealed.polls:
        return ()
    verdicts = _verdicts_by_spelling(play.revealed)
    return tuple(
        OpenVote(
            word=verdicts[word].word,
            authors=authors_of(play, word),
            accept=poll.voters(Ruling.ACCEPT),
            reject=poll.voters(Ruling.REJECT),
            waiting_for=waiting_for(poll, table),
            seconds_left=round(max(0, poll.closes_at - table.now), 2),
        )
        for word, poll in play.revealed.polls.items()
    )


def rulings_made(review: Review) -> tuple[RulingMade, ...]:
    verdicts = _verdicts_by_spelling(review)

    def count(word: str, ruling: Ruling) -> int:
        return len(review.voted[word].voters(ruling)) if word in review.voted else 0

    return tuple(
        RulingMade(
            word=verdicts[word].word,
            ruling=ruling,
            by=Decider.HOST if word in review.ruled else Decider.VOTE,
            votes_to_accept=count(word, Ruling.ACCEPT),
            votes_to_reject=count(word, Ruling.REJECT),
        )
        for word, ruling in rulings_in_force(review).items()
    )


def definitions(play: Play) -> tuple[Definition, ...]:
    verdicts = _verdicts_by_spelling(play.revealed)
    return tuple(
        Definition(
            word=verdicts[word].word,
            authors=authors_of(play, word),
            asked_by=question.asked_by,
            answered=question.answer is not None,
            text=question.answer or "",
            evidence=() if question.answer is None else verdicts[word].evidence,
        )
        for word, question in play.revealed.questions.items()
    )


def _verdicts_by_spelling(review: Review) -> dict[str, Verdict]:
    """Of several ways to write a word, the first on the pads stands for all."""
    return {spelling_of(word): review.verdicts[word] for word in reversed(list(review.verdicts))}
