"""How often a client may do something."""

import re
from typing import NamedTuple

_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
_RATE = re.compile(
    rf"([1-9]\d{{0,8}})(?:\s*(?:/|per)\s*([1-9]\d{{0,3}})?\s*({'|'.join(_SECONDS)})s?)?"
)


class Rate(NamedTuple):
    most: int
    seconds: int


def read_rate(text: str) -> Rate:
    """Reads "600/minute" or "50 per 10 seconds". A bare number is for a minute."""
    if not (match := _RATE.fullmatch(text.strip().lower())):
        raise ValueError("not a rate")
    most, units, unit = match.groups()
    return Rate(int(most), int(units or 1) * _SECONDS[unit or "minute"])
