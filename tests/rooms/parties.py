"""Drives rooms in this process, with a clock that the test moves."""

import asyncio
import json
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

import pytest

from snippets_service.api.refusals import explain_refusal
from snippets_service.games.protocol import RefusalError
from snippets_service.rooms.errors import InvalidFieldsError, RoomError
from snippets_service.rooms.service import Rooms

PATIENCE_SECONDS = 30


@dataclass
class Clock:
    now: float = 1_800_000_000.0

    def __call__(self):
        return self.now


@dataclass
class Phone:
    rooms: Rooms
    code: str
    token: str
    id: str | None = None

    async def view(self):
        return json.loads(await self.rooms.view(self.code, self.token))

    async def send(self, kind, command_id=None, **fields):
        command_id = command_id or uuid4().hex
        return json.loads(await self.rooms.command(self.code, self.token, command_id, kind, fields))

    async def invite(self, name):
        seat, token = await self.rooms.join(self.code, name)
        return Phone(self.rooms, self.code, token, seat)

    def on(self, rooms):
        """The same phone, talking to another worker."""
        return Phone(rooms, self.code, self.token, self.id)

    def listen(self, **options):
        return self.rooms.listen(self.code, self.token, **options)


async def party(rooms, *names, game="jot", **settings):
    """A host who has no seat, then a phone for each name."""
    host = Phone(rooms, *await rooms.create(game, settings))
    return host, *[await host.invite(name) for name in names]


async def pushed(rooms, listener, until=lambda view: True):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not until(view := json.loads(rooms.render(*await listener.wait()))):
            pass
        return view


async def eventually(check):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await check():
            await asyncio.sleep(0.02)


@contextmanager
def refused(code, saying=""):
    with pytest.raises((RoomError, RefusalError, InvalidFieldsError)) as caught:
        yield
    problem = explain_refusal(caught.value).problem
    assert problem.code == code
    assert saying in problem.detail


def names(view):
    return [player["name"] for player in view["players"]]
