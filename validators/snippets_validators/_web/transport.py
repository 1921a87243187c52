"""One HTTP request, bounded in time and size, whatever the other end does."""

import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from http.client import HTTPException
from importlib.metadata import version
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import msgspec
import requests

from snippets_validators._web.findings import (
    RateLimitedError,
    TooSlowError,
    UnavailableError,
    UnreachableError,
)

MAX_REPLY_BYTES = 4 * 1024 * 1024
_MAX_THREADS = 4
# Small, as a read returns only when it is full, and the deadline is checked between reads.
_READ_BYTES = 1024
_BROKEN = (HTTPException, ConnectionResetError, ConnectionAbortedError, BrokenPipeError)
_CHECK_ADDRESS = "Check that the address is that of the API."
_CHECK_NETWORK = "Check the address, and this machine's connection, firewall and proxy."

_Shape = TypeVar("_Shape")


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes

    def read(self, shape: type[_Shape]) -> _Shape:
        """The JSON of a successful reply. Raises `UnavailableError` for anything else."""
        if self.status == 429:
            raise RateLimitedError("requests are being limited")
        if 300 <= self.status < 400:
            raise UnavailableError("the reply was a redirect", "Set the address that it leads to.")
        if self.status >= 500:
            raise UnavailableError(f"there is a fault (HTTP {self.status})")
        if self.status != 200:
            raise UnavailableError(f"the request was refused (HTTP {self.status})", _CHECK_ADDRESS)
        try:
            return msgspec.json.decode(self.body, type=shape)
        except (ValueError, RecursionError):
            raise unreadable() from None


def unreadable() -> UnavailableError:
    remedy = f"{_CHECK_ADDRESS} A network's sign-in page also does this."
    return UnavailableError("the reply could not be read", remedy)


class Transport:
    """For one caller at a time.

    requests limits each read but not their sum, nor a name look-up. So a request runs in a
    thread that the caller can walk away from, and only a few such threads may be left behind.
    """

    def __init__(self, contact: str | None, seconds: float) -> None:
        self._seconds = seconds
        self._threads = threading.BoundedSemaphore(_MAX_THREADS)
        self._result: SimpleQueue[Reply | UnavailableError] = SimpleQueue()
        self._is_closed = False
        self._session = requests.Session()
        operator = f" ({contact})" if contact else ""
        agent = f"Snippets/{version('snippets-referee')}{operator} requests/{requests.__version__}"
        self._session.headers.update({"User-Agent": agent, "Accept": "application/json"})

    def get(self, url: str, params: Mapping[str, str], headers: Mapping[str, str]) -> Reply:
        """Raises `UnavailableError`."""
        # Set first, so that `close` either ends this wait or is seen below.
        result = self._result = SimpleQueue()
        if self._is_closed:
            raise UnreachableError("the referee is closing")
        if not self._threads.acquire(blocking=False):
            raise _too_slow()

        def run() -> None:
            try:
                result.put(self._fetch(url, params, headers))
            except UnavailableError as error:
                result.put(error)
            finally:
                self._threads.release()

        threading.Thread(target=run, name="snippets-web-request", daemon=True).start()
        try:
            reply = result.get(timeout=self._seconds)
        except Empty:
            raise _too_slow() from None
        if isinstance(reply, UnavailableError):
            raise reply
        return reply

    def close(self) -> None:
        """Also ends the wait for a request in flight."""
        self._is_closed = True
        self._result.put(_too_slow())
        self._session.close()

    def _fetch(self, url: str, params: Mapping[str, str], headers: Mapping[str, str]) -> Reply:
        deadline = time.monotonic() + self._seconds
        try:
            with self._send(requests.Request("GET", url, headers, params=params)) as response:
                return Reply(response.status_code, response.headers, _read_body(response, deadline))
        except UnavailableError:
            raise
        except Exception as error:
            # requests lets some errors of the library beneath it through.
            raise _explained(error) from None

    def _send(self, request: requests.Request) -> requests.Response:
        """Through the adapter, as the session would keep cookies and read all of a redirect."""
        prepared = self._session.prepare_request(request)
        # The proxies and certificates that the environment names.
        options: Mapping[str, Any] = self._session.merge_environment_settings(
            prepared.url, proxies={}, stream=True, verify=True, cert=None
        )
        adapter = self._session.get_adapter(request.url)
        return adapter.send(prepared, timeout=self._seconds, **options)


def _read_body(response: requests.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in response.iter_content(_READ_BYTES):
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise UnavailableError("the reply was too large", _CHECK_ADDRESS)
        if time.monotonic() > deadline:
            raise _too_slow()
    return bytes(body)


def _explained(error: Exception) -> UnavailableError:
    causes = list(_causes(error))
    if any(isinstance(cause, requests.Timeout | TimeoutError) for cause in causes):
        return _too_slow()
    if isinstance(error, requests.exceptions.SSLError):
        remedy = "Check its certificate and this machine's clock."
        return UnavailableError("there is no secure connection", remedy)
    if not isinstance(error, requests.ConnectionError):
        return unreadable()
    if any(isinstance(cause, _BROKEN) for cause in causes):
        return UnavailableError("the connection broke", _CHECK_NETWORK)
    return UnreachableError("there is no connection", _CHECK_NETWORK)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__


def _too_slow() -> TooSlowError:
    return TooSlowError("the request timed out", _CHECK_NETWORK)
