"""The limits on each client."""

import math
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from starlette.types import Scope

from snippets_service import limits
from snippets_service.api.problems import Code, ProblemError
from snippets_service.api.tallies import LocalTally, SharedTally
from snippets_service.rates import Rate
from snippets_service.rooms.errors import RoomError, Trouble
from snippets_service.settings import Settings

_LONGEST_CODE = 16
_STEPS = 100


class _Limit(NamedTuple):
    name: str
    rate: Rate
    excess: str


_WRONG_CODES = _Limit("codes", Rate(limits.MAX_WRONG_CODES, 300), "wrong room codes")
_NEW_ROOMS = _Limit("rooms", Rate(limits.MAX_NEW_ROOMS, 3600), "new rooms")


def rate_limited(excess: str, seconds: float) -> ProblemError:
    wait = max(math.ceil(seconds), 1)
    pause = f"{math.ceil(wait / 60)} minutes" if wait > 90 else f"{wait} second{'s' * (wait > 1)}"
    detail = f"Too many {excess} from your network. Try again in {pause}."
    return ProblemError(Code.RATE_LIMITED, detail, headers={"retry-after": str(wait)})


class Limiter:
    """Each method raises the problem for a client that is over a limit. With no rate, none does."""

    def __init__(self, settings: Settings) -> None:
        rate, url = settings.rate_limit, settings.redis_url
        self._requests = rate and _Limit("requests", rate, "requests")
        self._local = LocalTally()
        self._shared = SharedTally(url.get_secret_value()) if rate and url else None
        self._sockets = Counter[str]()

    async def admit(self, client: str) -> None:
        if self._requests:
            await self._spend(self._requests, client, 1)

    async def charge_for(self, client: str, words: int) -> None:
        """A batch that was admitted is answered. What it costs counts against later requests."""
        if self._requests and (cost := words // limits.WORDS_PER_REQUEST):
            await self._wait_after(self._requests, client, cost)

    async def admit_new_room(self, client: str) -> None:
        await self._spend(_NEW_ROOMS, client, 1)

    @asynccontextmanager
    async def trying_code(self, client: str, code: str, *, with_token: bool) -> AsyncIterator[None]:
        """After too many wrong codes a right one looks just the same, but to a token of its room.

        So guessing stops, while those who share the guesser's address play on.
        """
        if not with_token:
            await self._spend(_WRONG_CODES, client, 0)
        try:
            yield
        except RoomError as error:
            if error.trouble in (Trouble.NO_SUCH_ROOM, Trouble.UNKNOWN_TOKEN):
                guessed = error.trouble is Trouble.NO_SUCH_ROOM and self._is_new_guess(client, code)
                await self._spend(_WRONG_CODES, client, int(guessed))
            raise

    @contextmanager
    def socket_for(self, client: str) -> Iterator[None]:
        if self._requests and self._sockets[client] >= limits.MAX_CLIENT_SOCKETS:
            raise rate_limited("sockets", 1)
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    async def aclose(self) -> None:
        if self._shared:
            await self._shared.close()

    def _is_new_guess(self, client: str, code: str) -> bool:
        """A whole party's phones may ask for last night's room, and that is one wrong code."""
        key = f"tried:{client}:{code[:_LONGEST_CODE].upper()}"
        return self._local.add(key, 1, _WRONG_CODES.rate.seconds).total == 1

    async def _spend(self, limit: _Limit, client: str, amount: int) -> None:
        if self._requests and (wait := await self._wait_after(limit, client, amount)) is not None:
            raise rate_limited(limit.excess, wait)

    async def _wait_after(self, limit: _Limit, client: str, amount: int) -> float | None:
        key, (most, seconds) = f"{limit.name}:{client}", limit.rate
        count = self._local.add(key, amount, seconds)
        # Redis hears of a large limit's requests in steps, and not of a flood that is plain here.
        step, before = max(most // _STEPS, 1), count.total - amount
        news = (count.total // step - before // step) * step
        if self._shared and before <= most and (news or not amount):
            shared = await self._shared.add(key, news, seconds)
            if shared and shared.total > most:
                count = self._local.adopt(key, shared, seconds)
        return count.seconds_left if count.total > most else None


_LONGEST_ADDRESS = 64
_SUBSCRIBER_BITS = 64


def client_of(scope: Scope) -> str:
    """The server has already put the address from a trusted proxy in the proxy's place."""
    peer = scope.get("client")
    return _subscriber(peer[0][:_LONGEST_ADDRESS] if peer else "")


@lru_cache(4096)
def _subscriber(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One home has a whole network of these, and could take a new one for each request.
        network = IPv6Network((int(address), _SUBSCRIBER_BITS), strict=False)
        return str(address.ipv4_mapped or network)
    return str(address)
