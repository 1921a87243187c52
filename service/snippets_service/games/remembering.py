"""A cache for pure functions of a state, which is never changed but is too large to hash."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Generic, TypeVar

Given = TypeVar("Given")
Result = TypeVar("Result")

_KEPT = 8


class _Same(Generic[Given]):
    """Equal only for the very same object, which it keeps alive so that its id is not reused."""

    def __init__(self, value: Given) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def remembered(work: Callable[[Given], Result]) -> Callable[[Given], Result]:
    """One change is shown to every seat in turn, so the latest few results are kept."""

    @lru_cache(_KEPT)
    def recall(same: _Same[Given]) -> Result:
        return work(same.value)

    @wraps(work)
    def call(given: Given) -> Result:
        return recall(_Same(given))

    return call
