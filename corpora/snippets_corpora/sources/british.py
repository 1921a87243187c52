"""British spellings, made by model-written rules from the spelling dictionary, which is American.

Without them "hospitalised" is a slip for "hospitalized", and "harbour" is only part of a name.
"""

import re
from collections.abc import Iterator, Mapping, Set
from functools import cache
from typing import TypeVar

from snippets_corpora.facts import Listing
from snippets_corpora.sources import scowl
from snippets_corpora.sources._source import Source

_T = TypeVar("_T")

_OUR = (
    "(?:be|dis|mis|multi|re|tri|un|water)?(?:arb|ard|arm|behavi|cand|clam|col|demean|endeav|enam|"
    "fav|ferv|flav|harb|hon|hum|lab|neighb|od|parl|ranc|rig|rum|sav|savi|splend|succ|tum|val|vap|vig)"
)
# Not the endings of "humorous", "honorary" and "vaporize".
_AFTER_OUR = r"s|ed|ings?|ers?|y|ies|ly|(?:ful|less|abl|al|it|hood|blind)\w*"
_RE = (
    "(?:amphi|centi|deci|epi|lack|micro|milli|out)?(?:calib|cent|fib|goit|lit|louv|lust|maneuv|"
    "meag|mit|och|reconnoit|sab|scept|sepulch|somb|spect|theat)|(?:centi|kilo|milli|nano)met"
)
_AFTER_IZ = r"e[ds]?|ers?|ing(?:ly)?|ation\w*|abl[ey]|ement"

# Each is tried on every word, in turn.
_RULES = (
    (rf"z(?<=\w\w[^aeiou][iy]z|\w[^s][aeo]iz)(?=(?:{_AFTER_IZ})$)", "s"),
    (rf"^({_OUR})or(?=(?:{_AFTER_OUR})?$)", r"\1our"),
    (rf"^({_RE})er(?=(?:s|ly|ness|pieces?|folds?|board|glass)?$)", r"\1re"),
    (rf"^({_RE})er(?=ed$|ing$|ab)", r"\1r"),
    (r"^tranquil(?=is)", "tranquill"),
    (r"maneuvr", "manoeuvr"),
    (r"^(defen|offen|preten|licen)s(?=e(?:s|less\w*)?$)", r"\1c"),
    (r"^(enrol|fulfil|instal|skil|wil)l(?=ment|ful)", r"\1"),
    (r"^(an(?=emi|esth)|p(?=ediatr)|orthop|gyn(?=ecol)|leuk|pal(?=eo\w)|h(?=emo|emat))e", r"\1ae"),
    (r"^(diarrh|(?=estrog|esoph|edema))e", r"\1oe"),
    (r"^(s?m)ol(?=[dt](?:s|y|ed|ers?|ings?|ered|ering)?$)", r"\1oul"),
    (r"^catalog(?=s?$)", "catalogue"),
    (r"^catalog(?=[ei])", "catalogu"),
    (r"^gray", "grey"),
    (r"^skeptic", "sceptic"),
    (r"^(snow|)plow", r"\1plough"),
    (r"^coz(?=[iy])", "cos"),
    (r"^(judg|acknowledg)(?=ment)", r"\1e"),
    (r"^artifact", "artefact"),
    (r"^airplane", "aeroplane"),
    (r"^pajama", "pyjama"),
)
# One vowel and an l, as in "travel" and "fuel", and then an ending that starts with a vowel.
_SINGLE_L = re.compile(r"(\w*(?:[^aeiou][aeio]|[iu]a|ue)l)(?:ed|ings?|[eo]rs?|ists?|(?<=el)ous\w*)")
# These are spelt alike in every country.
_UNCHANGED = re.compile(r"(?:cap|as|down|up|re|over|under|out|mid|super|right)siz|.*parallel")
# The American spelling of each is another word as well, whose meanings do not carry over.
_WORDS_OF_THEIR_OWN = (
    "cheque cheques chequebook chequebooks chequered draught draughts draughty kerb kerbs metre "
    "metres practise practised practises practising programme programmes storey storeys tyre tyres"
)


@cache
def twins() -> dict[str, str]:
    """Each British spelling, with the American."""
    known = scowl.words()
    american = sorted(word for word in known if not _UNCHANGED.match(word))
    text = "\n".join(american)
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    respelt = (_with_double_l(word, known) for word in text.split("\n"))
    pairs = zip(respelt, american, strict=True)
    return {british: word for british, word in pairs if british not in known}


def _with_double_l(word: str, known: Set[str]) -> str:
    """Only after a verb in -l, so "inhaled" and "finalist" keep theirs."""
    if "l" not in word or not (match := _SINGLE_L.fullmatch(word)):
        return word
    base = match[1]
    is_verb = base in known and f"{base}ed" in known and f"{base}e" not in known
    return f"{base}l{word.removeprefix(base)}" if is_verb else word


def words() -> set[str]:
    return {*twins(), *_WORDS_OF_THEIR_OWN.split()}


def of_twins(table: Mapping[str, _T]) -> dict[str, _T]:
    """What a table says of American spellings, by the British."""
    return {british: table[word] for british, word in twins().items() if word in table}


def _read() -> Iterator[Listing]:
    counts = scowl.uses()
    for word in sorted(words()):
        yield scowl.listing(word, counts.get(word, 0) + counts.get(twins().get(word, ""), 0))


SOURCE = Source(
    name="British spellings (by rule)",
    gives="the British spellings of SCOWL's words",
    package="snippets-referee",
    licence="MIT",
    credit="Made from SCOWL by rules that a language model wrote for this project",
    read=_read,
    approximate_facts=2_200,
    everyday=True,
)
