"""Reading a provider's text: is the word really there, and is it called a misspelling?"""

import html
import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import urlsplit

from rapidfuzz.distance import OSA

from snippets_corpora.rudeness import is_rude
from snippets_validators._web.findings import Page
from snippets_validators.text import MAX_WORD_LENGTH, count_letters, fold

_LONGEST_TEXT = 2000
_LONGEST_TITLE = 100
_LONGEST_EXCERPT = 200
_MAX_SUGGESTIONS = 3
_TWO_EDITS_FROM = 7

_INLINE_TAG = re.compile(r"</?(?:span|b|strong|i|em|mark)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_WORD = re.compile(r"\w+(?:[-'’]\w+)*")
# Joined to a neighbour like this, the letters are part of a longer word or of an address.
_STARTS = r"(?<![\w\-/=@#%+])(?<!\w['.:?&])"
_ENDS = r"(?![\w\-/=@%+])(?!['.&]\w)"
_QUOTE = r"[\"'“”«» ]*"
_USUAL = r"(?:(?:an?|the|very|most|common|frequent|rare|simple) )*"


def plain(text: str) -> str:
    """One line with no control characters, of bounded length."""
    line = " ".join(text[:_LONGEST_TEXT].split())
    return unicodedata.normalize("NFC", "".join(filter(str.isprintable, line)))


def from_html(markup: str) -> str:
    # A highlight may cover part of a word, so its tags must not leave a gap.
    return plain(html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", markup[: 2 * _LONGEST_TEXT]))))


def make_page(title: str, excerpt: str, url: str | None, around: str = "") -> Page:
    """Shortens plain text, keeping the word `around` in sight, and drops an unsafe link."""
    seen = _whole(around).search(_folded(excerpt)) if around else None
    if seen and seen.end() > _LONGEST_EXCERPT - 20:
        excerpt = "…" + excerpt[seen.start() - _LONGEST_EXCERPT // 3 :]
    link = url if host_of(url) else None
    return Page(_shortened(title, _LONGEST_TITLE), _shortened(excerpt, _LONGEST_EXCERPT), link)


def host_of(url: str | None) -> str | None:
    """The host of a link that is safe to show."""
    if not url or len(url) > _LONGEST_TEXT or not url.isprintable() or " " in url:
        return None
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return parts.hostname if parts.scheme in ("http", "https") and "@" not in parts.netloc else None


def mentions(text: str, word: str) -> bool:
    """Whether the word stands in the text as a whole word, whatever its case and accents."""
    return _whole(word).search(_folded(text)) is not None


def correction_in(text: str, word: str) -> str | None:
    """The right spelling, if the text calls the word a misspelling."""
    folded, whole = _folded(text), _whole(word).pattern
    is_one = rf"{whole}{_QUOTE}[,:(-]? ?(?:is |as )?{_USUAL}(?:misspelling|typo) (?:of|for) "
    if named := re.search(rf"{is_one}(?:the word )?{_QUOTE}({_WORD.pattern})", folded):
        spellings = (other for other in _WORD.findall(text) if fold(other) == named[1])
        return next(spellings, None) if named[1] != fold(word) else None
    spelt_so = rf"(?:mis-?spel(?:led|t)|(?:incorrectly|wrongly) spel(?:led|t))(?: as)?{_QUOTE}"
    meant = re.search(r"deliberate|intentional", folded)
    return nearest_word(text, word) if re.search(spelt_so + whole, folded) and not meant else None


def nearest_word(text: str, word: str) -> str | None:
    """The word of the text that `word` is a slight misspelling of."""
    near = [other for other in _WORD.findall(text) if is_slight(word, other)]
    return min(near, key=lambda other: edits_between(word, other), default=None)


def is_slight(written: str, intended: str) -> bool:
    allowed = 2 if count_letters(intended) >= _TWO_EDITS_FROM else 1
    return 0 < edits_between(written, intended) <= allowed


def edits_between(word: str, other: str) -> int:
    """A swap of neighbours is one edit."""
    return OSA.distance(fold(word), fold(other))


def suggested_words(suggestions: Iterable[str], word: str) -> tuple[str, ...]:
    """Those of a provider's "did you mean" that can be offered to players."""
    cleaned = (plain(text).strip('"') for text in suggestions if len(text) <= MAX_WORD_LENGTH)
    fit = (s for s in cleaned if _WORD.fullmatch(s) and is_slight(word, s) and not is_rude(fold(s)))
    return tuple(dict.fromkeys(fit))[:_MAX_SUGGESTIONS]


def _whole(word: str) -> re.Pattern[str]:
    return re.compile(_STARTS + re.escape(fold(word)) + _ENDS)


def _folded(text: str) -> str:
    # In prose a long dash parts words, though on a pad it is a hyphen.
    return fold(text.replace("—", " "))


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"
