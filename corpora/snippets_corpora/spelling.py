"""The three views of a text that the index and the referee must agree on.

`tidy` drops what typing adds, `normalise` also drops case, and `fold` also drops accents.
"""

import unicodedata

# Applied before NFKC, which would turn an acute accent typed as an apostrophe into a space.
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻʹ′`´＇｀", "'")
    | dict.fromkeys("‐‑‒–—―−﹘﹣－⁃", "-")
    | {"™": None, "®": None}
)
# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
)
_STRAY_ENDINGS = ",.;!? "
_INVISIBLE_MARKS = frozenset(map(chr, [0x34F, *range(0xFE00, 0xFE10)]))


def tidy(text: str) -> str:
    """The text without outer spaces, invisible characters, fancy punctuation or a stray stop."""
    if text.isascii() and text.isalnum():
        return text
    visible = "".join(filter(_is_visible, text)).translate(_PUNCTUATION)
    composed = unicodedata.normalize("NFKC", visible).translate(_PUNCTUATION)
    return " ".join(composed.split()).rstrip(_STRAY_ENDINGS)


def normalise(text: str) -> str:
    """The spelling on which pads match: two words are spelled exactly alike if this is equal."""
    tidied = tidy(text)
    if tidied.isascii():
        return tidied.lower()
    # Folding the case of a Turkish İ leaves its dot behind as an accent.
    return tidy(tidied.casefold().replace("i\u0307", "i"))


def fold(text: str) -> str:
    """The key under which a word is looked up and searched for its snippet: no accents."""
    return strip_accents(normalise(text))


def strip_accents(normalised: str) -> str:
    """`fold`, for a text that is already normalised."""
    if normalised.isascii():
        return normalised
    plain = unicodedata.normalize("NFD", normalised).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", plain)


def _is_visible(character: str) -> bool:
    if character in _INVISIBLE_MARKS:
        return False
    return character.isspace() or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
