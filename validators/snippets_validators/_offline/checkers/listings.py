"""The dictionary, name and place checkers: what edited sources list."""

from collections.abc import Iterator

from snippets_validators._offline.findings import (
    DICTIONARY,
    NAMES,
    PLACES,
    Basis,
    Finding,
    LookUp,
    Word,
)
from snippets_validators.verdict import Category

CHECKER_OF = dict.fromkeys([*Category, None], DICTIONARY) | {
    Category.PERSON: NAMES,
    Category.BRAND: NAMES,
    Category.FICTION: NAMES,
    Category.PLACE: PLACES,
}


def check(word: Word, look_up: LookUp) -> Iterator[Finding]:
    for spelling, category, gloss, prominence, _, _, source in word.entry.listings:
        basis = Basis.SPACED if " " in spelling else Basis.LISTED
        yield Finding(CHECKER_OF[category], basis, prominence, category, source, spelling, gloss)
