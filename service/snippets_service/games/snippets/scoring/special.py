"""The test that some cards name for the special bonus. It is judged generously."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from snippets_validators.text import count_letters, fold
from snippets_validators.verdict import Category, Verdict

_EDGE_MARKS = "-'"


class SpecialKind(StrEnum):
    """The snippet at the start or at the end, a number of letters, or a category."""

    STARTS_WITH = "starts_with"
    ENDS_WITH = "ends_with"
    LENGTH = "length"
    CATEGORY = "category"


SPECIAL_PARTS = {"letters": SpecialKind.LENGTH, "category": SpecialKind.CATEGORY}
"""The fields of a special bonus that one kind needs and the others refuse."""


@dataclass(frozen=True, slots=True)
class Special:
    """`marks` say whether a word passes, as the group judged it, and outrank the test."""

    kind: SpecialKind
    letters: int | None = None
    category: str | None = None
    marks: Mapping[str, bool] = field(default_factory=dict)

    def suggests(self, snippet: str, written: str, meant: str, verdict: Verdict) -> bool:
        """Whether a word passes before the group marks it. A slip passes if its word does."""
        readings = [fold(word).strip(_EDGE_MARKS) for word in (written, meant)]
        match self.kind:
            case SpecialKind.STARTS_WITH:
                return any(word.startswith(fold(snippet)) for word in readings)
            case SpecialKind.ENDS_WITH:
                return any(word.endswith(fold(snippet)) for word in readings)
            case SpecialKind.LENGTH:
                # Letters added by a slip never count, or any word could be padded to fit.
                full = count_letters(meant)
                return self.letters in (full, min(full, count_letters(written)))
            case SpecialKind.CATEGORY:
                return suggests_category(self.category or "", verdict)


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
