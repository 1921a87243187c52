"""How soon after the close of writing a full table has the reveal, on a real server.

Run `python benchmarks/reveal.py`. It exits with 1 if the median round misses the target.
"""

import asyncio
import json
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import Any, NamedTuple
from uuid import uuid4

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from snippets_corpora import open_index
from snippets_service.games.snippets.play.clock import GRACE_SECONDS

PLAYERS = 8
WORDS_EACH = 30
MISSPELT_SHARE = 0.1
ROUNDS = 10
TARGET_MS = 100
# The count of processor time starts this long before the close.
_LEAD_SECONDS = 0.3


class Timing(NamedTuple):
    """From the close of writing until the last screen has the scores."""

    wall_ms: float
    server_cpu_ms: float


def server_cpu_seconds() -> float:
    """Unlike the wall clock, this hardly grows when the machine is busy with other work."""
    spent = [child.cpu_times() for child in psutil.Process().children(recursive=True)]
    return sum(times.user + times.system for times in spent)


@asynccontextmanager
async def running_server() -> AsyncIterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        own = {"SNIPPETS_WEB": "off", "SNIPPETS_RATE_LIMIT": "off", "SNIPPETS_DATA_DIR": folder}
        server = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "snippets_service", "serve", "--port", "0"),
            env=os.environ | own,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        try:
            assert server.stdout
            async for line in server.stdout:
                if address := re.search(r"Snippets is at (\S+)", line.decode()):
                    yield address[1].rstrip("/")
                    return
            raise SystemExit("The server did not start.")
        finally:
            if server.returncode is None:
                server.terminate()
            await server.communicate()


class Room:
    def __init__(self, http: httpx.AsyncClient, code: str) -> None:
        self.http, self.path = http, f"/v1/rooms/{code}"

    async def join(self, name: str) -> str:
        reply = await self.http.post(f"{self.path}/players", json={"name": name})
        return str(reply.raise_for_status().json()["token"])

    async def send(self, token: str, kind: str, **fields: object) -> dict[str, Any]:
        reply = await self.http.post(
            f"{self.path}/commands",
            json={"id": uuid4().hex, "type": kind, **fields},
            headers={"Authorization": f"Bearer {token}"},
        )
        return dict(reply.raise_for_status().json())


def make_pad(pool: list[str], chance: Random) -> list[str]:
    def slip(word: str) -> str:
        at = chance.randrange(len(word) - 1)
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]

    words = chance.sample(pool, WORDS_EACH)
    return [slip(word) if chance.random() < MISSPELT_SHARE else word for word in words]


async def time_of_reveal(socket: ClientConnection) -> float:
    while True:
        if b'"phase":"review"' in await socket.recv(decode=False):
            return time.time()


async def play_round(
    room: Room, tokens: list[str], sockets: list[ClientConnection], words: list[str]
) -> Timing:
    host, *players = tokens
    view = await room.send(host, "start_round", difficulty="easy")
    reveals = asyncio.gather(*map(time_of_reveal, sockets))
    snippet, chance = view["card"]["snippet"].lower(), Random(view["round"])
    pool = [word for word in words if snippet in word]
    for player in players:
        for word in make_pad(pool, chance):
            await room.send(player, "write", word=word)
    left = await room.send(host, "end_writing", grace=True)
    closed = float(left["server_time"]) + GRACE_SECONDS
    await asyncio.sleep(closed - _LEAD_SECONDS - time.time())
    cpu_before = server_cpu_seconds()
    revealed = max(await reveals)
    cpu = server_cpu_seconds() - cpu_before
    await room.send(host, "void_round")
    return Timing((revealed - closed) * 1000, cpu * 1000)


async def measure(words: list[str]) -> list[Timing]:
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(running_server())
        client = httpx.AsyncClient(base_url=url, timeout=120, trust_env=False)
        http = await stack.enter_async_context(client)
        settings = {"countdown_seconds": 0, "round_seconds": 600}
        made = (
            await http.post("/v1/rooms", json={"game": "snippets", "settings": settings})
        ).json()
        room = Room(http, made["code"])
        tokens = [made["token"], *[await room.join(f"Player {n}") for n in range(PLAYERS)]]
        sockets = []
        for token in tokens:
            live = connect(f"ws{url.removeprefix('http')}{room.path}/live", proxy=None)
            sockets.append(await stack.enter_async_context(live))
            await sockets[-1].send(json.dumps({"token": token}))
        return [await play_round(room, tokens, sockets, words) for _ in range(ROUNDS)]


def main() -> int:
    with open_index() as index:
        words = [word.key for word in index.familiar_words]
    times, cpu = zip(*asyncio.run(measure(words)), strict=True)
    median = statistics.median(times)
    print(f"{PLAYERS} players with {WORDS_EACH} words each, {ROUNDS} rounds, {PLAYERS + 1} screens")
    print(f"Reveal: median {median:.0f} ms, slowest {max(times):.0f} ms (target {TARGET_MS} ms)")
    print(f"Server's processor time: mean {statistics.mean(cpu):.0f} ms")
    return int(median > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
