"""The prefixes and suffixes of English, and how a word is spelt when it takes one.

The builder runs these rules forwards to measure how productive each affix is. The referee takes a
word apart by guessing its base and running the same rules, so the two cannot disagree.
"""

import re
from typing import NamedTuple


class Affix(NamedTuple):
    text: str
    takes: str
    """The classes of word that it joins, in the letters of `word_classes`."""
    gives: str = ""
    """The classes of the result. A prefix changes none."""
    replaces: str = ""
    """The ending that the base must have, and loses."""
    form: str = ""
    """The kind of inflection, if it is one."""


def _prefixes(takes: str, texts: str) -> list[Affix]:
    return [Affix(text, takes) for text in texts.split()]


def _suffixes(takes: str, gives: str, texts: str) -> list[Affix]:
    return [Affix(text, takes, gives) for text in texts.split()]


PREFIXES = (
    *_prefixes("v", "out mis de up down"),
    *_prefixes("vp", "re under"),
    *_prefixes("vap", "un over dis"),
    *_prefixes("a", "in im il ir intra extra trans quasi"),
    *_prefixes("ap", "ultra"),
    *_prefixes("n", "mini mega nano mid"),
    *_prefixes("na", "micro macro hypo mono poly meta pseudo eco geo cyber"),
    *_prefixes("nap", "non super hyper semi multi bi tri"),
    *_prefixes("nva", "co counter inter sub auto bio tele neuro"),
    *_prefixes("nvap", "pre"),
    *_prefixes("naN", "anti post neo"),
)

DERIVING_SUFFIXES = (
    *_suffixes("ap", "n", "ness"),
    *_suffixes("ap", "r", "ly"),
    *_suffixes("a", "n", "ity"),
    *_suffixes("n", "a", "less ful y ic ous proof worthy"),
    *_suffixes("n", "p", "ed"),
    *_suffixes("n", "n", "ship hood dom ess let ette"),
    *_suffixes("n", "r", "wise ward"),
    *_suffixes("nN", "a", "like esque"),
    *_suffixes("na", "a", "ish al"),
    *_suffixes("naN", "v", "ize ise ify"),
    *_suffixes("naN", "n", "ism ist"),
    *_suffixes("v", "a", "able"),
    *_suffixes("v", "n", "er ee ment ation"),
    *_suffixes("N", "na", "ian an ite ese"),
    Affix("bility", "a", "n", replaces="ble"),
    Affix("fication", "v", "n", replaces="fy"),
    Affix("ation", "v", "n", replaces="ate"),
    Affix("ization", "v", "n", replaces="ize"),
    Affix("isation", "v", "n", replaces="ise"),
    Affix("ator", "v", "n", replaces="ate"),
    Affix("ative", "v", "a", replaces="ate"),
    Affix("able", "v", "a", replaces="ate"),
    Affix("istic", "n", "a", replaces="ism"),
)

# A word that ends in one of these makes its plural as the ending does.
_IRREGULAR_ENDS = {
    "man": "men",
    "child": "children",
    "person": "people",
    "foot": "feet",
    "tooth": "teeth",
    "goose": "geese",
    "mouse": "mice",
    "louse": "lice",
    "ox": "oxen",
    "wife": "wives",
    "wolf": "wolves",
    "sis": "ses",
    "eau": "eaux",
}

INFLECTIONS = (
    Affix("s", "nN", form="plural"),
    *(Affix(plural, "n", replaces=one, form="plural") for one, plural in _IRREGULAR_ENDS.items()),
    Affix("s", "v", form="tense"),
    Affix("ed", "v", "p", form="tense"),
    Affix("ing", "v", "p", form="tense"),
    Affix("er", "a", form="comparison"),
    Affix("est", "a", form="comparison"),
)

SUFFIXES = INFLECTIONS + DERIVING_SUFFIXES

TRANSPARENT = frozenset(
    [
        *("un", "re", "non", "over", "under", "hyper", "ultra", "super", "micro"),
        *("ness", "less", "like", "ish", "ly", "able"),
        *("bility", "fication", "ization", "isation"),
    ]
)
"""Affixes whose words need no definition. Dictionaries leave most of those out, so the counts
understate these affixes against one like -ment, all of whose words are on record."""

_VOWELS = "aeiou"
_SIBILANTS = ("s", "x", "z", "ch", "sh")
_SHORT_SYLLABLE = re.compile(r"(?:^|[^aeiou]|qu)[aeiou][bdfgklmnprtvz]$")
_ONE_SYLLABLE = re.compile(r"(?:[^aeiou]|qu)*[aeiou][^aeiou]")
# These keep a short vowel short by doubling its consonant. Suffixes from Latin do not.
_DOUBLING = frozenset(["ed", "ing", "er", "est", "y", "ish", "able"])
_KEEPING_Y = frozenset(["like", "proof", "worthy", "ship", "dom", "ward", "ing", "ish", "esque"])
_SWALLOWING_VOWELS = frozenset(
    ["ian", "an", "ite", "ese", "ic", "ize", "ise", "ify", "ism", "ist", "al"]
)
_RESTORED = ("e", "y", "a", "o", "ia")


def attach(base: str, suffix: Affix) -> tuple[str, ...]:
    """Each right way to spell the base with the suffix. Spelling does not show stress, so there
    may be two: only a list knows that it is "offered" but "referred"."""
    text = suffix.text
    if suffix.replaces:
        fits = base.endswith(suffix.replaces)
        return (base.removesuffix(suffix.replaces) + text,) if fits else ()
    if text == "s":
        return _with_s(base)
    stems = _before_vowel(base, text) if text[0] in "aeiouy" else _before_consonant(base, text)
    return tuple([stem + text for stem in stems])


def bases_of(word: str, suffix: Affix) -> list[str]:
    """Every text that the suffix, with which the word ends, would make the word from."""
    stem = word[: -len(suffix.text)]
    if suffix.replaces:
        return [stem + suffix.replaces]
    if not stem:
        return []
    guesses = [stem]
    if suffix.text == "s":
        guesses += [stem[:-1], stem[:-2] + "y"] if stem[-1] == "e" else ()
    elif suffix.text == "ly":
        guesses += [stem + "le", stem + "l", stem[:-2], stem[:-1] + "y"]
    else:
        if suffix.text in _SWALLOWING_VOWELS:
            guesses += [stem + ending for ending in _RESTORED]
        elif suffix.text[0] in "aeiouy":
            guesses.append(stem + "e")
        if stem[-1] in "iy":
            guesses.append(stem[:-1] + ("y" if stem[-1] == "i" else "ie"))
        elif stem[-1] == stem[-2:-1] or stem.endswith("ck"):
            guesses.append(stem[:-1])
    return [guess for guess in guesses if len(guess) > 1 and word in attach(guess, suffix)]


def _with_s(base: str) -> tuple[str, ...]:
    if base.endswith(_SIBILANTS):
        return (base + "es", base + "s") if base.endswith("ch") else (base + "es",)
    if _ends_in_consonant_and("y", base):
        return (base[:-1] + "ies",)
    return (base + "s", base + "es") if _ends_in_consonant_and("o", base) else (base + "s",)


def _before_vowel(base: str, suffix: str) -> tuple[str, ...]:
    last = base[-1]
    if last == "e":
        return _without_silent_e(base, suffix)
    if _ends_in_consonant_and("y", base):
        if suffix in _KEEPING_Y:
            return (base,)
        return () if suffix == "y" else (base[:-1] + ("" if suffix[0] == "i" else "i"),)
    if last in _VOWELS and suffix in _SWALLOWING_VOWELS:
        return (base.rstrip(_VOWELS), base) if last != suffix[0] else (base[:-1],)
    if suffix in _DOUBLING:
        if base.endswith("ic") and suffix != "able":
            return (base + "k",)
        if _SHORT_SYLLABLE.search(base):
            return (base + last,) if _ONE_SYLLABLE.fullmatch(base) else (base, base + last)
    return (base,)


def _without_silent_e(base: str, suffix: str) -> tuple[str, ...]:
    if suffix == "ing" and base.endswith("ie"):
        return (base[:-2] + "y",)
    if suffix[0] != "e" and base.endswith(("ee", "oe", "ye")):
        return (base,)
    # It stays to keep a c or g soft.
    if suffix in ("able", "ous") and base.endswith(("ce", "ge")):
        return (base,)
    return (base[:-1], base) if suffix in ("able", "ish", "y") else (base[:-1],)


def _before_consonant(base: str, suffix: str) -> tuple[str, ...]:
    if suffix == "ly":
        if base.endswith("ic"):
            return (base + "al",)
        if base.endswith("ll"):
            return (base[:-1],)
        if base.endswith("le") and base[-3:-2] not in _VOWELS:
            return (base[:-2],)
    if suffix not in _KEEPING_Y and _ends_in_consonant_and("y", base):
        return (base[:-1] + "i",)
    return (base,)


def _ends_in_consonant_and(letter: str, base: str) -> bool:
    return base[-1] == letter and base[-2] not in _VOWELS
