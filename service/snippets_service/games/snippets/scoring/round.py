"""A round as it stands when writing ends, with what the group has decided since."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct
from msgspec import field as stored_as

from snippets_service.games.snippets.scoring.special import Special
from snippets_service.games.snippets.spelling import spelling_of
from snippets_validators.exclusions import Exclusion


class Ruling(StrEnum):
    """The group's decision on a word, which outranks the referee's advice."""

    ACCEPT = "accept"
    REJECT = "reject"


class Pad(Struct, frozen=True):
    """What one player wrote, in order. Rooms store it.

    `unfinished` is the one of its words that the clock cut off, which would be dropped rather than
    crossed out. `entered` says that the host typed the pad in.
    """

    player: str = stored_as(name="name")
    words: tuple[str, ...] = ()
    unfinished: str | None = None
    entered: bool = False

    @property
    def written(self) -> list[str]:
        """The words without blank entries, which are neither scored nor crossed out."""
        return [word for word in self.words if spelling_of(word)]


@dataclass(frozen=True, slots=True)
class HouseRules:
    """`define_words` changes no score by itself: the group rejects a word that goes undefined."""

    exclude: frozenset[Exclusion] = frozenset()
    merge_lookalikes: bool = False
    define_words: bool = False


@dataclass(frozen=True, slots=True)
class Round:
    """Each player has a name of their own. Each of `matches` is words that the group calls one.

    The pads of players who have `departed` make matches, but cannot win.
    """

    snippet: str
    pads: tuple[Pad, ...]
    special: Special | None = None
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    matches: tuple[tuple[str, ...], ...] = ()
    house_rules: HouseRules = HouseRules()
    departed: frozenset[str] = frozenset()

    @property
    def words(self) -> list[str]:
        """Every text that needs a verdict, once."""
        return list(dict.fromkeys(word for pad in self.pads for word in pad.written))
