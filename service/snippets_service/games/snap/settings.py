"""What a group can choose before the deal."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Le


@dataclass(frozen=True, slots=True)
class SnapSettings:
    """Calls are gathered for `call_window_ms` after the first, and each card lies for at least
    `flip_gap_ms`. A card is turned for a player who takes over `turn_seconds`. After
    `time_cap_seconds` most cards wins. With `three_false_calls`, the third puts a player out.
    """

    call_window_ms: Annotated[int, Ge(50), Le(2000)] = 300
    flip_gap_ms: Annotated[int, Ge(300), Le(5000)] = 1000
    turn_seconds: Annotated[int, Ge(2), Le(60)] = 8
    time_cap_seconds: Annotated[int, Ge(10), Le(3600)] = 600
    three_false_calls: bool = True
