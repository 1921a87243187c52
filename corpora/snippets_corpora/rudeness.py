"""Rude words count when a player writes them, but the game never offers one."""

import re
from functools import cache
from pathlib import Path

_LIST = Path(__file__).with_name("rude.txt")


@cache
def _rules() -> tuple[frozenset[str], re.Pattern[str]]:
    """Whole words, and a pattern of beginnings (`stem*`) and what may stand anywhere (`*stem*`)."""
    lines = _LIST.read_text(encoding="utf-8").splitlines()
    rules = [line.strip() for line in lines if line.strip() and not line.startswith("#")]
    stems = [
        ".*" * rule.startswith("*") + re.escape(rule.strip("*"))
        for rule in rules
        if rule[-1] == "*"
    ]
    return frozenset(rules), re.compile("|".join(stems), re.DOTALL)


def is_rude(key: str) -> bool:
    """Whether a folded word is an obscenity or a slur."""
    words, stems = _rules()
    return key in words or stems.match(key) is not None
