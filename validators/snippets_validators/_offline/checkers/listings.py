"""The dictionary, name and place checkers: what edited sources list."""

from collections.abc import Iterator

from snippets_corpora.facts import Entry
from snippets_validators._offline.findings import DICTIONARY, NAMES, PLACES, Basis, Finding, LookUp
from snippets_validators.verdict import Category

CHECKER_OF = dict.fromkeys(Category, DICTIONARY) | {
    Category.PERSON: NAMES,
    Category.BRAND: NAMES,
    Category.FICTION: NAMES,
    Category.PLACE: PLACES,
}


def check(key: str, entry: Entry, look_up: LookUp) -> Iterator[Finding]:
    for spelling, category, gloss, prominence, _, _, source in entry.listings:
        basis = Basis.SPACED if " " in spelling else Basis.LISTED
        yield Finding(CHECKER_OF[category], basis, prominence, category, source, spelling, gloss)
