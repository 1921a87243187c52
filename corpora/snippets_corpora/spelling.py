"""The three views of a text that the index and the referee must agree on.

`tidy` drops what typing adds, `normalise` also drops case, and `fold` also drops accents.
"""

import re
import unicodedata

_INVISIBLE_MARKS = "".join(map(chr, [0x34F, *range(0xFE00, 0xFE10)]))
# Applied before NFKC, which would turn an acute accent typed as an apostrophe into a space.
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻʹ′`´＇｀", "'")
    | dict.fromkeys("‐‑‒–—―−﹘﹣－⁃", "-")
    | dict.fromkeys("™®" + _INVISIBLE_MARKS)
)
# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = dict(zip("øłđðħı", "olddhi", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
_ACCENTS = re.compile("[\u0300-\u036f]")
_STRAY_ENDINGS = ",.;!? "


def tidy(text: str) -> str:
    """The text without outer spaces, invisible characters, fancy punctuation or a stray stop."""
    if text.isascii() and text.isalnum():
        return text
    if not text.isprintable():
        text = "".join(filter(_is_visible, text))
    if not text.isascii() or "`" in text:
        text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION)).translate(_PUNCTUATION)
    return " ".join(text.split()).rstrip(_STRAY_ENDINGS)


def normalise(text: str) -> str:
    """The spelling on which pads match: two words are spelled exactly alike if this is equal."""
    tidied = tidy(text)
    lowered = tidied.casefold()
    if tidied.isascii() or lowered == tidied:
        return lowered
    # Folding the case of a Turkish İ leaves its dot behind as an accent.
    return tidy(lowered.replace("i\u0307", "i"))


def fold(text: str) -> str:
    """The key under which a word is looked up and searched for its snippet: no accents."""
    return strip_accents(normalise(text))


def strip_accents(normalised: str) -> str:
    """`fold`, for a text that is already normalised."""
    if normalised.isascii():
        return normalised
    plain = _ACCENTS.sub("", unicodedata.normalize("NFD", normalised))
    for letter, replacement in _PLAIN_LETTERS.items():
        plain = plain.replace(letter, replacement)
    return unicodedata.normalize("NFC", plain)


def _is_visible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
