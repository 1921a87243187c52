"""The dictionary, name and place checkers: what edited sources list."""

from snippets_validators._offline.findings import (
    DICTIONARY,
    NAMES,
    PLACES,
    Basis,
    Finding,
    Word,
)
from snippets_validators.verdict import Category

CHECKER_OF = dict.fromkeys([*Category, None], DICTIONARY) | {
    Category.PERSON: NAMES,
    Category.BRAND: NAMES,
    Category.FICTION: NAMES,
    Category.PLACE: PLACES,
}


def check(word: Word) -> list[Finding]:
    return [
        Finding(
            CHECKER_OF[category],
            Basis.SPACED if " " in spelling else Basis.LISTED,
            prominence,
            category,
            source,
            spelling,
            gloss,
        )
        for spelling, category, gloss, prominence, _, _, source in word.entry.listings
    ]
