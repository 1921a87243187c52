"""A game so far, from the records of its rounds: as a document, and as a spreadsheet's rows."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from snippets_service.games.protocol import Table
from snippets_service.games.snippets.rules.records import Outcome, Record, RoundRecap, record_of
from snippets_service.games.snippets.rules.standing import standing_of
from snippets_service.games.snippets.scoring.scores import PlayerScore, WordScore
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Phase, State
from snippets_service.games.snippets.views.review import without_meanings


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


def recap_of(state: State, stored: Iterable[Record], table: Table) -> SnippetsRecap:
    records = sorted(stored, key=lambda record: record.recap.round)
    if state.phase is Phase.REVIEW:
        standing = without_meanings(standing_of(state.current, table), state.current.revealed)
        records.append(record_of(state, Outcome.IN_REVIEW, (), standing.scores))
    names = {seat: name for record in records for seat, name in record.names.items()}
    cards = Counter(seat for record in records for seat in record.winners)
    champions = state.champions if state.phase is Phase.FINISHED else ()
    ranked = sorted(names, key=lambda seat: -cards[seat])
    return SnippetsRecap(
        rounds=tuple(record.recap for record in records),
        standings=tuple(CardsWon(names[seat], cards[seat]) for seat in ranked),
        winners=tuple(name for seat, name in names.items() if seat in champions),
    )


_Row = dict[str, str | int]

_COLUMNS = (
    *("round", "outcome", "snippet", "special", "player"),
    *("word", "status", "advice", "reason", "intended", "ruling", "ruled_by", "fits_special"),
    *("creativity_bonus", "brainiac_bonus", "special_bonus", "total", "won_card"),
)


def rows_of(recap: SnippetsRecap) -> list[tuple[str | int, ...]]:
    rows = (row for round_ in recap.rounds for row in _round_rows(round_))
    return [_COLUMNS, *(tuple(row.get(column, "") for column in _COLUMNS) for row in rows)]


def _round_rows(round_: RoundRecap) -> Iterator[_Row]:
    about: _Row = {"round": round_.round, "outcome": round_.outcome.value}
    if round_.card:
        about |= {"snippet": round_.card.snippet, "special": round_.card.special_text or ""}
    deciders = {spelling_of(made.word): made.by.value for made in round_.rulings}
    writers = [player for player in round_.scores.players if player.words] if round_.scores else []
    for player in writers:
        pad = about | _player_cells(player) | {"won_card": _yes(player.player in round_.winners)}
        for score in player.words:
            yield pad | _word_cells(score) | {"ruled_by": deciders.get(spelling_of(score.word), "")}
    for winner in round_.winners:
        if all(player.player != winner for player in writers):
            yield about | {"player": winner, "won_card": _yes(True)}
    if not writers and not round_.winners:
        yield about


def _player_cells(player: PlayerScore) -> _Row:
    return {
        "player": player.player,
        "creativity_bonus": player.bonuses.creativity,
        "brainiac_bonus": player.bonuses.brainiac,
        "special_bonus": player.bonuses.special,
        "total": player.total,
    }


def _word_cells(score: WordScore) -> _Row:
    return {
        "word": score.word,
        "status": score.status.value,
        "advice": score.verdict.advice.value,
        "reason": score.verdict.reason.value,
        "intended": score.verdict.intended or "",
        "ruling": score.ruling.value if score.ruling else "",
        "fits_special": _yes(score.fits_special),
    }


def _yes(fact: bool) -> str:
    return "yes" if fact else "no"
