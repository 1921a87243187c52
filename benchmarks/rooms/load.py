"""Many rooms playing whole rounds at once, each player writing a word every 3 seconds."""

import asyncio
import gc
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import NamedTuple

import msgspec
import psutil

from benchmarks.rooms.connection import RefusedError
from benchmarks.rooms.party import Phone, is_in, pad_for, party
from benchmarks.serving import SNIPPETS, Store, serving_on

HEADING = (
    "| Server | Words go by | Rooms | Words a second | Rounds | Errors | Median | 99th percentile "
    "| Server's cores | Players' cores | Largest worker |\n" + "|---" * 11 + "|"
)
_PACE_SECONDS = 3
_ROUND_SECONDS = 60
_SHORTEST_ROUND = 10
_JOINING_AT_ONCE = 10
_TYPED_SNIPPETS = ("cra", "pet", "ine", "ast", "ock", "ail", "ram", "ste")


@dataclass(frozen=True)
class Setup:
    """`peer` is another install's `snippets` command. With `reveals`, whole rounds are played.

    The first `category_rooms` play every card with `category`, if there is one.
    """

    store: Store
    workers: int
    seconds: int
    reveals: bool
    by_socket: bool = True
    peer: Path | None = None
    category: str | None = None
    category_rooms: int = 0


class Measured(NamedTuple):
    row: str
    p99_ms: float
    errors: int


@dataclass
class _Results:
    delays: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    rounds: int = 0

    async def attempt(self, work: Awaitable[object]) -> None:
        try:
            await work
        except (RefusedError, OSError, EOFError, RuntimeError) as error:
            self.errors[f"{type(error).__name__}: {error}"] += 1


@dataclass
class _Player:
    phone: Phone
    results: _Results
    by_socket: bool
    revealed: asyncio.Event = field(default_factory=asyncio.Event)
    unseen: dict[bytes, float] = field(default_factory=dict)

    async def listen(self) -> None:
        while view := await self.phone.next_view():
            for word in [word for word in self.unseen if word in view]:
                self.results.delays.append(time.monotonic() - self.unseen.pop(word))
            if is_in("review", view):
                self.results.errors["word never shown"] += len(self.unseen)
                self.unseen.clear()
                self.revealed.set()

    async def write(self, pad: list[str], first: float) -> None:
        self.revealed.clear()
        for number, word in enumerate(pad):
            # Timed from when it was due, so that a slow reply cannot hide the next word's wait.
            due = first + number * _PACE_SECONDS
            await asyncio.sleep(due - time.monotonic())
            self.unseen[msgspec.json.encode(word)] = due
            send = self.phone.send_on_socket if self.by_socket else self.phone.send
            await self.results.attempt(send("write", word=word))
        await self.revealed.wait()


def _typed_card(category: str, chance: Random) -> dict[str, object]:
    special = {"kind": "category", "category": category}
    return {"snippet": chance.choice(_TYPED_SNIPPETS), "special": special}


async def _play(
    players: Sequence[_Player], chance: Random, first_round: int, category: str | None
) -> None:
    host, seconds = players[0].phone, first_round
    await asyncio.sleep(chance.uniform(0, _PACE_SECONDS))
    while True:
        await host.send("change_settings", settings={"round_seconds": seconds})
        card = _typed_card(category, chance) if category else {}
        snippet = msgspec.json.decode(await host.send("start_round", **card))["card"]["snippet"]
        pads = [pad_for(snippet, seconds // _PACE_SECONDS, chance) for _ in players]
        firsts = [time.monotonic() + chance.uniform(0, _PACE_SECONDS) for _ in players]
        await asyncio.gather(*map(_Player.write, players, pads, firsts))
        await host.send("finish_round")
        players[0].results.rounds += 1
        seconds = _ROUND_SECONDS


async def measure(rooms: int, setup: Setup) -> Measured:
    """First rounds differ in length, so that the rooms' reveals are spread out."""
    seconds, reveals = setup.seconds, setup.reveals
    program = (str(setup.peer),) if setup.peer else SNIPPETS
    settling = _SHORTEST_ROUND + _ROUND_SECONDS * reveals
    results, own = _Results(), psutil.Process()
    with serving_on(setup.store, setup.workers, program) as server:
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
            tasks: list[asyncio.Task[None]] = []
            door = asyncio.Semaphore(_JOINING_AT_ONCE)

            async def gather() -> list[_Player]:
                async with door:
                    phones = await stack.enter_async_context(party(server.url, cards_to_win=20))
                players = [_Player(phone, results, setup.by_socket) for phone in phones]
                tasks.extend(group.create_task(results.attempt(p.listen())) for p in players)
                return players

            tables = await asyncio.gather(*(gather() for _ in range(rooms)))
            # The players' own pauses for garbage would be counted against the server.
            gc.disable()
            stack.callback(gc.enable)
            for seed, table in enumerate(tables):
                spread = _SHORTEST_ROUND + _ROUND_SECONDS * seed // rooms
                first_round = spread if reveals else settling + seconds + 5
                category = setup.category if seed < setup.category_rooms else None
                playing = _play(table, Random(seed), first_round, category)
                tasks.append(group.create_task(results.attempt(playing)))
            await asyncio.sleep(settling)
            results.delays, results.rounds = [], 0
            serving = own.children(recursive=True)
            before = _cpu_seconds(serving), _cpu_seconds([own])
            await asyncio.sleep(seconds)
            cores = (_cpu_seconds(serving) - before[0], _cpu_seconds([own]) - before[1])
            largest = max(process.memory_info().rss for process in serving)
            # Or a server that had stopped answering would look quick.
            waiting = [due for table in tables for one in table for due in one.unseen.values()]
            results.delays += [time.monotonic() - due for due in waiting]
            for task in tasks:
                task.cancel()
    if errors := +results.errors:
        print(f"Errors with {rooms} rooms: {dict(errors)}", file=sys.stderr)
    percentiles = quantiles(results.delays, n=100)
    cells: list[object] = [
        "peer" if setup.peer else "this",
        "socket" if setup.by_socket else "HTTP",
    ]
    cells += [rooms, len(results.delays) // seconds, results.rounds, errors.total()]
    cells += [f"{1000 * percentiles[rank - 1]:,.0f} ms" for rank in (50, 99)]
    cells += [*(f"{used / seconds:.2f}" for used in cores), f"{largest / 1e6:.0f} MB"]
    return Measured(f"| {' | '.join(map(str, cells))} |", 1000 * percentiles[98], errors.total())


def _cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)
