"""A player's own pad. This is the hot path."""

from dataclasses import replace

from snippets_service.games.protocol import Fault, RefusalError, Step
from snippets_service.games.snippets.commands import Erase, Write
from snippets_service.games.snippets.rules.clock import GRACE_SECONDS
from snippets_service.games.snippets.rules.context import Context, check_round
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Sheet, State
from snippets_service.limits import MAX_PAD_WORDS

# On a busy server a word judged alone takes several times as long as one of a run.
_JUDGED_AT_ONCE = 4


def write(state: State, command: Write, context: Context) -> Step[State]:
    seat, sheet = _open_sheet(state, command.round, context)
    word, spelling = command.word.strip(), spelling_of(command.word)
    if not spelling:
        raise RefusalError(Fault.INVALID_FIELD, "The word is blank.")
    cut_off = sheet.unfinished
    if cut_off is not None and (command.unfinished or spelling_of(cut_off) == spelling):
        # The box holds one text at a time.
        sheet = _without(sheet, spelling_of(cut_off))
    if spelling not in map(spelling_of, sheet.words):
        if len(sheet.words) >= MAX_PAD_WORDS:
            message = f"A pad holds {MAX_PAD_WORDS} words. Erase one to make room."
            raise RefusalError(Fault.LIMIT_EXCEEDED, message)
        sheet = Sheet(
            sheet.name, (*sheet.words, word), word if command.unfinished else sheet.unfinished
        )
        # Judged now and remembered by the lexicon, so that the reveal is instant.
        # Seats take turns at it, as they all write at about one pace.
        if (len(sheet.words) + list(state.current.sheets).index(seat)) % _JUDGED_AT_ONCE == 0:
            for recent in sheet.words[-_JUDGED_AT_ONCE:]:
                context.lexicon.judge(recent, state.current.card.snippet)
    return Step(state.with_sheet(seat, sheet), private=True)


def erase(state: State, command: Erase, context: Context) -> Step[State]:
    seat, sheet = _open_sheet(state, command.round, context)
    return Step(state.with_sheet(seat, _without(sheet, spelling_of(command.word))), private=True)


def _open_sheet(state: State, round_: int | None, context: Context) -> tuple[str, Sheet]:
    check_round(round_, state.round)
    play, seat = state.current, context.actor.seat
    if seat is None or seat not in play.sheets:
        message = "You joined during this round, so you play from the next one."
        raise RefusalError(Fault.NOT_YOUR_MOVE, message)
    paused_at = play.clock.paused_at
    if paused_at is not None and context.table.now >= paused_at + GRACE_SECONDS:
        raise RefusalError(Fault.WRONG_PHASE, "The round is paused.")
    return seat, play.sheets[seat]


def _without(sheet: Sheet, spelling: str) -> Sheet:
    words = tuple(word for word in sheet.words if spelling_of(word) != spelling)
    unfinished = sheet.unfinished if sheet.unfinished in words else None
    return replace(sheet, words=words, unfinished=unfinished)
