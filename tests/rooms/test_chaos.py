"""Two servers on one Redis, all killed at random while several rooms play."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random
from uuid import uuid4

import httpx

from tests.rooms.clients import client_for, gather, wait_until
from tests.servers import free_port, running_server

ROOMS = 4
NAMES = ("Ada", "Ben", "Cy", "Dee")
PATIENCE_SECONDS = 120
# Which servers die, and whether Redis does.
FAULTS = [([0], False), ([1], False), ([0, 1], False), ([], True), ([0], True), ([0, 1], True)]


class Cluster:
    def __init__(self, redis, stack):
        self.redis, self._stack = redis, stack
        self._ports = [free_port(), free_port()]
        self._servers = [self._start(number) for number in range(2)]
        self.clients = [stack.enter_context(client_for(server)) for server in self._servers]

    def _start(self, number):
        port = str(self._ports[number])
        started = running_server("--port", port, SNIPPETS_REDIS_URL=self.redis.url)
        return self._stack.enter_context(started)

    def crash(self, servers, redis_too):
        for number in servers:
            self._servers[number].process.kill()
            self._servers[number].process.wait()
        if redis_too:
            self.redis.restart()
        for number in servers:
            self._servers[number] = self._start(number)

    def persist(self, ask, chance):
        """As a phone behind a load balancer does: the same request until one server answers it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if (reply := ask(chance.choice(self.clients))).status_code != 503:
                    return reply
            time.sleep(0.05)
        raise TimeoutError("no server answered")


class Table:
    def __init__(self, cluster, seed):
        self._cluster, self._chance = cluster, Random(seed)
        self.host, *self._players = gather(
            cluster.clients[0], *NAMES, round_seconds=10, cards_to_win=20
        )
        self.acknowledged = []

    def send(self, device, kind, **fields):
        fields["id"] = uuid4().hex
        return self._cluster.persist(
            lambda http: device.via(http).send(kind, **fields), self._chance
        )

    def get(self, rest=""):
        reply = self._cluster.persist(lambda http: self.host.via(http).get(rest), self._chance)
        return reply.raise_for_status().json()

    def play_until(self, calm):
        while not calm.is_set():
            self.send(self.host, "start_round", snippet="cra").raise_for_status()
            # Only the server's clock ends the writing.
            with ThreadPoolExecutor(len(NAMES)) as pool:
                self.acknowledged.append(list(pool.map(self._write, self._players)))
            self.send(self.host, "finish_round").raise_for_status()

    def _write(self, player):
        words = []
        while True:
            word = f"crab{player.id}x{len(words)}"
            reply = self.send(player, "write", word=word)
            if reply.status_code == 409:
                return words
            reply.raise_for_status()
            words.append(word)
            time.sleep(0.1)


def test_every_acknowledged_word_survives_and_each_round_has_one_result(own_redis):
    chance, calm = Random(7), threading.Event()
    with ExitStack() as stack, ThreadPoolExecutor(ROOMS) as pool:
        cluster = Cluster(own_redis, stack)
        tables = [Table(cluster, seed) for seed in range(ROOMS)]
        games = [pool.submit(table.play_until, calm) for table in tables]
        try:
            for fault in chance.sample(FAULTS * 2, 2 * len(FAULTS)):
                time.sleep(chance.uniform(0.3, 1.5))
                cluster.crash(*fault)
            wait_until(lambda: all(table.acknowledged for table in tables))
        finally:
            calm.set()
        for game in games:
            game.result()
        recaps = [table.get("/recap") for table in tables]

    for table, recap in zip(tables, recaps, strict=True):
        rounds = recap["rounds"]
        expected = [(number + 1, "scored") for number in range(len(table.acknowledged))]
        assert [(round_["round"], round_["outcome"]) for round_ in rounds] == expected
        assert [pads_of(round_) for round_ in rounds] == table.acknowledged
        assert all(table.acknowledged[0])
        cards = Counter({row["player"]: row["cards"] for row in recap["standings"]})
        assert cards == Counter(name for round_ in rounds for name in round_["winners"])
        assert cards.total()


def pads_of(round_):
    return [[entry["word"] for entry in pad["words"]] for pad in round_["scores"]["players"]]
