"""Every way of taking a word apart. To add one, write its module and name it here."""

from snippets_corpora import Index
from snippets_validators._offline.findings import Finding, Word
from snippets_validators._offline.morphology import (
    affixation,
    apostrophes,
    classical,
    foreign_compounds,
    hyphenation,
    inflection,
)

_FOR_LETTERS = (affixation.check, classical.check, foreign_compounds.check)
_FOR_MARKS = (hyphenation.check, foreign_compounds.check, apostrophes.check)


class Morphology:
    def __init__(self, index: Index) -> None:
        self._index = index

    def forms(self, word: Word) -> list[Finding]:
        """The known word that this is a form of, if there is one."""
        return inflection.check(word, self._index)

    def builds(self, word: Word) -> list[Finding]:
        """The likeliest way to make the word from parts, by each means that can."""
        checkers = _FOR_LETTERS if word.key.isalpha() else _FOR_MARKS
        return [finding for check in checkers if (finding := check(word, self._index))]
