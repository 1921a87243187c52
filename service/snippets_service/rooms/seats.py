"""Who is in a room: the seats, leaving, and the host's part."""

from itertools import count

from msgspec.structs import replace

from snippets_service.errors import Code, RefusalError, quote
from snippets_service.games.protocol import LOBBY, MAX_NAME_LENGTH, SeatKind, Shape, Strength
from snippets_service.rooms import commands, events
from snippets_service.rooms.names import name_key, parse_name
from snippets_service.rooms.pending_change import Draft
from snippets_service.rooms.room import Member, Player
from snippets_service.settings import MAX_WATCHERS

_DEPARTED_KEPT = 32
_KINDS = {SeatKind.BOT: "computer players", SeatKind.PAPER: "paper players"}


def add_bot(draft: Draft, member: Member, command: commands.AddBot) -> None:
    require_host(member)
    stem = f"{command.strength.title()} Bot"
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    name = command.name or next(name for name in names if not player_called(draft, name))
    add_player(draft, name, SeatKind.BOT, command.strength)
    draft.seats_changed()


def add_paper_player(draft: Draft, member: Member, command: commands.AddPaperPlayer) -> None:
    require_host(member)
    add_player(draft, command.name, SeatKind.PAPER)
    draft.seats_changed()


def rename(draft: Draft, member: Member, command: commands.Rename) -> None:
    seat = member.seat if command.player_id is None else command.player_id
    if seat is None:
        raise RefusalError(Code.NOT_YOUR_MOVE, "You have no seat. Say which player to rename.")
    if seat != member.seat:
        require_host(member)
    player = player_at(draft, seat)
    name = _free_name(draft, command.name, player)
    update_player(draft, seat, name=name)
    if name != player.name:
        draft.tell([events.PlayerRenamed(seat, name, player.name)])
    draft.seats_changed()


def leave(draft: Draft, member: Member, _: commands.Leave) -> None:
    make_way_for_watcher(draft, force=True)
    draft.update_member(member.digest, seat=None, host=False, made_room=False, speaks_for=())
    for seat in filter(None, (member.seat, *member.speaks_for)):
        remove_seat(draft, seat)
    if member.host:
        holders = (draft.room.holder(player.id) for player in draft.room.players)
        if heir := next((holder for holder in holders if holder and holder.present), None):
            _make_host(draft, heir)
        else:
            # Only a host can open a guarded door, so with none it would shut them out too.
            draft.update_member(member.digest, host=draft.room.door.guarded)
            tell_of_host(draft)
    draft.seats_changed()


def remove_player(draft: Draft, member: Member, command: commands.RemovePlayer) -> None:
    require_host(member)
    seat = player_at(draft, command.player_id).id
    remove_seat(draft, seat)
    if seat == member.seat:
        draft.update_member(member.digest, seat=None)
        tell_of_host(draft)
    elif holder := draft.room.holder(seat):
        draft.drop_member(holder.digest)
        for spoken_for in holder.speaks_for:
            remove_seat(draft, spoken_for)
    draft.seats_changed()


def hand_over_host(draft: Draft, member: Member, command: commands.HandOverHost) -> None:
    require_host(member)
    player = player_at(draft, command.player_id)
    if (heir := draft.room.holder(player.id)) is None:
        raise RefusalError(Code.INVALID_FIELD, f"{quote(player.name)} has no device to host on.")
    _make_host(draft, heir)


def take_host(draft: Draft, member: Member, _: commands.TakeHost) -> None:
    host = draft.room.host
    # Nobody can hand over to a screen that has no seat, so the one that made the room may take.
    entitled = member.host or (member.made_room and member.seat is None)
    if host and host.present and not entitled:
        raise RefusalError(Code.NOT_YOUR_MOVE, "The host is still here. Ask them to hand over.")
    _make_host(draft, member)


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


def make_way_for_watcher(draft: Draft, *, force: bool = False) -> None:
    watchers = [member for member in draft.room.members if member.watches]
    if len(watchers) >= MAX_WATCHERS:
        oldest = min(watchers, key=lambda watcher: (watcher.made_room, watcher.seen))
        if oldest.present and not force:
            message = f"This room has {MAX_WATCHERS} watchers, which is the limit."
            raise RefusalError(Code.LIMIT_EXCEEDED, message)
        draft.drop_member(oldest.digest)
        withdraw_request(draft, oldest.digest)


def withdraw_request(draft: Draft, digest: str) -> None:
    door = draft.room.door
    if door.request_of(digest):
        requests = tuple(request for request in door.requests if request.digest != digest)
        draft.update(door=replace(door, requests=requests))
        draft.show()


def add_player(draft: Draft, name: str, kind: SeatKind, strength: Strength | None = None) -> str:
    number = draft.room.players_ever + 1
    player = Player(f"p{number}", _free_name(draft, name), kind, strength)
    draft.update(players=(*draft.room.players, player), players_ever=number)
    require_places(draft.game.shape, draft.room.players)
    draft.tell([events.PlayerJoined(player.id, player.name, kind)])
    return player.id


def remove_seat(draft: Draft, seat: str) -> None:
    leaver = player_at(draft, seat)
    if draft.phase != LOBBY:
        draft.update(departed=(*draft.room.departed, leaver)[-_DEPARTED_KEPT:])
    draft.update(players=tuple(player for player in draft.room.players if player.id != seat))
    stop_speaking_for(draft, seat)
    draft.tell([events.PlayerLeft(seat, leaver.name)])


def stop_speaking_for(draft: Draft, seat: str) -> None:
    if speaker := next((m for m in draft.room.members if seat in m.speaks_for), None):
        rest = tuple(other for other in speaker.speaks_for if other != seat)
        if replace(speaker, speaks_for=rest).watches:
            make_way_for_watcher(draft, force=True)
        draft.update_member(speaker.digest, speaks_for=rest)


def tell_of_host(draft: Draft) -> None:
    seat = host.seat if (host := draft.room.host) else None
    draft.tell([events.HostChanged(seat, player_at(draft, seat).name if seat else None)])


def update_player(draft: Draft, seat: str, **fields: object) -> None:
    players = (replace(p, **fields) if p.id == seat else p for p in draft.room.players)
    draft.update(players=tuple(players))


def player_at(draft: Draft, seat: str) -> Player:
    for player in draft.room.players:
        if player.id == seat:
            return player
    message = f"There is no player {quote(seat)} in this room."
    if len(seat) <= MAX_NAME_LENGTH and (named := player_called(draft, seat)):
        message = f"{quote(seat)} is a name. Give that player's id, which is {quote(named.id)}."
    raise RefusalError(Code.OUTDATED, message)


def player_called(draft: Draft, name: str) -> Player | None:
    wanted = name_key(name)
    return next((p for p in draft.room.players if name_key(p.name) == wanted), None)


def name_taken(player: Player) -> RefusalError:
    advice = "" if player.kind is SeatKind.BOT else " or, if that is you, ask for the seat back"
    message = f"Someone here is already called {quote(player.name)}. Choose another name{advice}."
    return RefusalError(Code.NAME_TAKEN, message)


def _make_host(draft: Draft, heir: Member) -> None:
    if host := draft.room.host:
        if host.seat is None:
            make_way_for_watcher(draft, force=True)
        draft.update_member(host.digest, host=False)
    draft.update_member(heir.digest, host=True)
    if host is None or host.digest != heir.digest:
        tell_of_host(draft)
    draft.show()


def _free_name(draft: Draft, typed: str, owner: Player | None = None) -> str:
    name = parse_name(typed)
    if (namesake := player_called(draft, name)) and namesake != owner:
        raise name_taken(namesake)
    return name
