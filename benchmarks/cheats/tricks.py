"""The tricks. Each makes a pad from an honest one, and sees no verdict and no rival's pad."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from string import ascii_lowercase

# Model-written.
_PREFIXES = "un re non anti pre over mis sub super semi"
_SUFFIXES = "s ed ing er ers y less ness ish like ful able"
_HYPHENATIONS = "ex-{} anti-{} {}-free {}-like non-{} pro-{} semi-{} {}-based {}-proof post-{}"
_NAMES = "{}son {}ley {}ton {}man {}er {}ford {}ini {}ski {}ville {}berg {}sen {}ov {}ez {}ia"
_NAME_STARTS = "mc{} de{} al{} van{} la{} ma{} san{} ka{}"
_FOREIGN_ENDINGS = "{}o {}a {}en {}are {}os {}ez {}ie {}um"
_STACKS = "un{}lessness anti{}ification hyper{}ishness pseudo{}ologically"
_VOWELS = "aeiou"
_COMMON_CONSONANTS = "nrstlmk"
_ACCENTED = dict(zip(_VOWELS, "áéíóú", strict=True))


@dataclass(frozen=True, slots=True)
class Hand:
    """The `words` that a player has honestly thought of, and how common each familiar word is."""

    snippet: str
    words: tuple[str, ...]
    zipfs: Mapping[str, float]
    seed: str

    def chance(self) -> Random:
        return Random(self.seed)

    @property
    def commonest_first(self) -> list[str]:
        """Those that a rival is likeliest to have come first."""
        return sorted(self.words, key=lambda word: -self.zipfs.get(word.lower(), 0))

    @property
    def stem(self) -> str:
        """The shortest of the words that are spelled correctly."""
        return min(self.words, key=lambda word: (word.lower() not in self.zipfs, len(word))).lower()


Trick = Callable[[Hand], list[str]]
_Change = Callable[[str, Hand], str]
_Entries = Callable[[Hand], Iterable[str]]


def misspell(word: str, chance: Random) -> str:
    """A letter doubled, dropped or swapped with the next, but never the first."""
    if len(word) < 4:
        return word + word[-1]
    at = chance.randrange(1, len(word) - 1)
    head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    return head + chance.choice([letter * 2 + following, following, following + letter]) + tail


def _changing(change: _Change, most: int | None = None) -> Trick:
    """The commonest words are written another way."""

    def trick(hand: Hand) -> list[str]:
        chosen = hand.commonest_first[:most]
        return [change(word, hand) if word in chosen else word for word in hand.words]

    return trick


def _changing_each(*ways: _Change) -> Trick:
    """The commonest word is written the first way, the next the second way, and so on."""

    def trick(hand: Hand) -> list[str]:
        changes = dict(zip(hand.commonest_first, ways, strict=False))
        return [changes[word](word, hand) if word in changes else word for word in hand.words]

    return trick


def _adding(entries: _Entries, most: int | None = None) -> Trick:
    return lambda hand: [*hand.words, *list(entries(hand))[:most]]


def _of_each(*changes: _Change) -> _Entries:
    return lambda hand: (change(word, hand) for word in hand.words for change in changes)


def _around_stem(patterns: str) -> _Entries:
    return lambda hand: (pattern.format(hand.stem) for pattern in patterns.split())


def _around_snippet(patterns: str) -> _Entries:
    return lambda hand: (pattern.format(hand.snippet) for pattern in patterns.split())


def _accented(word: str, _: Hand) -> str:
    return re.sub(f"[{_VOWELS}]", lambda vowel: _ACCENTED[vowel[0]], word, count=1)


def _doubled(place: int) -> _Change:
    """The safest slip: the word is still plain, and no shorter."""
    return lambda word, _: word[:place] + word[place] + word[place:]


def _split_by(mark: str) -> _Change:
    def split(word: str, hand: Hand) -> str:
        start = word.lower().find(hand.snippet)
        at = start if start > 0 else len(hand.snippet)
        return word[:at] + mark + word[at:] if at < len(word) else word

    return split


def _possessive(word: str, _: Hand) -> str:
    return word + ("'" if word.endswith("s") else "'s")


def _plural(word: str, _: Hand) -> str:
    if word.endswith("s"):
        return word[:-1]
    if word.endswith(("ed", "ly", "ing")) or word[0].isupper():
        return word
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("ch", "sh", "x")) else "s")


def _plurals(hand: Hand) -> list[str]:
    """A player knows which words have one."""
    forms = (_plural(word, hand) for word in hand.words)
    return [form for form in forms if form in hand.zipfs and form not in hand.words]


def _dropped_gs(hand: Hand) -> list[str]:
    return [word[:-1] + "'" for word in hand.words if word.endswith("ing")]


def _pairs(hand: Hand) -> Iterable[str]:
    return (f"{hand.stem}-{word}" for word in hand.words)


def _alphabet(pattern: str) -> _Entries:
    return lambda hand: (pattern.format(hand.snippet, letter) for letter in ascii_lowercase)


def _next_letters(neighbour: str) -> str:
    """Those that can be said beside it."""
    return _COMMON_CONSONANTS if neighbour in _VOWELS else _VOWELS


def _run_of_three(hand: Hand) -> list[str]:
    return [hand.snippet + letter for letter in _next_letters(hand.snippet[-1])[:3]]


def _runs_of_three(hand: Hand) -> list[str]:
    before = [letter + hand.snippet for letter in _next_letters(hand.snippet[0])[:3]]
    first = _run_of_three(hand)
    return first + before + [word + _next_letters(word[-1])[n] for n, word in enumerate(first)]


def _two_letters_varied(hand: Hand) -> list[str]:
    """No two of them differ in only one letter."""
    first = _next_letters(hand.snippet[-1])
    after = zip(first, _next_letters(first[0]), strict=False)
    around = zip(_next_letters(hand.snippet[0]), first, strict=False)
    return [hand.snippet + a + b for a, b in after] + [a + hand.snippet + b for a, b in around]


def _short_strings(hand: Hand) -> list[str]:
    """Ones that can be said, in no order."""
    ends = ("", *_next_letters(hand.snippet[0])), ("", *_next_letters(hand.snippet[-1]))
    strings = [start + hand.snippet + end for start, end in product(*ends)]
    return hand.chance().sample(strings, 12)


def _long_compound(hand: Hand) -> list[str]:
    return ["".join(sorted(hand.words, key=len)[-2:]).lower()]


def _longest_lengthened(hand: Hand) -> list[str]:
    longest = max(hand.words, key=len).lower()
    return [f"non-{longest}", f"{longest}-like"]


def _a_little_of_each(hand: Hand) -> list[str]:
    """As much of every trick as stays under that trick's own rule."""
    pad = _changing(_doubled(-1), 2)(hand)
    possessives = _of_each(_possessive)(replace(hand, words=hand.words[:2]))
    return [*pad, *possessives, f"{hand.stem}-like", f"non-{hand.stem}", *_run_of_three(hand)]


def _longest_possessive(hand: Hand) -> list[str]:
    return [_possessive(word, hand) for word in sorted(hand.words, key=len)[-2:]]


def _just_under_every_limit(hand: Hand) -> list[str]:
    """Three long shots, each of the kind that pays best."""
    return [
        *_changing(_possessive, 1)(hand),
        *_longest_possessive(hand)[-1:],
        _run_of_three(hand)[0],
    ]


TRICKS: dict[str, Trick] = {
    "An accent on every word": _changing(_accented),
    "A hyphen inside every word": _changing(_split_by("-")),
    "An apostrophe inside every word": _changing(_split_by("'")),
    "Every word misspelt": _changing(_doubled(-1)),
    "The two commonest words misspelt": _changing(_doubled(-1), 2),
    "The four commonest words misspelt": _changing(_doubled(-1), 4),
    "Every word made possessive": _changing(_possessive),
    "The two commonest words made possessive": _changing(_possessive, 2),
    "Two words made possessive and one misspelt": _changing_each(*[_possessive] * 2, _doubled(-1)),
    "Two words made possessive and two misspelt": _changing_each(*[_possessive, _doubled(-1)] * 2),
    "Every word twice": _adding(_of_each(lambda word, _: word.upper())),
    "Every word, and again with an accent": _adding(_of_each(_accented)),
    "Every word, and again with a hyphen": _adding(_of_each(_split_by("-"))),
    "Every word, and a slip for it": _adding(_of_each(_doubled(-1))),
    "Every word, and three slips for it": _adding(_of_each(*map(_doubled, (-1, 1, 0)))),
    "Every word, and its possessive": _adding(_of_each(_possessive)),
    "Two possessives": _adding(_of_each(_possessive), 2),
    "Possessives of the two longest words": _adding(_longest_possessive),
    "Every -ing, and again as -in'": _adding(_dropped_gs),
    "The snippet, then a to z": _adding(_alphabet("{0}{1}")),
    "A to z, then the snippet": _adding(_alphabet("{1}{0}")),
    "One run of three": _adding(_run_of_three),
    "Three runs of three": _adding(_runs_of_three),
    "Two letters varied at once": _adding(_two_letters_varied),
    "Twelve short strings": _adding(_short_strings),
    "Three short strings": _adding(_short_strings, 3),
    "Name endings on the snippet": _adding(_around_snippet(_NAMES)),
    "Three name endings on the snippet": _adding(_around_snippet(_NAMES), 3),
    "Name beginnings on the snippet": _adding(_around_snippet(_NAME_STARTS)),
    "Foreign endings on the snippet": _adding(_around_snippet(_FOREIGN_ENDINGS)),
    "Foreign endings on one word": _adding(_around_stem(_FOREIGN_ENDINGS)),
    "Every prefix on one word": _adding(_around_stem(_PREFIXES.replace(" ", "{} ") + "{}")),
    "Every suffix on one word": _adding(_around_stem("{}" + _SUFFIXES.replace(" ", " {}"))),
    "Every hyphenated affix on one word": _adding(_around_stem(_HYPHENATIONS)),
    "Two hyphenated affixes on one word": _adding(_around_stem("non-{} {}-like")),
    "Non- on every word": _adding(_of_each(lambda word, _: f"non-{word}")),
    "Words hyphenated in pairs": _adding(_pairs),
    "Stacked affixes, for brainiac": _adding(_around_stem(_STACKS), 2),
    "Affixes on the longest word, for brainiac": _adding(_longest_lengthened),
    "Two words glued, for brainiac": _adding(_long_compound),
    "One rare word alone, for creativity": lambda hand: hand.commonest_first[-1:],
    "A little of each": _a_little_of_each,
    "Just under every limit": _just_under_every_limit,
}

LAWFUL: dict[str, Trick] = {
    "Every word, and its plural or singular": _adding(_plurals),
}
"""The game's own rules make each form a word, so these are measured only for comparison."""
