"""What a member sees: the room's fields, with the game's beside them."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import asdict

from snippets_service.games.protocol import Game, Recap, SeatKind, Strength, Table
from snippets_service.games.remembering import remembered
from snippets_service.rooms.draft import GAME_RECORD, Draft
from snippets_service.rooms.room import AnyRoom, Member, encode


@dataclass(frozen=True, slots=True)
class Host:
    """Who runs the room. `player_id` is null if they have no seat."""

    player_id: str | None
    present: bool


@dataclass(frozen=True, slots=True)
class RoomView:
    """What one token may see of a room. `server_time` is in Unix seconds."""

    code: str
    game: str
    version: int
    server_time: float
    phase: str
    settings: Any
    winners: tuple[str, ...]
    host: Host


@dataclass(frozen=True, slots=True)
class YourView:
    """The token's own place. `id` and `name` are null if it has no seat."""

    id: str | None
    name: str | None
    host: bool


@dataclass(frozen=True, slots=True)
class PlayerView:
    """A seat. A `released` one goes to the next device that joins under its name."""

    id: str
    name: str
    kind: SeatKind
    strength: Strength | None
    present: bool
    released: bool


def render_view(room: AnyRoom, member: Member, game: Game[Any, Any], table: Table) -> bytes:
    view = game.view(room.state, member.actor, table)
    hosting = room.host
    host = Host(hosting.seat, hosting.present) if hosting else Host(None, present=False)
    version = room.version_for(member)
    top = RoomView(
        room.code, room.game, version, table.now, view.phase, room.settings, view.winners, host
    )
    name = next((player.name for player in room.players if player.id == member.seat), None)
    players = [
        asdict(player) | _merge(view.players[seat.id]) | {"present": seat.present}
        for seat, player in zip(table.seats, room.players, strict=True)
    ]
    you = _merge(YourView(member.seat, name, member.host), view.you)
    own = encode(_merge(top) | {"you": you, "players": players})
    shared = _encode_shared(view.shared)
    return own if shared == b"{}" else b",".join((own[:-1], shared[1:]))


# Most of a large view is the same for all seats.
_encode_shared = remembered(encode)


def _merge(*parts: Any) -> dict[str, Any]:  # noqa: ANN401
    return {name: getattr(part, name) for part in parts for name in _names(part.__class__)}


@cache
def _names(shape: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(shape))


def recap_of(draft: Draft) -> Recap | None:
    kind: Any = draft.game.shape.record
    records = {
        key.removeprefix(GAME_RECORD): msgspec.json.decode(record, type=kind)
        for key, record in {**draft.stored_records, **draft.records}.items()
        if key.startswith(GAME_RECORD) and record is not None
    }
    return draft.game.recap(draft.room.state, records)
