"""The parts that notes and questions are worded from."""

from collections.abc import Sequence

from snippets_service.errors import quote


def quoted(word: str) -> str:
    return quote(word.strip())


def listed(items: Sequence[str]) -> str:
    """Ann, Ben and Cy."""
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
