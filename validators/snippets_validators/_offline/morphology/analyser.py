"""Every way of taking a word apart. To add one, write its module and name it here."""

from collections.abc import Callable

from snippets_corpora import Index
from snippets_validators._offline import weights
from snippets_validators._offline.findings import Finding, Word
from snippets_validators._offline.morphology import (
    affixation,
    apostrophes,
    classical,
    compounds,
    hyphenation,
    inflection,
)

_FOR_MARKS = (hyphenation.check, compounds.check_foreign, apostrophes.check)


class Morphology:
    def __init__(self, index: Index) -> None:
        self._index = index

    def forms(self, word: Word) -> list[Finding]:
        """The known word that this is a form of, if there is one."""
        return inflection.check(word, self._index)

    def builds(self, word: Word, rival: float) -> list[Finding]:
        """The likeliest way to make the word from parts, by each means that can.

        This is slow, so a means is left out if it is no match for the `rival` weight of a slip.
        """
        checkers: list[Callable[[Word, Index], Finding | None]] = []
        if not word.key.isalpha():
            checkers += _FOR_MARKS
        elif rival < weights.OUTWEIGHS_COMPOUNDS:
            checkers += [
                affixation.check,
                classical.check,
                compounds.check_foreign,
                compounds.check_phrase,
            ]
        elif rival < weights.OUTWEIGHS_PARTS or word.entry.sightings or word.entry.listings:
            checkers += [affixation.check, classical.check]
        return [finding for check in checkers if (finding := check(word, self._index))]
