"""A room of Snap on a real server, played through the public API alone."""

from tests.rooms.clients import gather, wait_until

QUICK = {"flip_gap_ms": 300, "turn_seconds": 60}


def top_ranks(view):
    return {player["id"]: player["top"]["rank"] for player in view["players"] if player["top"]}


def is_match(view):
    ranks = top_ranks(view)
    return list(ranks.values()).count(ranks.get(view["turner"])) > 1


def cards_of(view):
    return {player["id"]: player["pack"] + player["pile"] for player in view["players"]}


class SnapParty:
    def __init__(self, http, **settings):
        (self.host,) = gather(http, game="snap", **QUICK | settings)
        self._devices = {}

    def join(self, *names):
        devices = [self.host.invite(name) for name in names]
        self._devices |= {device.id: device for device in devices}
        return devices

    def view_when(self, holds):
        views = []
        wait_until(lambda: views.append(self.host.view()) or holds(views[-1]))
        return views[-1]

    def flip(self):
        """Whoever is next flips, as soon as they may."""
        ready = self.view_when(lambda view: view["flip_in_ms"] == 0)
        return self._devices[ready["turn"]].do("flip")
