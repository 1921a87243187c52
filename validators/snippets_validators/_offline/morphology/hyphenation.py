"""Words joined by hyphens: rain-bow, user-facing, rule-of-thumb, cray-cray, Anna-Sofia."""

from itertools import pairwise
from math import log10

from snippets_corpora import Index
from snippets_corpora.affixes import PREFIXES
from snippets_corpora.facts import Entry
from snippets_corpora.word_classes import ADJECTIVE, NAME, NOUN, PARTICIPLE
from snippets_validators._offline import weights
from snippets_validators._offline.findings import DICTIONARY, Basis, Finding, LookUp, Word
from snippets_validators._offline.morphology.affixation import best_chain, with_prefix
from snippets_validators._offline.morphology.stems import SOURCE, Stem, is_given_name, stem_of
from snippets_validators.verdict import Category

_PREFIXES = {prefix.text: prefix for prefix in PREFIXES}
_LINKS = frozenset(["a", "and", "at", "by", "for", "of", "or", "the", "to"])
_MOST_PARTS = 5
_LONGEST_DOUBLED = 5
_COMMON_ZIPF = 3.0

_Joint = tuple[float, str]
"""The fit of the parts, and what to say of them."""


def check(word: Word, index: Index) -> Finding | None:
    parts = word.key.split("-")
    if not 1 < len(parts) <= _MOST_PARTS or not all(part.isalnum() for part in parts):
        return None
    if twin := _twin(word, "".join(parts), index.look_up):
        return twin
    category = Category.HYPHENATION
    if len(parts) > 2:
        joint = _phrase(parts, index.look_up)
    elif parts[0] == parts[1]:
        joint = _doubled(parts[0], index.look_up)
    elif all(_is_common_name(index.look_up(part)) for part in parts):
        joint, category = (weights.FIXED_PATTERN, "two given names, joined"), Category.PERSON
    else:
        joint = _two_parts(parts[0], parts[1], index)
    if joint is None:
        return None
    fit, gloss = joint
    parts[0] += "-" * (parts[0] in _PREFIXES)
    return Finding(
        DICTIONARY, Basis.BUILT, 0, category, SOURCE, word.key, gloss, None, tuple(parts), fit
    )


def _twin(word: Word, joined: str, look_up: LookUp) -> Finding | None:
    """`variants` has already taken out any hyphen that is not between two parts."""
    entry = look_up(joined)
    if entry is None or not (entry.listings or entry.zipf):
        return None
    spelling = entry.usual_spelling or (entry.listings[0].spelling if entry.listings else joined)
    gloss = f"{'listed as' if entry.listings else 'also written'} “{spelling}”"
    return Finding(
        DICTIONARY, Basis.HYPHENATED, entry.zipf, Category.HYPHENATION, SOURCE, word.key, gloss
    )


def _is_common_name(entry: Entry | None) -> bool:
    return entry is not None and entry.zipf >= _COMMON_ZIPF and is_given_name(entry)


def _doubled(part: str, look_up: LookUp) -> _Joint | None:
    """Slang doubles its clippings and noises, and leaves ordinary words alone."""
    entry = look_up(part)
    if entry is None or entry.everyday or len(part) > _LONGEST_DOUBLED or entry.zipf < _COMMON_ZIPF:
        return None
    return weights.FIXED_PATTERN, f"“{part}” doubled, as slang does"


def _phrase(parts: list[str], look_up: LookUp) -> _Joint | None:
    phrase = " ".join(parts)
    if look_up(phrase):
        return weights.FIXED_PATTERN, f"often written “{phrase}”"
    if parts[-1] in _LINKS or parts[0] == "the":
        return None
    entries = [look_up(part) for part in parts]
    if not all(entry and entry.everyday for entry in entries):
        return None
    is_fluent = all(look_up(f"{first} {second}") for first, second in pairwise(parts))
    fit = weights.PHRASE + weights.PHRASE_PAIRS_SEEN * is_fluent
    fit += weights.PHRASE_USE * min(entry.zipf for entry in entries if entry)
    return fit, f"the phrase “{phrase}”"


def _two_parts(first: str, last: str, index: Index) -> _Joint | None:
    joints = [_prefixed(first, last, index), _pair(first, last, index)]
    return max(filter(None, joints), default=None)


def _prefixed(first: str, last: str, index: Index) -> _Joint | None:
    if not (prefix := _PREFIXES.get(first)):
        return None
    if not (chain := max(with_prefix(prefix, last, prefix.takes, index), default=None)):
        return None
    return chain.fit + weights.HYPHENATED_PREFIX, f"“{last}” with the prefix {first}-"


def _pair(first: str, last: str, index: Index) -> _Joint | None:
    look_up, productivity = index.look_up, index.productivity
    singular = last.removesuffix("s")
    before = productivity.before_hyphen.get(first, 0)
    after = max(productivity.after_hyphen.get(word, 0) for word in (last, singular))
    left, right = stem_of(first, look_up), stem_of(last, look_up)
    classes = _classes(last, right, index)
    if (left is None and not before) or (right is None and not classes):
        return None
    # Any common word is often next to "the", which makes no compound.
    if first in _LINKS or last in _LINKS:
        return None
    fit = weights.PAIR + weights.FIRST_PARTNERS * log10(1 + before)
    fit += weights.LAST_PARTNERS * log10(1 + after)
    fit += weights.PAIR_USE * min(stem.use if stem else 0 for stem in (left, right))
    if PARTICIPLE in classes:
        fit += weights.LAST_IS_PARTICIPLE
    elif _is_only_noun(classes) and first in _PREFIXES:
        fit += weights.PREFIX_BEFORE_NOUN
    elif _is_only_noun(classes) and left and _is_only_noun(left.classes):
        fit += weights.TWO_NOUNS
    if any(look_up(f"{first} {word}") for word in {last, singular}):
        return fit + weights.PAIR_SEEN, f"often written “{first} {last}”"
    if after > before:
        return fit, f"“{first}” with -{last}, which {after} listed words end in"
    return fit, f"“{last}” after {first}-" + (
        f", as in {before} listed words" if before > 1 else ""
    )


def _classes(key: str, stem: Stem | None, index: Index) -> str:
    if stem and stem.classes.strip(NAME):
        return stem.classes
    if key.endswith("s") and (singular := stem_of(key[:-1], index.look_up)):
        return NOUN if NOUN in singular.classes else ""
    chain = best_chain(key, PARTICIPLE + ADJECTIVE, index, 1)
    return chain.word_class if chain else ""


def _is_only_noun(classes: str) -> bool:
    return NOUN in classes and ADJECTIVE not in classes
