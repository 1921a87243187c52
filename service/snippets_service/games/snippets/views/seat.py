"""What one seat sees. Before the reveal that is the card, the clock and its own pad."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from snippets_service.games.protocol import Actor, Seat, SeatKind, Table, View
from snippets_service.games.remembering import remembered
from snippets_service.games.snippets.rules.clock import seconds_until
from snippets_service.games.snippets.rules.standing import standing_of, without_questions
from snippets_service.games.snippets.state import Phase, Play, State
from snippets_service.games.snippets.views.bonuses import explain_bonuses
from snippets_service.games.snippets.views.fields import SnippetsPlayer, SnippetsView, SnippetsYou
from snippets_service.games.snippets.views.review import (
    definitions,
    open_votes,
    rulings_made,
    without_meanings,
    words_to_review,
)

# Most seats look alike, and finding one is quicker than making it.
_known_player = lru_cache(256)(SnippetsPlayer)


@dataclass(frozen=True, slots=True)
class _Shown:
    shared: SnippetsView
    dropped: Mapping[str, str] = field(default_factory=dict)


def view_of(state: State, actor: Actor, table: Table) -> View:
    play, phase = state.play, state.phase
    shown = _show(state, table)
    sheet = play.sheets.get(actor.seat) if play and actor.seat else None
    playing = sheet is not None or (play is None and actor.seat is not None)
    champions = state.champions if phase is Phase.FINISHED else ()
    return View(
        phase=phase.value,
        winners=tuple(seat.id for seat in table.seats if seat.id in champions),
        shared=shown.shared,
        you=SnippetsYou(sheet.words if sheet else (), playing),
        players={seat.id: _player(seat, state, shown) for seat in table.seats},
    )


def _show(state: State, table: Table) -> _Shown:
    play = state.play
    if play is None:
        winners = state.result.winners if state.result else ()
        return _Shown(SnippetsView(state.round, round_winners=winners))
    if play.review is None:
        return _Shown(_while_timed(state.round, play, table.now))
    shown, votes = _once_revealed(state), open_votes(play, table)
    return replace(shown, shared=replace(shown.shared, votes=votes)) if votes else shown


def _while_timed(number: int, play: Play, now: float) -> SnippetsView:
    clock = play.clock
    left = min(seconds_until(clock.ends_at, clock, now), clock.ends_at - clock.starts_at)
    return SnippetsView(
        round=number,
        card=play.card,
        starts_in=None if clock.started else round(seconds_until(clock.starts_at, clock, now), 2),
        seconds_left=round(left, 2),
        paused=clock.paused_at is not None,
    )


@remembered
def _once_revealed(state: State) -> _Shown:
    play, result = state.current, state.result
    review, standing = play.revealed, standing_of(play)
    standing = without_questions(standing) if result else without_meanings(standing, review)
    shared = SnippetsView(
        round=state.round,
        card=play.card,
        scores=standing.scores,
        review=() if result else words_to_review(standing, review),
        bonuses=explain_bonuses(play.card, standing.by_seat),
        rulings=rulings_made(review),
        marks=review.marks,
        matches=review.matches,
        definitions=definitions(play),
        searching=review.search is not None,
        round_winners=result.winners if result else standing.leaders,
        missed=result.missed if result else None,
    )
    return _Shown(shared, standing.dropped)


def _player(seat: Seat, state: State, shown: _Shown) -> SnippetsPlayer:
    play = state.play
    sheet = play.sheets.get(seat.id) if play else None
    awaited = play is not None and state.result is None and not (sheet and sheet.entered)
    playing, needs_pad = play is None or sheet is not None, awaited and seat.kind is SeatKind.PAPER
    return _known_player(
        state.cards.get(seat.id, 0), playing, needs_pad, shown.dropped.get(seat.id)
    )
