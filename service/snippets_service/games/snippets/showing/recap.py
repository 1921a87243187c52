"""The record of each round, and the recap of a game that is made from them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from snippets_service.games.game import Seat
from snippets_service.games.snippets.cards.card import Card
from snippets_service.games.snippets.play.standing import standing_of, without_questions
from snippets_service.games.snippets.scoring.scores import Scores
from snippets_service.games.snippets.showing.decisions import rulings_made
from snippets_service.games.snippets.showing.fields import RulingMade
from snippets_service.games.snippets.showing.review import without_meanings
from snippets_service.games.snippets.state import Missed, Phase, State


class Outcome(StrEnum):
    """How a round ended. `awarded` means that the host named the winners."""

    SCORED = "scored"
    AWARDED = "awarded"
    VOIDED = "voided"
    IN_REVIEW = "in_review"


@dataclass(frozen=True, slots=True)
class RoundRecap:
    """One round. It has no `scores` if its pads were never revealed. `winners` are names."""

    round: int
    outcome: Outcome
    card: Card | None
    scores: Scores | None
    rulings: tuple[RulingMade, ...]
    missed: Missed | None
    winners: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CardsWon:
    """The cards that a player has won."""

    player: str
    cards: int


@dataclass(frozen=True, slots=True)
class SnippetsRecap:
    """A game so far. `standings` start with the leader, and `winners` are names."""

    rounds: tuple[RoundRecap, ...]
    standings: tuple[CardsWon, ...]
    winners: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Record:
    """A round as it is stored. `names` are by seat, and outlast the seats."""

    recap: RoundRecap
    names: Mapping[str, str]
    winners: tuple[str, ...]


def record_key(number: int) -> str:
    return f"round-{number}"


def record_of(state: State, outcome: Outcome, seats: Iterable[Seat]) -> Record:
    play, result = state.play, state.result
    names = {seat: sheet.name for seat, sheet in play.sheets.items()} if play else {}
    names |= {seat.id: seat.name for seat in seats}
    winners = result.winners if result else ()
    review = play.review if play else None
    standing = standing_of(play) if play and review else None
    if standing and review:
        is_over = outcome is not Outcome.IN_REVIEW
        standing = without_questions(standing) if is_over else without_meanings(standing, review)
    recap = RoundRecap(
        round=state.round,
        outcome=outcome,
        card=play.card if play else None,
        scores=standing.scores if standing else None,
        rulings=rulings_made(review) if review else (),
        missed=result.missed if result else None,
        winners=tuple(names[seat] for seat in winners),
    )
    return Record(recap, names, winners)


def recap_of(state: State, stored: Iterable[Record]) -> SnippetsRecap:
    records = sorted(stored, key=lambda record: record.recap.round)
    if state.phase is Phase.REVIEW:
        records.append(record_of(state, Outcome.IN_REVIEW, ()))
    names = {seat: name for record in records for seat, name in record.names.items()}
    cards = Counter(seat for record in records for seat in record.winners)
    champions = state.champions if state.phase is Phase.FINISHED else ()
    ranked = sorted(names, key=lambda seat: -cards[seat])
    return SnippetsRecap(
        rounds=tuple(record.recap for record in records),
        standings=tuple(CardsWon(names[seat], cards[seat]) for seat in ranked),
        winners=tuple(name for seat, name in names.items() if seat in champions),
    )
