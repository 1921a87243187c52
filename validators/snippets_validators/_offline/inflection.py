"""English spelling rules for regular endings, run backwards."""

import re
from collections.abc import Iterator

from snippets_validators.verdict import Form

PART_OF_SPEECH = {Form.PLURAL: "n", Form.TENSE: "v", Form.COMPARISON: "a"}

_ENDING = re.compile(r"(.{2,}?)('s|(?<=s)'|(?<!s)s|ed|ing|er|est)")
_TAKES_ES = re.compile(r".*(s|x|z|ch|sh|o)")
_NEVER_TAKES_S = re.compile(r".*(s|x|z|sh|[^aeiou]y)")
# A short vowel and one consonant, which an ending doubles: stop, stopping.
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_CONSONANT_Y = re.compile(r".*[^aeiou]y")
_LONGEST_COMPARABLE = 7


def possible_bases(key: str) -> Iterator[tuple[str, Form]]:
    """Each word that the key would be a correctly spelled form of, the likeliest first."""
    if not key.endswith(("s", "'", "ed", "ing", "er", "est")):
        return
    if not (match := _ENDING.fullmatch(key)):
        return
    stem, ending = match.groups()
    if "'" in ending:
        yield stem, Form.POSSESSIVE
    elif ending == "s":
        for base in _before_s(stem):
            yield base, Form.PLURAL
            yield base, Form.TENSE
    elif ending in ("ed", "ing"):
        yield from ((base, Form.TENSE) for base in _before_vowel(stem, ending))
    elif len(stem) <= _LONGEST_COMPARABLE:
        yield from ((base, Form.COMPARISON) for base in _before_vowel(stem, ending))


def _before_s(stem: str) -> Iterator[str]:
    if not _NEVER_TAKES_S.fullmatch(stem):
        yield stem
    if stem.endswith("ie"):
        yield stem[:-2] + "y"
    if stem.endswith("e") and _TAKES_ES.fullmatch(stem[:-1]):
        yield stem[:-1]


def _before_vowel(stem: str, ending: str) -> Iterator[str]:
    keeps_y = ending == "ing"
    would_change = (
        _DOUBLES.fullmatch(stem)
        or (not keeps_y and _CONSONANT_Y.fullmatch(stem))
        or (stem.endswith("e") and not (keeps_y and stem.endswith(("ee", "oe", "ye"))))
    )
    if not would_change:
        yield stem
    yield stem + "e"
    if stem[-1] == stem[-2] and _DOUBLES.fullmatch(stem[:-1]):
        yield stem[:-1]
    if stem.endswith("i") and not keeps_y:
        yield stem[:-1] + "y"
