"""What a short description, such as "village in Kent", says about a word."""

import re

from snippets_validators._web.findings import Finding, Kind, Page
from snippets_validators._web.providers.readers.prose import correction_in
from snippets_validators.verdict import Category

_FICTION = re.compile(r"\b(fictional|mythical|mythological)\b")
_NOUNS = {
    Category.PERSON: "surname|family name|given name",
    Category.BRAND: "brand|company|manufacturer|retailer|trademark",
    Category.PLACE: "village|town|city|commune|municipality|settlement|river|island|mountain|lake",
    Category.TECHNICAL: "genus|species|chemical compound|mineral|protein|enzyme|medication",
}
# What follows these words is about something else: a "band from the city of York" is no place.
_ASIDE = re.compile(r" (?:of|in|from|by|on|for|about|that|which|who) ")


def described(kind: Kind, word: str, page: Page) -> Finding:
    """The finding for a page whose excerpt describes the word."""
    if right := correction_in(f"{word}: {page.excerpt}", word):
        return Finding(Kind.CALLED_MISSPELLING, (page,), points_to=right)
    return Finding(kind, (page,), categories=_categories(page.excerpt))


def _categories(description: str) -> tuple[Category, ...]:
    head = _ASIDE.split(description.lower())[0]
    if _FICTION.search(head):
        return (Category.FICTION,)
    return tuple(kind for kind, nouns in _NOUNS.items() if re.search(rf"\b({nouns})\W*$", head))
