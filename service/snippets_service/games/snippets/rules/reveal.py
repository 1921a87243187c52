"""The close of writing: computers' and paper pads, and the referee's verdicts as they come."""

from collections.abc import Sequence
from dataclasses import replace

from snippets_service.games.protocol import Fault, RefusalError, SeatKind, Step, Strength, Table
from snippets_service.games.snippets.commands import EndWriting, EnterPad
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.rules.bots import computer_pad
from snippets_service.games.snippets.rules.clock import run_out
from snippets_service.games.snippets.rules.context import Context
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Play, Review, Search, Sheet, State
from snippets_validators.verdict import Check, Verdict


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


# A little longer than the referee takes to settle any search.
_PATIENCE_SECONDS = 35
_SHORTEST_WAIT = 0.5


def judge_pads(play: Play, review: Review, lexicon: Lexicon, now: float) -> Review:
    """The review with a verdict on each word of the pads, and on no other."""
    words = dict.fromkeys(word for sheet in play.sheets.values() for word in sheet.words)
    kept = {word: verdict for word, verdict in review.verdicts.items() if word in words}
    new = [word for word in words if word not in kept]
    return _ask(replace(review, verdicts=kept), new, play.card.snippet, lexicon, now, began_at=now)


def ask_again(review: Review, snippet: str, lexicon: Lexicon, now: float) -> Review:
    search = review.search
    if search is None or now < search.ask_at:
        return review
    review = _ask(review, _pending(review), snippet, lexicon, now, began_at=search.began_at)
    return stop_searching(review) if now >= search.began_at + _PATIENCE_SECONDS else review


def stop_searching(review: Review) -> Review:
    """No stored verdict may go on promising an answer."""
    given_up = {word: _unanswered(review.verdicts[word]) for word in _pending(review)}
    return replace(review, verdicts={**review.verdicts, **given_up}, search=None)


def _ask(
    review: Review,
    words: Sequence[str],
    snippet: str,
    lexicon: Lexicon,
    now: float,
    *,
    began_at: float,
) -> Review:
    if words:
        answers = dict(zip(words, lexicon.search(words, snippet), strict=True))
        review = replace(review, verdicts={**review.verdicts, **answers})
    # Most answers come in the first seconds, so the waits lengthen.
    wait = max(_SHORTEST_WAIT, (now - began_at) / 4)
    return replace(review, search=Search(began_at, now + wait) if _pending(review) else None)


def _pending(review: Review) -> list[str]:
    verdicts = review.verdicts.items()
    return [word for word, verdict in verdicts if verdict.checks.get("web") is Check.PENDING]


def _unanswered(verdict: Verdict) -> Verdict:
    return replace(verdict, checks={**verdict.checks, "web": Check.UNAVAILABLE})
