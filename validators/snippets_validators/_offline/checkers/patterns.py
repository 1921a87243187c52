"""Words made from known words by a productive pattern: gluten-free, cray-cray, who'd've."""

import re
from collections.abc import Iterator

from snippets_corpora.facts import GIVEN_NAME, Entry
from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, LookUp, Word
from snippets_validators.verdict import Category

_SOURCE = "Patterns of English"
_PREFIXES = re.compile(
    "all|anti|bi|co|counter|cross|e|ex|extra|half|high|ill|inter|long|low|micro|mid|mini|multi|"
    "near|neo|non|off|one|over|post|pre|pro|pseudo|quasi|re|self|semi|sub|super|three|two|"
    "ultra|under|well"
)
_SUFFIXES = re.compile(
    "based|born|bound|centric|colou?red|driven|eating|eyed|faced|filled|flavou?red|footed|free|"
    "friendly|haired|handed|headed|hearted|heavy|legged|level|like|looking|loving|made|making|"
    "minded|oriented|owned|powered|proof|related|resistant|rich|scented|shaped|sized?|specific|"
    "style|tailed|themed|type|wide|winged|worthy"
)
_PARTICLES = frozenset(["back", "down", "in", "off", "on", "out", "over", "through", "up"])
_CONTRACTED = re.compile(r"(.+?)((?:n't|'d|'ll|'re|'ve)+)")
_NAME_WITH_ENDING = re.compile(r"(.{5,}?)(ian|an|ite|ese|esque)s?")
_DROPPED_FROM_NAMES = ("", "a", "e", "ia")
_NAMED = (Category.PLACE, Category.FICTION)
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]{1,2}")
_LONGEST_DOUBLED = 5
_COMMON_ZIPF = 3.0
_GRAMMAR_ZIPF = 6.0


def check(word: Word, look_up: LookUp) -> Iterator[Finding]:
    key = word.key
    for rule, category in _RULES_FOR_LETTERS if key.isalpha() else _RULES:
        if gloss := rule(key, look_up):
            use = weights.UNMARKED_PATTERN if key.isalpha() else weights.PATTERN
            yield Finding(DICTIONARY, Basis.PATTERN, use, category, _SOURCE, key, gloss)
            return


def _is_word(key: str, look_up: LookUp) -> bool:
    entry = look_up(key)
    return entry is not None and any(
        listing.prominence >= weights.ESTABLISHED for listing in entry.listings
    )


def _use(key: str, look_up: LookUp) -> float:
    entry = look_up(key)
    return entry.zipf if entry else 0


def _affixed(key: str, look_up: LookUp) -> str | None:
    first, _, rest = key.partition("-")
    if _PREFIXES.fullmatch(first) and _is_word(rest, look_up):
        return f"“{rest}” with the prefix {first}-"
    rest, _, last = key.rpartition("-")
    if _SUFFIXES.fullmatch(last) and _is_word(rest, look_up):
        return f"“{rest}” with the ending -{last}"
    return None


def _double_name(key: str, look_up: LookUp) -> str | None:
    entries = [look_up(part) for part in key.split("-")]
    if len(entries) == 2 and all(entry and _is_given_name(entry) for entry in entries):
        return "two given names, joined"
    return None


def _is_given_name(entry: Entry) -> bool:
    return entry.usual_spelling.istitle() and any(
        listing.gloss == GIVEN_NAME for listing in entry.listings
    )


def _doubled(key: str, look_up: LookUp) -> str | None:
    first, _, second = key.partition("-")
    if first == second and len(first) <= _LONGEST_DOUBLED and _use(first, look_up) >= _COMMON_ZIPF:
        return f"“{first}” doubled, as slang does"
    return None


def _attested_otherwise(key: str, look_up: LookUp) -> str | None:
    parts = key.split("-")
    if len(parts) < 2 or not all(parts):
        return None
    joined = look_up("".join(parts))
    if joined and all(
        _use(part, look_up) >= _COMMON_ZIPF or _is_word(part, look_up) for part in parts
    ):
        if joined.listings:
            return f"listed as “{joined.listings[0].spelling}”"
        return f"also written “{''.join(parts)}”"
    # Any common word is often next to "the", which makes no compound.
    grammar = [part for part in parts if _use(part, look_up) >= _GRAMMAR_ZIPF]
    if grammar in ([], parts[-1:] if parts[-1] in _PARTICLES else []) and look_up(" ".join(parts)):
        return f"often written “{' '.join(parts)}”"
    return None


def _contracted(key: str, look_up: LookUp) -> str | None:
    if key.endswith("in'") and _is_word(full := key[:-1] + "g", look_up):
        return f"“{full}” with its g dropped"
    if key.startswith("'") and _is_word(key[1:], look_up):
        return f"“{key[1:]}” with an apostrophe for dropped letters"
    match = _CONTRACTED.fullmatch(key)
    if not match:
        return None
    base, endings = match.groups()
    if endings.startswith("n't"):
        base, endings = base + "n't", endings.removeprefix("n't")
    return f"“{base}” with {endings}" if endings and _is_word(base, look_up) else None


def _dotted(key: str, look_up: LookUp) -> str | None:
    if _DOTTED.fullmatch(key) and _is_word(plain := key.replace(".", ""), look_up):
        return f"{plain.upper()} with full stops"
    return None


def _from_name(key: str, look_up: LookUp) -> str | None:
    if not (match := _NAME_WITH_ENDING.fullmatch(key)):
        return None
    stem, ending = match.groups()
    for entry in filter(None, (look_up(stem + dropped) for dropped in _DROPPED_FROM_NAMES)):
        for listing in entry.listings:
            is_known = listing.prominence >= weights.ESTABLISHED and listing.spelling.isalpha()
            if is_known and listing.category in _NAMED and not entry.usual_spelling.islower():
                return f"“{listing.spelling}” with the ending -{ending}"
    return None


_RULES_FOR_LETTERS = ((_from_name, None),)
_RULES = (
    (_affixed, Category.HYPHENATION),
    (_doubled, Category.HYPHENATION),
    (_attested_otherwise, Category.HYPHENATION),
    (_double_name, Category.PERSON),
    (_contracted, Category.CONTRACTION),
    (_dotted, Category.ABBREVIATION),
)
