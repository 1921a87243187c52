"""The twelve kinds of word that count in Snippets."""

from enum import StrEnum


class Category(StrEnum):
    """A kind of word that the rules allow."""

    DICTIONARY = "dictionary"
    PERSON = "person"
    PLACE = "place"
    BRAND = "brand"
    FICTION = "fiction"
    TECHNICAL = "technical"
    SLANG = "slang"
    ACRONYM = "acronym"
    ABBREVIATION = "abbreviation"
    CONTRACTION = "contraction"
    HYPHENATION = "hyphenation"
    FOREIGN = "foreign"
