"""Who is in a room: joining, leaving, names and the host's part."""

import re
from itertools import count

from msgspec.structs import replace

from snippets_service.errors import Code, RefusalError, quote
from snippets_service.games.protocol import SeatKind, Shape, Strength
from snippets_service.rooms import commands
from snippets_service.rooms.pending_change import Draft
from snippets_service.rooms.room import Member, Player
from snippets_service.settings import MAX_WATCHERS
from snippets_validators.text import normalise

# Control characters, and the marks that would reverse the text round a name.
_UNRULY = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_KINDS = {SeatKind.BOT: "computer players", SeatKind.PAPER: "paper players"}


def watch(draft: Draft, digest: str) -> None:
    _make_way_for_watcher(draft)
    _admit(draft, digest)


def join(draft: Draft, digest: str, name: str, *, new: bool) -> str:
    """Seats a token, which is `new` or already a member's, and gives the seat's id."""
    if new:
        _admit(draft, digest)
    if seat := draft.room.member(digest).seat:
        return seat
    namesake = _called(draft, name)
    if namesake and namesake.released:
        seat = namesake.id
        _update_player(draft, seat, kind=SeatKind.PERSON, released=False)
        if holder := draft.room.holder(seat):
            draft.drop_member(holder.digest)
            if holder.host:
                draft.update_member(digest, host=True)
    else:
        seat = _add_player(draft, name, SeatKind.PERSON)
    draft.update_member(digest, seat=seat)
    draft.seats_changed()
    return seat


def add_bot(draft: Draft, member: Member, command: commands.AddBot) -> None:
    require_host(member)
    stem = f"{command.strength.title()} Bot"
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    name = command.name or next(name for name in names if not _called(draft, name))
    _add_player(draft, name, SeatKind.BOT, command.strength)
    draft.seats_changed()


def add_paper_player(draft: Draft, member: Member, command: commands.AddPaperPlayer) -> None:
    require_host(member)
    _add_player(draft, command.name, SeatKind.PAPER)
    draft.seats_changed()


def rename(draft: Draft, member: Member, command: commands.Rename) -> None:
    seat = member.seat if command.player_id is None else command.player_id
    if seat is None:
        raise RefusalError(Code.NOT_YOUR_MOVE, "You have no seat. Say which player to rename.")
    if seat != member.seat:
        require_host(member)
    player = _player(draft, seat)
    _update_player(draft, seat, name=_free_name(draft, command.name, player))
    draft.seats_changed()


def leave(draft: Draft, member: Member, _: commands.Leave) -> None:
    _make_way_for_watcher(draft, force=True)
    if member.seat:
        _remove_seat(draft, member.seat)
    draft.update_member(member.digest, seat=None, host=False)
    if member.host:
        holders = (draft.room.holder(player.id) for player in draft.room.players)
        if heir := next((holder for holder in holders if holder and holder.present), None):
            _make_host(draft, heir)
    draft.seats_changed()


def remove_player(draft: Draft, member: Member, command: commands.RemovePlayer) -> None:
    require_host(member)
    seat = _player(draft, command.player_id).id
    _remove_seat(draft, seat)
    if seat == member.seat:
        draft.update_member(member.digest, seat=None)
    elif holder := draft.room.holder(seat):
        draft.drop_member(holder.digest)
    draft.seats_changed()


def hand_over_host(draft: Draft, member: Member, command: commands.HandOverHost) -> None:
    require_host(member)
    player = _player(draft, command.player_id)
    if (heir := draft.room.holder(player.id)) is None:
        raise RefusalError(Code.INVALID_FIELD, f"{quote(player.name)} has no device to host on.")
    _make_host(draft, heir)


def take_host(draft: Draft, member: Member, _: commands.TakeHost) -> None:
    host = draft.room.host
    if host and host.present and not member.host:
        raise RefusalError(Code.NOT_YOUR_MOVE, "The host is still here. Ask them to hand over.")
    _make_host(draft, member)


def release_seat(draft: Draft, member: Member, command: commands.ReleaseSeat) -> None:
    if command.player_id != member.seat:
        require_host(member)
    player = _player(draft, command.player_id)
    if player.kind is SeatKind.BOT:
        raise RefusalError(Code.INVALID_FIELD, "A computer player's seat cannot be taken over.")
    _update_player(draft, player.id, released=True)
    draft.show()


def require_host(member: Member) -> None:
    if not member.host:
        raise RefusalError(Code.NOT_YOUR_MOVE, "Only the host can do that.")


def require_places(shape: Shape, players: tuple[Player, ...]) -> None:
    game = shape.name.title()
    if len(players) > shape.max_seats:
        message = f"{game} has room for {shape.max_seats} players and no more."
        raise RefusalError(Code.LIMIT_EXCEEDED, message)
    for player in players:
        if player.kind not in shape.seat_kinds:
            kind = _KINDS.get(player.kind, "people")
            message = f"{game} has no place for {kind} such as {quote(player.name)}."
            raise RefusalError(Code.INVALID_FIELD, message)


def _admit(draft: Draft, digest: str) -> None:
    draft.update(members=(*draft.room.members, Member(digest, draft.now)), active=draft.now)


def _make_way_for_watcher(draft: Draft, *, force: bool = False) -> None:
    watchers = [member for member in draft.room.members if member.watches]
    if len(watchers) >= MAX_WATCHERS:
        oldest = min(watchers, key=lambda watcher: watcher.seen)
        if oldest.present and not force:
            message = f"This room has {MAX_WATCHERS} watchers, which is the limit."
            raise RefusalError(Code.LIMIT_EXCEEDED, message)
        draft.drop_member(oldest.digest)


def _make_host(draft: Draft, heir: Member) -> None:
    if host := draft.room.host:
        if host.seat is None:
            _make_way_for_watcher(draft, force=True)
        draft.update_member(host.digest, host=False)
    draft.update_member(heir.digest, host=True)
    draft.show()


def _add_player(draft: Draft, name: str, kind: SeatKind, strength: Strength | None = None) -> str:
    number = draft.room.players_ever + 1
    player = Player(f"p{number}", _free_name(draft, name), kind, strength)
    draft.update(players=(*draft.room.players, player), players_ever=number)
    require_places(draft.game.shape, draft.room.players)
    return player.id


def _remove_seat(draft: Draft, seat: str) -> None:
    draft.update(players=tuple(player for player in draft.room.players if player.id != seat))


def _update_player(draft: Draft, seat: str, **fields: object) -> None:
    players = (replace(p, **fields) if p.id == seat else p for p in draft.room.players)
    draft.update(players=tuple(players))


def _player(draft: Draft, seat: str) -> Player:
    for player in draft.room.players:
        if player.id == seat:
            return player
    raise RefusalError(Code.OUTDATED, f"There is no player {quote(seat)} in this room.")


def _called(draft: Draft, name: str) -> Player | None:
    wanted = normalise(name)
    return next((p for p in draft.room.players if normalise(p.name) == wanted), None)


def _free_name(draft: Draft, typed: str, owner: Player | None = None) -> str:
    name = " ".join(_UNRULY.sub("", typed).split())
    if not normalise(name):
        raise RefusalError(Code.INVALID_FIELD, "A name cannot be blank.")
    if _called(draft, name) not in (None, owner):
        message = (
            f"Someone here is already called {quote(name)}. Choose another name or, "
            "if that is you, ask the host to give you the seat back."
        )
        raise RefusalError(Code.NAME_TAKEN, message)
    return name
