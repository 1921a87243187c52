"""What a source can say about a word, and what the index holds for one."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from snippets_corpora.categories import Category

GIVEN_NAME = "a given name"
FIRST_SENSE = 6.0
"""The prominence of a gloss that was written as what people mean first."""
FOR_FORMS = -1.0
"""That of a gloss which only explains the word's forms, as the verb's explains "tabled"."""
AS_A_FORM = -2.0
"""That of the gloss which is meant by a word that is also a form, be it its own or its base's."""


class Listing(NamedTuple):
    """An edited source lists the word. Typos are often seen, but hardly ever listed."""

    spelling: str
    category: Category | None
    """None only for a word that someone added without saying what it is."""
    gloss: str
    """A definition or description, or "" when the source only vouches for the spelling."""
    prominence: float
    """Roughly how often this sense alone is met, on the Zipf scale: 1 obscure, 3 well known."""
    parts: str = ""
    """The parts of speech that the source names, in the letters of `word_classes`."""
    base: str = ""
    """The word that this is an irregular form of, as that part of speech."""
    source: str = ""
    """Filled in by the index."""
    defines: str = ""
    """The class of word that the gloss is of, or "" if that is not known."""


class Medium(StrEnum):
    """The kind of text in which a word was seen, which says how likely it is to be a typo."""

    ANY = "any"
    WEB = "web"
    TITLES = "titles"


class Sighting(NamedTuple):
    """A frequency list has seen the word, be it a word or a typo."""

    variant: str
    """Its spelling there, or "" if that is the key, so that most words can share sightings."""
    language: str
    zipf: float
    """The base-10 logarithm of its uses in a billion words."""
    source: str
    medium: Medium


class Band(NamedTuple):
    """Sightings of equal frequency. Sources give them in bulk, as there are millions."""

    spellings: list[str]
    language: str
    zipf: float


class Entry(NamedTuple):
    """All that is known under one key. Sightings of a phrase are under a key with its space."""

    listings: list[Listing]
    sightings: list[Sighting]
    zipf: float
    """The frequency in English by the most trusted list that has the word, or 0."""
    usual_spelling: str
    """With the capitals that people usually write, or "" when nothing lists the word."""
    everyday: bool = False
    """Whether it is an ordinary word of a spelling dictionary, whatever else it is."""


class FamiliarWord(NamedTuple):
    """A word that a player could know, and so one that the game may offer. It is never rude."""

    key: str
    spelling: str
    zipf: float
    everyday: bool
    """Whether it is an ordinary word of a spelling dictionary, and not a name or jargon."""


class Standing(IntEnum):
    """What kind of word a slip could be meant for."""

    EVERYDAY = 0
    FAMILIAR = 1
    """A well-known name, or a word that only the larger dictionaries have."""
    RARE = 2
    """So rare that only a single edit is taken for a slip."""
    RUDE = 3


class SlipTarget(NamedTuple):
    """A word that a player could have meant."""

    key: str
    spelling: str
    zipf: float
    standing: Standing
