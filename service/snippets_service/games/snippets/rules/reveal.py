"""The close of writing: computers' and paper pads, and the referee's verdicts as they come."""

import dataclasses

from msgspec.structs import replace

from snippets_service.errors import Code, RefusalError
from snippets_service.games.protocol import SeatKind, Step, Strength, Table
from snippets_service.games.snippets.commands import EndWriting, EnterPad
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.rules.bots import BotPads
from snippets_service.games.snippets.rules.clock import run_out
from snippets_service.games.snippets.rules.context import Context
from snippets_service.games.snippets.scoring.round import Pad
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Play, Review, Search, State
from snippets_validators.verdict import Check, Verdict

# A little longer than the referee takes to settle any search.
_PATIENCE_SECONDS = 35
_SHORTEST_WAIT = 0.5


@dataclasses.dataclass(frozen=True, slots=True)
class Verdicts:
    """A query for the referee's verdicts, with what the web has said so far."""

    words: tuple[str, ...]
    snippet: str

    def answer(self, lexicon: Lexicon) -> dict[str, Verdict]:
        return dict(zip(self.words, lexicon.search(self.words, self.snippet), strict=True))


def reveal(state: State, table: Table) -> State:
    play = replace(state.current, pads={**state.current.pads, **_bots_pads(state, table)})
    review = _judge_pads(play, Review({}, state.settings.house_rules), table)
    return replace(state, play=replace(play, review=review))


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
    state = state.with_pad(seat.id, Pad(seat.name, words, entered=True))
    if play.review is None:
        return Step(state)
    review = _judge_pads(state.current, play.review, context.table)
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
        definitions={word: asked for word, asked in review.definitions.items() if word in kept},
        matches=tuple(words for words in review.matches if kept.issuperset(words)),
    )


def _judge_pads(play: Play, review: Review, table: Table) -> Review:
    """The review with a verdict on each word of the pads, and on no other."""
    words = dict.fromkeys(word for pad in play.pads.values() for word in pad.words)
    kept = {word: verdict for word, verdict in review.verdicts.items() if word in words}
    query = Verdicts(tuple(word for word in words if word not in kept), play.card.snippet)
    return _ask(replace(review, verdicts=kept), query, table, began_at=table.now)


def ask_again(review: Review, snippet: str, table: Table) -> Review:
    search = review.search
    if search is None or table.now < search.ask_at:
        return review
    review = _ask(review, Verdicts(_pending(review), snippet), table, began_at=search.began_at)
    return stop_searching(review) if table.now >= search.began_at + _PATIENCE_SECONDS else review


def stop_searching(review: Review) -> Review:
    """No stored verdict may go on promising an answer."""
    given_up = {word: _unanswered(review.verdicts[word]) for word in _pending(review)}
    return replace(review, verdicts={**review.verdicts, **given_up}, search=None)


def _ask(review: Review, query: Verdicts, table: Table, *, began_at: float) -> Review:
    if query.words:
        review = replace(review, verdicts={**review.verdicts, **table.facts.get(query)})
    # Most answers come in the first seconds, so the waits lengthen.
    wait = max(_SHORTEST_WAIT, (table.now - began_at) / 4)
    return replace(review, search=Search(began_at, table.now + wait) if _pending(review) else None)


def _pending(review: Review) -> tuple[str, ...]:
    verdicts = review.verdicts.items()
    return tuple(word for word, verdict in verdicts if verdict.checks.get("web") is Check.PENDING)


def _unanswered(verdict: Verdict) -> Verdict:
    return dataclasses.replace(verdict, checks={**verdict.checks, "web": Check.UNAVAILABLE})
