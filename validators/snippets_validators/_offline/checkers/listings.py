"""The dictionary, name and place checkers: what edited sources list."""

from snippets_corpora.facts import FOR_FORMS
from snippets_validators._offline.findings import (
    DICTIONARY,
    NAMES,
    PLACES,
    Basis,
    Finding,
    Word,
    new_tuple,
)
from snippets_validators.verdict import Category

CHECKER_OF = dict.fromkeys([*Category, None], DICTIONARY) | {
    Category.PERSON: NAMES,
    Category.BRAND: NAMES,
    Category.FICTION: NAMES,
    Category.PLACE: PLACES,
}


def check(word: Word) -> list[Finding]:
    findings = []
    for listing in word.entry.listings:
        spelling, category, gloss, prominence, _, _, source, _ = listing
        if prominence > FOR_FORMS:
            basis = Basis.SPACED if " " in spelling else Basis.LISTED
            facts = (CHECKER_OF[category], basis, prominence, category, source, spelling, gloss)
            findings.append(new_tuple(Finding, (*facts, None, (), 0.0, listing)))
    return findings
