"""A room of Snippets on a real server, played through the public API alone."""

import time
from uuid import uuid4

PATIENCE_SECONDS = 60


class SnippetsParty:
    """`tokens` has the host's under "host", a watcher's under "tv" and each player's by name."""

    def __init__(self, http, *names, **settings):
        self.http, self.ids = http, {}
        settings = {"countdown_seconds": 0, "round_seconds": 600} | settings
        made = self._post("/v1/rooms", {"game": "snippets", "settings": settings})
        self.path = f"/v1/rooms/{made['code']}"
        self.tokens = {"host": made["token"], "tv": self._post(f"{self.path}/watchers")["token"]}
        for name in names:
            self.join(name)

    def join(self, name):
        seat = self._post(f"{self.path}/players", {"name": name})
        self.tokens[name], self.ids[name] = seat["token"], seat["player_id"]

    def get(self, who, suffix=""):
        return self.http.get(self.path + suffix, headers=self._auth(who)).raise_for_status()

    def view(self, who="tv"):
        return self.get(who).json()

    def view_when(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds(view := self.view()):
            assert time.monotonic() < deadline, view
            time.sleep(0.1)
        return view

    def send(self, who, kind, **fields):
        command = {"id": uuid4().hex, "type": kind, **fields}
        return self.http.post(f"{self.path}/commands", json=command, headers=self._auth(who))

    def do(self, who, kind, **fields):
        reply = self.send(who, kind, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def start(self, **pads):
        self.do("host", "start_round", snippet="CRA")
        for name, words in pads.items():
            for word in words:
                self.do(name, "write", word=word)

    def reveal(self, **pads):
        self.start(**pads)
        return self.do("host", "end_writing")

    def _auth(self, who):
        return {"Authorization": f"Bearer {self.tokens[who]}"}

    def _post(self, path, body=None):
        return self.http.post(path, json=body).raise_for_status().json()


def cards_of(view):
    return [player["cards"] for player in view["players"]]


def score_of(view, word):
    pads = view["scores"]["players"]
    return next(score for pad in pads for score in pad["words"] if score["word"] == word)
