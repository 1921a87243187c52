"""How freely each part of a word combines, as the builder measured it in the words it was given."""

from collections.abc import Mapping
from dataclasses import dataclass

from snippets_corpora.affixes import PREFIXES, SUFFIXES, Affix

AFFIXES = PREFIXES + SUFFIXES
ENDING_LETTERS = (4, 3, 2, 0)
"""How much of a base's ending is looked at, from the most telling to none."""

_PLACES = {affix: place for place, affix in enumerate(AFFIXES)}

CountsByField = Mapping[str, int]


def context(base: str, word_class: str, letters: int) -> str:
    return word_class + (base[-letters:] if letters else "")


@dataclass(frozen=True)
class Productivity:
    rarities: Mapping[str, bytes]
    """By `context`, a byte for each of `AFFIXES`: tenths of a power of ten below certainty."""
    before_hyphen: Mapping[str, int]
    """In how many listed hyphenations a word comes first."""
    after_hyphen: Mapping[str, int]
    beginnings: Mapping[str, CountsByField]
    """With how many endings a combining form, such as "chloro", is known, in each field."""
    endings: Mapping[str, CountsByField]

    def of(self, affix: Affix, base: str, word_class: str) -> float:
        """The logarithm of the share of such bases that are known with the affix.

        Bases are alike if they end alike: -ity suits nearly all in -ble, and none in -ish.
        """
        for letters in ENDING_LETTERS:
            if rarities := self.rarities.get(context(base, word_class, letters)):
                return -rarities[_PLACES[affix]] / 10
        raise KeyError(f"no base of the class {word_class} was measured")
