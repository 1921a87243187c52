"""The one place that decides what the game may say. Players may write anything.

A word is judged whole, and by the meaning that is shown with it, so Scunthorpe is fine.
"""

import re
from functools import cache, lru_cache
from pathlib import Path

from snippets_corpora.affixes import INFLECTIONS, attach

# How a dictionary labels a sense, and not how it defines "slur" or "obscene".
_OFFENSIVE_LABEL = re.compile(
    r"(?:ethnic|racial) slur\b|\((?:\w+ )?(?:offensive|derogatory|pejorative|vulgar|obscene)\b"
    r"|(?:offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting|contemptuous)"
    r" (?:\w+ )?(?:terms?|names?|slang|words?|epithets?|reference) (?:for|of|used|applied|to)\b"
    r"|terms? of (?:disparagement|contempt|abuse)"
    r"|(?:used|considered) (?:\w+ )?(?:offensive|disparag)"
    r"|(?:often|sometimes|now|usually) (?:offensive|derogatory)|Negro"
)
_SIGNS = (
    *("slur", "offensive", "derogat", "pejorat", "vulgar", "obscene", "disparag", "insulting"),
    *("contempt", "of abuse", "Negro"),
)
_ADULT_SUBJECT = re.compile(
    r"street names?\b|(?:illegal|illicit|recreational|addictive|psychoactive) drug|drug addict"
    r"|(?:kills?|killing) (?:your|him|one)self|(?:make|making) love|swear ?word|private parts"
    r"|(?:ha(?:ve|s|ving)|for|oral|anal) sex\b|\bsex (?:organ|act|appeal|drive|toy|work)"
)
_ADULT_SIGNS = ("street name", "drug", "self", " love", "swear", "private parts", "sex")
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
# A definition uses these in their plain senses.
_PLAIN_IN_A_GLOSS = frozenset(
    _WORD.findall("sex sexes ass cock prick pricks tit chink horny arousal booty noosed retards")
)
_SHORTEST_RUDE = 3
# Model-written. Not rude words, but on a card they would prompt one, or a taunt.
_SUGGESTIVE = frozenset(
    _WORD.findall(
        "anu ars bon but chi coc coo cun dic dik dyk fag fap fuc fuk gay goo hom hor igg jew jiz "
        "kik naz neg nig nob pak pee pis poo pub pus rap sex shi slu spi tit twa uck unt vag wan "
        "wop"
    )
)
# No rude words either, but in large capitals they read as if they were.
_MISREAD = frozenset(["af", "fu", "hos", "utt"])
# Not words, so no list of words has them, but plain enough on a screen.
_SHORTHAND = re.compile(
    "kkk|ngr|nggr|ngga|nga|cnt|fgt|xxx|fck|fuc|fuq|fux|fkd|fkr|kys|sht|btch|dck|cck|pns|prn|slt"
    "|twt|wnk|azz|kum|kunt|secks|seks|jew|gay|naz|nsdap|htlr|rtrd|phuk|phuc|phag"
    "|hebe|lez|gae|gey|gfy|dlck|puss|scag|suck|terd|vag"
)


class _WordList:
    """Whole words, beginnings (`stem*`), and what may stand anywhere (`*stem*`)."""

    def __init__(self, name: str, endings: tuple[str, ...]) -> None:
        lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
        rules = [rule for line in lines if not line.startswith("#") for rule in line.split()]
        words = {rule for rule in rules if rule[-1] != "*"}
        suffixes = [suffix for suffix in INFLECTIONS if suffix.text in endings]
        self._words = words.union(*(attach(word, end) for word in words for end in suffixes))
        self._beginnings = tuple(rule[:-1] for rule in rules if rule[-1] == "*" != rule[0])
        self._anywhere = [rule.strip("*") for rule in rules if rule[0] == "*"]

    def __contains__(self, key: str) -> bool:
        return (
            key.removesuffix("'s") in self._words
            or key.startswith(self._beginnings)
            or any(map(key.__contains__, self._anywhere))
        )


@cache
def _rude_words() -> _WordList:
    # Its other forms are listed, as a rule would make "cocked" and "assess" rude too.
    return _WordList("rude.txt", ())


@cache
def _adult_words() -> _WordList:
    return _WordList("adult.txt", ("s", "ed", "ing"))


def is_rude(key: str) -> bool:
    """Whether a folded word is an obscenity or a slur."""
    return key in _rude_words()


def is_offensive(gloss: str) -> bool:
    """Whether a definition is that of an obscenity or a slur."""
    # The builder asks of every definition, and the plain search is ten times quicker.
    return any(map(gloss.__contains__, _SIGNS)) and _OFFENSIVE_LABEL.search(gloss) is not None


def _is_of_an_adult_subject(gloss: str) -> bool:
    return any(map(gloss.__contains__, _ADULT_SIGNS)) and _ADULT_SUBJECT.search(gloss) is not None


def may_say(key: str, meaning: str | None = None, *, family: bool = True) -> bool:
    """Whether the game may bring up a folded word, with that meaning beside it.

    It never says a slur or an obscenity. For a `family` it also says nothing that a parent would
    mind reading out to a 13-year-old.
    """
    if meaning and (is_offensive(meaning) or (family and _is_of_an_adult_subject(meaning))):
        return False
    words = {key, *set(_WORD.findall(meaning.lower())) - _PLAIN_IN_A_GLOSS} if meaning else {key}
    return all(map(_suits_a_family, words)) if family else not any(map(is_rude, words))


@lru_cache(4096)
def _suits_a_family(key: str) -> bool:
    return not (is_rude(key) or key in _adult_words())


def may_deal(snippet: str) -> bool:
    """Whether folded letters may stand on a card."""
    prompts_one = snippet in _SUGGESTIVE or snippet in _MISREAD or _SHORTHAND.fullmatch(snippet)
    return not prompts_one and may_say(snippet)


def may_show_code(code: str) -> bool:
    """Random letters have no sense to go by, so here a word within them counts."""
    letters = code.lower()
    return not _SHORTHAND.search(letters) and all(
        may_say(letters[start:end])
        for start in range(len(letters))
        for end in range(start + _SHORTEST_RUDE, len(letters) + 1)
    )
