"""A first guess at whether a word belongs to a card's category, for the group to correct."""

import re

from snippets_validators.text import fold
from snippets_validators.verdict import Category, Verdict

_FILLERS = frozenset(
    re.findall(
        r"\w+",
        """a an the any some of or and in on at to for from with that which is are be can you your
        it its s thing something kind type sort word term related about found used""",
    )
)
_KINDS = {category.value: category for category in Category} | {
    "people": Category.PERSON,
    "location": Category.PLACE,
    "geography": Category.PLACE,
    "company": Category.BRAND,
    "fictional": Category.FICTION,
    "hyphenated": Category.HYPHENATION,
}
_PERSONAL_NAME = frozenset({"name", "first", "last", "given", "family", "proper", "boy", "girl"})
# A definition calls a crane a bird, and never an animal.
_NARROWER = {
    "animal": "mammal bird fish reptile amphibian insect crustacean decapod mollusk rodent",
    "food": "edible eaten fruit berry vegetable meat dish bread cake cheese dessert sauce soup",
    "plant": "tree shrub herb flower grass vine fern",
    "drink": "beverage juice wine beer liquor cocktail",
}


def suggests_category(category: str, verdict: Verdict) -> bool:
    """Whether the word is of a kind that the category names, or its evidence mentions it."""
    wanted = _keywords(category)
    if "name" in wanted and wanted <= _PERSONAL_NAME:
        return Category.PERSON in verdict.categories
    # In "the name of a bird" and "place names", it is the other word that matters.
    wanted -= {"name"}
    if any(_KINDS.get(word) in verdict.categories for word in wanted):
        return True
    # A definition that says "a place where" does not make its word a place name.
    wanted -= _KINDS.keys()
    wanted |= _keywords(" ".join(_NARROWER.get(word, "") for word in wanted))
    return any(wanted & _keywords(item.summary) for item in verdict.evidence)


def _keywords(text: str) -> set[str]:
    words = set(re.findall(r"[^\W\d_]+", fold(text))) - _FILLERS
    return set(map(_singular, words)) - _FILLERS


def _singular(word: str) -> str:
    """Rough, but both sides are cut alike."""
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith("ie"):
        return word[:-2] + "y"
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|(?<!s)s$", "", word)
