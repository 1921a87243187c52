"""The one way in which a room is read and changed: load, catch up, edit, compare-and-set."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable
from copy import copy
from typing import TypeVar
from weakref import WeakValueDictionary

from snippets_service.encoding import to_json
from snippets_service.errors import RefusalError
from snippets_service.games.protocol import MissingFactError
from snippets_service.rooms.dependencies import World
from snippets_service.rooms.errors import no_such_room, server_full, store_unavailable
from snippets_service.rooms.hub import Hub
from snippets_service.rooms.pending_change import Draft, deadline_of, expiry_of
from snippets_service.rooms.room import AnyRoom, decode_room
from snippets_service.rooms.store import Notice, SaveResult, Write
from snippets_service.rooms.views import Views

Result = TypeVar("Result")

_ATTEMPTS = 40
_BACKOFF_SECONDS = 0.002
_CACHED_ROOMS = 2048


class Transactions:
    def __init__(
        self, world: World, hub: Hub, views: Views, arm: Callable[[str, int, float], None]
    ) -> None:
        """`arm` is told the version and next deadline of each room that this worker writes."""
        self._world = world
        self._hub = hub
        self._views = views
        self._arm = arm
        # One worker's changes to a room take turns, so only other workers' can conflict.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._decoded: OrderedDict[str, tuple[str, AnyRoom]] = OrderedDict()

    async def create(self, draft: Draft) -> bool:
        """False if the code is in use."""
        return await self._save(draft, None, None)

    async def change(
        self,
        code: str,
        edit: Callable[[Draft], Result],
        *,
        caller: str | None = None,
        with_records: bool = False,
        writes: bool = False,
    ) -> Result:
        """Returns once the edit is stored. Until then it may be run again, on a newer room.

        An edit that usually `writes` is first tried on the room as last seen, with no load:
        storing it shows whether that was the latest.
        """
        world, turn = self._world, self._turns.setdefault(code, asyncio.Lock())
        async with turn:
            facts = self._views.facts_of(code)
            for attempt in range(_ATTEMPTS):
                guess = self._decoded.get(code) if writes and not attempt else None
                revision, room = guess or await self._load(code)
                records = await world.store.records(code) if with_records else {}
                draft = Draft(room, world.games, world.clock(), world.random, facts, records)
                if expiry_of(room, world.policy) <= draft.now:
                    await world.store.delete(code, revision)
                    continue
                here = self._hub.sightings(code)
                try:
                    draft.catch_up({caller: None, **here} if caller else here, world.policy)
                    edited = copy(draft)
                    result = edit(edited)
                except MissingFactError as missing:
                    await world.supply(facts, missing)
                    continue
                except RefusalError:
                    if guess:
                        continue
                    # The time that has passed, and the caller's presence, hold all the same.
                    await self._save(draft, revision, room)
                    raise
                if guess and edited.room is room:
                    continue
                if await self._save(edited, revision, room):
                    return result
                await asyncio.sleep(world.random.uniform(0, _BACKOFF_SECONDS * attempt))
        raise store_unavailable()

    def hear(self, notice: Notice) -> None:
        """Forgets a room that another worker has changed, so as not to guess from it."""
        known = self._decoded.get(notice.code)
        if known and known[1].version < notice.version:
            del self._decoded[notice.code]

    async def _load(self, code: str) -> tuple[str, AnyRoom]:
        stored = await self._world.store.load(code)
        if stored is None:
            self._decoded.pop(code, None)
            self._hub.offer(code, None)
            raise no_such_room()
        known = self._decoded.get(code)
        if known is None or known[0] != stored.revision:
            known = stored.revision, decode_room(stored.document, self._world.games)
            self._remember(*known)
        return known

    async def _save(self, draft: Draft, expected: str | None, before: AnyRoom | None) -> bool:
        world, room = self._world, draft.room
        if room is not before or draft.records:
            # Random, not counted: a code is used again, and a store may be put back from a backup.
            revision = secrets.token_hex(8)
            deadline = deadline_of(room, world.games, world.policy)
            notice = _notice(before, room)
            write = Write(
                room.code, expected, revision, to_json(room), deadline, draft.records, notice
            )
            outcome = await world.store.save(write, world.policy.max_rooms)
            if outcome is SaveResult.FULL:
                raise server_full()
            if outcome is SaveResult.CONFLICT:
                return False
            self._remember(revision, room)
            self._arm(room.code, room.version, deadline)
        self._hub.offer(room.code, room)
        return True

    def _remember(self, revision: str, room: AnyRoom) -> None:
        if self._world.games[room.game].shape.uses_reference:
            self._world.reference.get_ready()
        self._decoded[room.code] = revision, room
        self._decoded.move_to_end(room.code)
        if len(self._decoded) > _CACHED_ROOMS:
            self._decoded.popitem(last=False)


def _notice(before: AnyRoom | None, after: AnyRoom) -> Notice | None:
    if before is None or after.version == before.version:
        return None
    if after.shared_version != before.shared_version:
        return Notice(after.code, after.version, None)
    seat = next(member.seat for member in after.members if member.version == after.version)
    return Notice(after.code, after.version, seat)
