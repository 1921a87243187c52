"""A room of Snap on a real server, played through the public API alone."""

import time
from uuid import uuid4

PATIENCE_SECONDS = 60
QUICK = {"flip_gap_ms": 300, "turn_seconds": 60}


def top_ranks(view):
    return {player["id"]: player["top"]["rank"] for player in view["players"] if player["top"]}


def is_match(view):
    ranks = top_ranks(view)
    return list(ranks.values()).count(ranks.get(view["turner"])) > 1


def cards_of(view):
    return {player["id"]: player["pack"] + player["pile"] for player in view["players"]}


class SnapParty:
    """`tokens` has the host's under "host", and each player's under their id."""

    def __init__(self, http, **settings):
        self.http = http
        made = self._post("/v1/rooms", {"game": "snap", "settings": QUICK | settings})
        self.code = made["code"]
        self.path = f"/v1/rooms/{self.code}"
        self.tokens = {"host": made["token"]}

    def join(self, *names):
        seats = [self._post(f"{self.path}/players", {"name": name}) for name in names]
        self.tokens |= {seat["player_id"]: seat["token"] for seat in seats}
        return [seat["player_id"] for seat in seats]

    def send(self, who, kind, via=None, **fields):
        command = {"id": uuid4().hex, "type": kind, **fields}
        return (via or self.http).post(
            f"{self.path}/commands", json=command, headers=self.auth(who)
        )

    def do(self, who, kind, via=None, **fields):
        reply = self.send(who, kind, via, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def auth(self, who):
        return {"Authorization": f"Bearer {self.tokens[who]}"}

    def view(self):
        return self.http.get(self.path, headers=self.auth("host")).raise_for_status().json()

    def view_when(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(view := self.view()):
            assert time.monotonic() < deadline, view
            time.sleep(0.02)
        return view

    def ready_view(self):
        return self.view_when(lambda view: view["flip_in_ms"] == 0)

    def flip(self):
        return self.do(self.ready_view()["turn"], "flip")

    def _post(self, path, body):
        return self.http.post(path, json=body).raise_for_status().json()
