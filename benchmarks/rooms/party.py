"""A table of players, each with a socket and connections of their own, as phones have."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from ipaddress import IPv4Address
from itertools import count
from random import Random

import aiohttp
import orjson

from snippets_corpora import open_index

PLAYERS = 8
_MISSPELT_SHARE = 0.1
_PATIENCE = aiohttp.ClientTimeout(total=30)
_BROWSER_WINDOW_BITS = 15
_command_ids = map(str, count())
_addresses = (str(IPv4Address("10.0.0.1") + number) for number in count())


class Phone:
    def __init__(self, http: aiohttp.ClientSession, room: str, token: str) -> None:
        self._http, self._room, self._token = http, room, token

    async def connect(self) -> None:
        self._socket = await self._http.ws_connect(
            f"{self._room}/live", compress=_BROWSER_WINDOW_BITS, decode_text=False
        )
        await self._socket.send_json({"token": self._token})

    async def send(self, kind: str, **fields: object) -> bytes:
        command = {"id": next(_command_ids), "type": kind, **fields}
        return await _post(self._http, f"{self._room}/commands", command, self._token)

    async def next_view(self) -> bytes:
        """Left as bytes, since parsing them would take the processor from the server."""
        message = await self._socket.receive()
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise aiohttp.ClientConnectionError(f"the socket closed with {message.data}")
        return bytes(message.data)

    async def wait_for(self, phase: str) -> None:
        while not is_in(phase, await self.next_view()):
            pass


def is_in(phase: str, view: bytes) -> bool:
    return f'"phase":"{phase}"'.encode() in view[:200]


@asynccontextmanager
async def party(url: str, **settings: object) -> AsyncIterator[Sequence[Phone]]:
    """The first is the host. Each party comes from its own address, by way of a trusted proxy."""
    headers = {"X-Forwarded-For": next(_addresses), "Content-Type": "application/json"}
    async with AsyncExitStack() as stack:
        sessions = [
            await stack.enter_async_context(
                aiohttp.ClientSession(
                    headers=headers, timeout=_PATIENCE, cookie_jar=aiohttp.DummyCookieJar()
                )
            )
            for _ in range(PLAYERS)
        ]
        body = {"game": "snippets", "settings": {"countdown_seconds": 0, **settings}}
        made = orjson.loads(await _post(sessions[0], f"{url}/v1/rooms", body))
        room, phones = f"{url}/v1/rooms/{made['code']}", []
        for seat, http in enumerate(sessions):
            token = "" if seat else made["token"]
            joined = await _post(http, f"{room}/players", {"name": f"Player {seat}"}, token)
            phones.append(Phone(http, room, orjson.loads(joined)["token"]))
        for phone in phones:
            await phone.connect()
        yield phones


async def _post(http: aiohttp.ClientSession, url: str, body: object, token: str = "") -> bytes:
    headers = {"Authorization": f"Bearer {token}"} if token else None
    async with http.post(url, data=orjson.dumps(body), headers=headers) as reply:
        reply.raise_for_status()
        return await reply.read()


def pad_for(snippet: str, size: int, chance: Random) -> list[str]:
    """Different words that hold the snippet, some of them misspelt."""

    def slip(word: str) -> str:
        at = chance.randrange(len(word) - 1)
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]

    words = chance.sample(_holding(snippet.lower()), size)
    return [slip(word) if chance.random() < _MISSPELT_SHARE else word for word in words]


@cache
def _holding(snippet: str) -> list[str]:
    return [word for word in _familiar_words() if snippet in word]


@cache
def _familiar_words() -> list[str]:
    with open_index() as index:
        return [word.key for word in index.familiar_words]
