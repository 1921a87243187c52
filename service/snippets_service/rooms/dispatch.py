"""Carries out a command once, whether it is the room's or the game's."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from snippets_service.games.protocol import Fault, RefusalError
from snippets_service.limits import MAX_REMEMBERED_COMMANDS
from snippets_service.rooms import commands, lobby, seats
from snippets_service.rooms.draft import Draft
from snippets_service.rooms.parse import read_command
from snippets_service.rooms.room import Member

_HANDLERS: dict[type, Callable[[Draft, Member, Any], None]] = {
    commands.ChangeSettings: lobby.change_settings,
    commands.Rematch: lobby.rematch,
    commands.AbandonGame: lobby.abandon_game,
    commands.SwitchGame: lobby.switch_game,
    commands.AddBot: seats.add_bot,
    commands.AddPaperPlayer: seats.add_paper_player,
    commands.Rename: seats.rename,
    commands.Leave: seats.leave,
    commands.RemovePlayer: seats.remove_player,
    commands.HandOverHost: seats.hand_over_host,
    commands.TakeHost: seats.take_host,
    commands.ReleaseSeat: seats.release_seat,
}


def dispatch(
    draft: Draft, digest: str, command_id: str, kind: str, fields: Mapping[str, Any]
) -> None:
    member = draft.room.member(digest)
    receipt = _receipt_for(command_id)
    if _holds(member.receipts, receipt):
        # It must still be well formed, but the room may since have switched to another game.
        with suppress(RefusalError):
            read_command(draft.games, draft.room.game, kind, fields)
        return
    if member.watches:
        raise RefusalError(Fault.NOT_YOUR_MOVE, "You are only watching. Join the room to play.")
    command = read_command(draft.games, draft.room.game, kind, fields)
    if handler := _HANDLERS.get(type(command)):
        handler(draft, member, command)
    else:
        draft.take(draft.game.act(draft.room.state, member.actor, command, draft.table), member)
    draft.update_member(digest, receipts=_remember(member.receipts, receipt))


_SIZE = 6


def _receipt_for(command_id: str) -> bytes:
    return blake2b(command_id.encode(), digest_size=_SIZE).digest()


def _holds(receipts: bytes, receipt: bytes) -> bool:
    # A match across two receipts is as unlikely as a collision: about one in 10**11 together.
    return receipt in receipts


def _remember(receipts: bytes, receipt: bytes) -> bytes:
    return (receipts + receipt)[-_SIZE * MAX_REMEMBERED_COMMANDS :]
