"""Every number that the referee weighs with.

The unit is Zipf: the base-10 logarithm of uses in a billion words. "The" is 7.7, "crab" 3.8, and
the rarest words in the frequency lists are near 1. So a weight of 1 means "ten times as likely".
"""

from typing import NamedTuple

# ---- How well a word stands as itself

ESTABLISHED = 2.5
"""A listing this prominent is never taken for a slip. Below it, it may be a chance collision."""
ESTABLISHED_BY_USE = 2.7
"""Nor is a word that is this common in edited text, which no typo is."""
OBSCURE_LISTING = 1.5
"""Even a village or a disused word counts for more than its use shows: typos are not listed."""
EDITED = 1.0
"""Use in edited text counts for more, since editors remove the typos that they notice."""
UNEDITED = -1.0
"""A string near a common word that is used only in unedited text is nearly always a typo."""
UNEDITED_TRUST = 0.7
"""The more a typo is seen, the commoner its word is, so such use counts for less than in full."""
EDITED_OUT = 2.0
"""Against a text, for each Zipf by which editors make it rarer: that is what happens to typos."""
EDITING_NOISE = 0.2
"""Counts of a rare word differ by this much for no reason."""
RAREST_EDITED = 0.8
"""The count of edited text goes no lower, so a word that it lacks may be this common."""
CAPITALISED = 1.0
"""A word that is usually written with a capital is likelier a name than a typo."""
FOREIGN_DISCOUNT = 2.0
"""Players write English, so use in another language counts for a hundredth."""
FOREIGN_LEAD = 1.3
"""Use in a language must lead use in English by this, or the word is only borrowed there."""
FOREIGN_FLOOR = 2.5
"""Rarer than this, a language's list is mostly names and typos, and says nothing of language."""
INFLECTION_DISCOUNT = 1.5
"""A regular form that no list has is much rarer than its base."""
PATTERN = 2.0
"""Nobody types a hyphen or an apostrophe in just the right place by accident."""
UNMARKED_PATTERN = -1.0
"""A name with an ending, such as -ian, has no such mark, and gives way to any likely slip."""
SHORT_WORD_LETTERS = 4
SHORT_WORD = 1.0
"""Every short string is one edit from a common word, so being near one says little."""

# ---- Which sense people mean

MATCHING_CASE = 1.0
"""For names when the word is usually capitalised, and against them when it is not."""
SENSE_RANGE = 2.2
"""A sense this much rarer than the word itself is not what anyone means: gonna is no village."""

# ---- How likely a slip is: the cost of each edit, taken from the intended word's frequency


class LoneLetter(NamedTuple):
    """The cost of a letter that only one of the two words has, by its kind."""

    double: float
    quiet: float
    """One that is not heard: a final e, an h, the c of "science"."""
    vowel: float
    consonant: float


DROPPED = LoneLetter(double=1.5, quiet=1.4, vowel=2.0, consonant=2.2)
"""What is not heard gets left out: the commonest spelling mistake."""
ADDED = LoneLetter(double=2.0, quiet=2.4, vowel=2.8, consonant=3.3)
"""There is one way to drop a letter but 26 to add one, so a given addition is less likely."""
SWAP = 2.0
VOWEL_FOR_VOWEL = 2.5
"""Unstressed vowels all sound alike."""
SOUND_ALIKE = 2.5
NEXT_KEY = 3.3
OTHER_LETTER = 3.9
PUNCTUATION = 1.0
"""Apostrophes and hyphens are the first things to go in a hurry."""
FIRST_LETTER = 1.0
"""People rarely get the start of a word wrong."""
LAST_LETTER = 0.5
"""Nor its end, so a guess should not bring an ending that was never written."""
SAME_SOUND = 0.6
"""Taken off when the two words would be said alike."""
SECOND_EDIT = 0.8
"""Taken off two edits, since whoever makes one mistake is likelier to make another."""
SAME_LETTERS = 0.8
"""Taken off two edits that only move letters, which is really one mistake."""
CHEAP_PAIR_OF_EDITS = 2.6
"""A word that would lose even at this cost is not worth the time that costing it takes."""
NAME_OR_JARGON = 0.5
"""Added when the intended word is not an everyday one, as players mostly write those."""
RARE_WORD_PULL = 0.85
"""Rare words are misspelt more often for each use, so frequency counts for less than in full."""

# ---- The ruling

HOLDS_SNIPPET = 1.4
"""The player was hunting for the snippet, so a reading that holds it is favoured."""
WRITTEN_HOLDS_SNIPPET = 0.3
"""The same for the word as written, but less: bad spellers think that their spelling holds it."""
LEAST_LIKELY_SLIP = -4.0
"""Below this, the nearness of an unknown string to a word is chance."""
ALTERNATIVE_RANGE = 2.6
"""Other guesses are shown while they are within this of the best."""
SURE_LEAD = 1.0
"""A word that is not established is sure only if it leads its likeliest slip by this."""
SURE_USE = 1.5
"""A word that is only seen needs this much use to be sure."""
SURE_SHORT_USE = 2.5
"""Most short strings have been seen somewhere, so they need more."""
