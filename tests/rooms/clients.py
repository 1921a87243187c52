"""Drives rooms on a real server, through the public API alone."""

import json
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from uuid import uuid4

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.rooms.parties import PATIENCE_SECONDS


def client_for(server):
    return httpx.Client(base_url=server.url, timeout=60, trust_env=False)


@dataclass
class Device:
    http: httpx.Client
    code: str
    token: str
    id: str | None = None

    @property
    def path(self):
        return f"/v1/rooms/{self.code}"

    @property
    def auth(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, rest=""):
        return self.http.get(self.path + rest, headers=self.auth)

    def view(self):
        return self.get().raise_for_status().json()

    def send(self, kind, **fields):
        command = {"id": uuid4().hex, "type": kind, **fields}
        return self.http.post(f"{self.path}/commands", json=command, headers=self.auth)

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def invite(self, name):
        seat = _created(self.http.post(f"{self.path}/players", json={"name": name}))
        return Device(self.http, self.code, seat["token"], seat["player_id"])

    def watcher(self):
        return Device(
            self.http, self.code, _created(self.http.post(f"{self.path}/watchers"))["token"]
        )

    def via(self, http):
        return replace(self, http=http)

    @contextmanager
    def socket(self, greeting=None, **options):
        url = self.http.base_url.copy_with(scheme="ws", path=f"{self.path}/live")
        with connect(str(url), proxy=None, open_timeout=PATIENCE_SECONDS, **options) as socket:
            # A full server closes it without waiting for the token.
            with suppress(ConnectionClosed):
                socket.send(json.dumps({"token": self.token}) if greeting is None else greeting)
            yield socket


def gather(http, *names, game="snippets", **settings):
    """A host who has no seat, then a device for each name."""
    if game == "snippets":
        settings = {"round_seconds": 600, "countdown_seconds": 0} | settings
    made = _created(http.post("/v1/rooms", json={"game": game, "settings": settings}))
    host = Device(http, made["code"], made["token"])
    return host, *[host.invite(name) for name in names]


def _created(reply):
    assert reply.status_code == 201, reply.text
    return reply.json()


def next_view(socket, until=lambda view: True):
    while not until(view := json.loads(socket.recv(PATIENCE_SECONDS))):
        pass
    return view


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        next_view(socket, until=lambda view: False)
    return closed.value.rcvd and closed.value.rcvd.code


def wait_until(check):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def problem(reply):
    assert reply.headers["content-type"] == "application/problem+json"
    assert reply.headers["access-control-allow-origin"] == "*"
    return reply.status_code, reply.json()["code"]
