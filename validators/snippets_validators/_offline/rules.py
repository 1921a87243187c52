"""The rules that a text can break by its shape alone."""

import re
import unicodedata
from typing import NamedTuple

from snippets_validators.text import MAX_WORD_LENGTH
from snippets_validators.verdict import Reason

_DITTO = re.compile(r"""["〃”“„″]|''""")
_SHORTHAND = re.compile(
    r"""
      [\w'-]+ \ ? [(\[] [\w'/,-]* [)\]]    # crab(s)
    | [(\[] [\w'-]+ [)\]] [\w'-]+          # (s)crap
    | [\w'-]+ (\ ? [/+] \ ? [\w'-]+)+      # crab/s
    | [-~+/"〃”] \ ? \w+                   # -ing
    | \w+ [-~/]                            # un-
    """,
    re.VERBOSE,
)
# Names and slang use these: AT&T, C++, Ke$ha, P!nk, M*A*S*H.
_MARKS_IN_WORDS = frozenset("'-./&+#!$*@·")


class Breach(NamedTuple):
    reason: Reason
    explanation: str


TOO_LONG = Breach(Reason.NOT_A_WORD, f"A word has at most {MAX_WORD_LENGTH} characters.")
_EMPTY = Breach(Reason.NOT_A_WORD, "Nothing was written.")
_NO_LETTERS = Breach(Reason.NOT_A_WORD, "A word needs at least one letter.")
_IN_SHORTHAND = Breach(Reason.SHORTHAND, "This is shorthand, and a word must be written in full.")
_HAS_SPACES = Breach(Reason.HAS_SPACES, "A word can't have a space in it.")
_HAS_SYMBOLS = Breach(Reason.NOT_FOUND, "No word is written with these symbols.")


def breach_in(key: str, *, known: bool) -> Breach | None:
    """The rule that a folded text breaks. Being `known` tells AC/DC from crab/s."""
    if len(key) > MAX_WORD_LENGTH:
        return TOO_LONG
    if key.isalpha():
        return None
    if not any(map(str.isalpha, key)):
        return _IN_SHORTHAND if _DITTO.fullmatch(key) else _NO_LETTERS if key else _EMPTY
    listed_whole = known and key[0].isalnum() and key[-1] not in "-/"
    if not listed_whole and _SHORTHAND.fullmatch(key):
        return _IN_SHORTHAND
    if " " in key:
        return _HAS_SPACES
    return None if all(map(_belongs_in_words, key)) else _HAS_SYMBOLS


def _belongs_in_words(character: str) -> bool:
    return character in _MARKS_IN_WORDS or unicodedata.category(character)[0] in "LMN"
