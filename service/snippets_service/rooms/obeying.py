"""Carries out a command once, whether it is the room's or the game's."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from snippets_service.games.game import Fault, RefusalError
from snippets_service.rooms import commands, hosting, receipts, seating
from snippets_service.rooms.draft import Draft
from snippets_service.rooms.reading import read_command
from snippets_service.rooms.room import Member

_HANDLERS: dict[type, Callable[[Draft, Member, Any], None]] = {
    commands.ChangeSettings: hosting.change_settings,
    commands.Rematch: hosting.rematch,
    commands.AbandonGame: hosting.abandon_game,
    commands.SwitchGame: hosting.switch_game,
    commands.AddBot: seating.add_bot,
    commands.AddPaperPlayer: seating.add_paper_player,
    commands.Rename: seating.rename,
    commands.Leave: seating.leave,
    commands.RemovePlayer: seating.remove_player,
    commands.HandOverHost: seating.hand_over_host,
    commands.TakeHost: seating.take_host,
    commands.ReleaseSeat: seating.release_seat,
}


def obey(draft: Draft, digest: str, command_id: str, kind: str, fields: Mapping[str, Any]) -> None:
    member = draft.room.member(digest)
    receipt = receipts.receipt_for(command_id)
    if receipts.holds(member.receipts, receipt):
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
    draft.update_member(digest, receipts=receipts.remember(member.receipts, receipt))
