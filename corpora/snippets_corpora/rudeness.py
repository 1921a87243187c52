"""Rude words count when a player writes them, but the game never offers one."""

from functools import cache
from pathlib import Path

_LIST = Path(__file__).with_name("rude.txt")


@cache
def _rules() -> tuple[frozenset[str], tuple[str, ...], tuple[str, ...]]:
    """Whole words, beginnings (written `stem*`), and what may stand anywhere (`*stem*`)."""
    lines = _LIST.read_text(encoding="utf-8").splitlines()
    rules = [line.strip() for line in lines if line.strip() and not line.startswith("#")]
    starts = tuple(rule[:-1] for rule in rules if rule.endswith("*"))
    return frozenset(rules), starts, tuple(rule.strip("*") for rule in rules if rule[0] == "*")


def is_rude(key: str) -> bool:
    """Whether a folded word is an obscenity or a slur."""
    words, starts, anywhere = _rules()
    return key in words or key.startswith(starts) or any(stem in key for stem in anywhere)
