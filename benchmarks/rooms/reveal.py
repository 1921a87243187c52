"""How soon after the close of writing a full table has the reveal."""

import asyncio
import time
from collections.abc import Sequence
from random import Random
from statistics import median

import msgspec

from benchmarks.rooms.party import PLAYERS, Phone, pad_for, party
from benchmarks.serving import serving
from snippets_service.games.snippets.rules.clock import GRACE_SECONDS

_WORDS_EACH = 30
_ROUNDS = 10


async def measure() -> str:
    with serving() as server:
        async with party(server.url, round_seconds=600) as phones:
            times = [await _play_round(phones) for _ in range(_ROUNDS)]
    return (
        f"{PLAYERS} players with {_WORDS_EACH} words each, until the last phone has the scores: "
        f"median {median(times):.0f} ms, slowest of {_ROUNDS} rounds {max(times):.0f} ms"
    )


async def _play_round(phones: Sequence[Phone]) -> float:
    host = phones[0]
    view = msgspec.json.decode(await host.send("start_round"))
    revealed = asyncio.gather(*(phone.wait_for("review") for phone in phones))
    chance = Random(view["round"])
    for phone in phones:
        for word in pad_for(view["card"]["snippet"], _WORDS_EACH, chance):
            await phone.send("write", word=word)
    closes = (
        msgspec.json.decode(await host.send("end_writing", grace=True))["server_time"]
        + GRACE_SECONDS
    )
    await revealed
    late: float = time.time() - closes
    await host.send("void_round")
    return late * 1000
