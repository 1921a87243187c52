"""Finding the word that a command names among the revealed pads."""

from collections.abc import Mapping

from snippets_service.errors import quote
from snippets_service.games.game import Fault, RefusalError
from snippets_service.games.snippets.scoring.entries import readings_of
from snippets_service.games.snippets.spelling import Decision, spelling_of
from snippets_service.games.snippets.state import Play


def find_word(play: Play, text: str) -> str:
    """The spelling under which the group's decisions on the word are kept."""
    spelling = spelling_of(text)
    if spelling in map(spelling_of, play.revealed.verdicts):
        return spelling
    for written, reading in readings_of(play.revealed.verdicts).items():
        if reading == spelling:
            return written
    raise RefusalError(Fault.INVALID_FIELD, f"Nobody wrote {quote(text)} in this round.")


def authors_of(play: Play, spelling: str) -> tuple[str, ...]:
    sheets = play.sheets.items()
    return tuple(seat for seat, sheet in sheets if spelling in map(spelling_of, sheet.words))


def with_decision(
    decisions: Mapping[str, Decision], word: str, decision: Decision | None
) -> dict[str, Decision]:
    """None withdraws the decision on the word."""
    if decision is None:
        return {other: kept for other, kept in decisions.items() if other != word}
    return {**decisions, word: decision}
