"""The one interface of the checkers, which report what they find and decide nothing."""

from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from snippets_corpora.facts import Entry
from snippets_validators.verdict import Category, Form

DICTIONARY = "dictionary"
NAMES = "names"
PLACES = "places"
MISSPELLING = "misspelling"

NO_ENTRY = Entry([], [], 0.0, "")


class Basis(IntEnum):
    """How a checker knows the word."""

    LISTED = auto()
    """An edited source has it."""
    EDITED = auto()
    """It is used in edited text, where common typos get corrected."""
    SEEN = auto()
    """A frequency list has it, as it has many typos."""
    INFLECTED = auto()
    """It is a plural, tense or other form of a known word."""
    PATTERN = auto()
    """It is made from known words in a way that could go on for ever."""
    SPACED = auto()
    """It is listed only as two words or more."""


class Finding(NamedTuple):
    """One reading of a word."""

    checker: str
    basis: Basis
    prominence: float
    """Roughly how often this reading is met, on the Zipf scale."""
    category: Category | None
    source: str
    spelling: str
    gloss: str
    """What follows the spelling in the evidence, or "" if the source only vouches for it."""
    form: Form | None = None


class Word(NamedTuple):
    """A text under examination."""

    written: str
    """Tidied, with its capitals and accents."""
    key: str
    entry: Entry


LookUp = Callable[[str], Entry | None]
Checker = Callable[[Word, LookUp], Iterable[Finding]]
