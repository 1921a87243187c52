"""A server's memory while rooms open, play a round, are left and expire."""

import asyncio
import re
from itertools import count
from random import Random

import httpx
import msgspec
import psutil

from benchmarks.rooms.party import pad_for, party
from benchmarks.serving import SNIPPETS, Store, serving_on

_AT_ONCE = 16
_WORDS_EACH = 10
_IDLE_SECONDS = "10"


async def report(store: Store, minutes: int) -> None:
    seeds, played = count(), 0

    async def come_and_go(url: str) -> None:
        nonlocal played
        while True:
            await _play_once(url, Random(next(seeds)))
            played += 1

    print("| Minute | Rooms played | Rooms stored | Server |\n|---|---|---|---|")
    with serving_on(store, 1, SNIPPETS, SNIPPETS_ROOM_IDLE_SECONDS=_IDLE_SECONDS) as server:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(come_and_go(server.url)) for _ in range(_AT_ONCE)]
            for minute in range(1, minutes + 1):
                await asyncio.sleep(60)
                metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text
                [stored] = re.findall(r"^snippets_rooms (\d+)", metrics, re.MULTILINE)
                memory = psutil.Process(server.pid).memory_info().rss / 1e6
                print(f"| {minute} | {played:,} | {stored} | {memory:.0f} MB |", flush=True)
            for task in tasks:
                task.cancel()


async def _play_once(url: str, chance: Random) -> None:
    async with party(url) as phones:
        host = phones[0]
        snippet = msgspec.json.decode(await host.send("start_round"))["card"]["snippet"]
        for phone in phones:
            for word in pad_for(snippet, _WORDS_EACH, chance):
                await phone.send("write", word=word)
        await host.send("end_writing")
        await host.send("finish_round")
        await asyncio.gather(*(phone.wait_for("round_over") for phone in phones))
