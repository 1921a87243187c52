"""What a member sees: the room's fields, with the game's beside them."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import asdict

from snippets_service.encoding import to_json
from snippets_service.games.protocol import (
    Fact,
    Facts,
    MissingFactError,
    Recap,
    SeatKind,
    Strength,
    Table,
    View,
)
from snippets_service.rooms.dependencies import World
from snippets_service.rooms.pending_change import GAME_RECORD, Draft
from snippets_service.rooms.room import AnyRoom, Member

# Rooms whose last view is remembered. A usual reveal takes about half a megabyte.
_MEMOS = 128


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


@dataclass(slots=True)
class _Memo:
    """What a room's last view was made from. Most of a large view is the same for all seats."""

    facts: Sequence[Fact] = ()
    encoded: dict[str, tuple[object, msgspec.Raw]] = field(default_factory=dict)

    def encode(self, name: str, value: object) -> msgspec.Raw:
        known = self.encoded.get(name)
        if known is None or known[0] is not value:
            known = self.encoded[name] = value, msgspec.Raw(to_json(value))
        return known[1]


class Views:
    """A view that needs facts waits for them, and the room's other views then reuse them."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._memos: OrderedDict[str, _Memo] = OrderedDict()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def facts_of(self, code: str) -> Facts:
        memo = self._memos.get(code)
        return Facts(memo.facts if memo else ())

    async def render(self, room: AnyRoom, member: Member) -> bytes:
        """The member's view, as JSON."""
        with suppress(MissingFactError):
            return self._render(room, member, self.facts_of(room.code))
        turn = self._turns.setdefault(room.code, asyncio.Lock())
        async with turn:
            facts = self.facts_of(room.code)
            while True:
                try:
                    return self._render(room, member, facts)
                except MissingFactError as missing:
                    await self._world.supply(facts, missing)

    async def recap(self, draft: Draft) -> Recap | None:
        while True:
            try:
                return await self._world.in_thread(lambda: _recap_of(draft))
            except MissingFactError as missing:
                await self._world.supply(draft.facts, missing)

    def _render(self, room: AnyRoom, member: Member, facts: Facts) -> bytes:
        table = Table(room.seats, self._world.clock(), self._world.random, facts)
        view = self._world.games[room.game].view(room.state, member.actor, table)
        shared, memo = _merge(view.shared), self._memos.pop(room.code, None)
        if facts.used:
            memo = self._memos[room.code] = memo or _Memo()
            memo.facts = facts.used
            shared = {name: memo.encode(name, value) for name, value in shared.items()}
            if len(self._memos) > _MEMOS:
                self._memos.popitem(last=False)
        return to_json(_room_fields(room, member, view, table) | shared)


def _room_fields(room: AnyRoom, member: Member, view: View, table: Table) -> dict[str, Any]:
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
    return _merge(top) | {"you": you, "players": players}


def _merge(*parts: Any) -> dict[str, Any]:  # noqa: ANN401
    return {name: getattr(part, name) for part in parts for name in _names(part.__class__)}


@cache
def _names(shape: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(shape))


def _recap_of(draft: Draft) -> Recap | None:
    kind: Any = draft.game.shape.record
    records = {
        key.removeprefix(GAME_RECORD): msgspec.json.decode(record, type=kind)
        for key, record in {**draft.stored_records, **draft.records}.items()
        if key.startswith(GAME_RECORD) and record is not None
    }
    return draft.game.recap(draft.room.state, records, draft.table)
