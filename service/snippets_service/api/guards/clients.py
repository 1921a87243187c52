"""Tells clients apart."""

from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.types import Scope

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
