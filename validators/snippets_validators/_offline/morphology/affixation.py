"""Words made by a chain of prefixes and suffixes, each on a base of a class that it takes."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from snippets_corpora import Index
from snippets_corpora.affixes import PREFIXES, SUFFIXES, TRANSPARENT, Affix, bases_of
from snippets_corpora.word_classes import ADJECTIVE, NAME, NOUN, PARTICIPLE, VERB
from snippets_validators._offline import weights
from snippets_validators._offline.findings import (
    DICTIONARY,
    Basis,
    Finding,
    LookUp,
    Word,
    is_established,
)
from snippets_validators._offline.morphology.inflection import is_blocked
from snippets_validators._offline.morphology.stems import (
    SOURCE,
    Stem,
    class_taken,
    stem_of,
    use_as_verb,
)
from snippets_validators.verdict import Form

_MOST_AFFIXES = 4
_SHORTEST_BASE = 3
_SHORTEST_NAME = 4
_UNMISTAKABLE_LETTERS = 8

_PREFIXES_BY_START: defaultdict[str, list[Affix]] = defaultdict(list)
_SUFFIXES_BY_END: defaultdict[str, list[Affix]] = defaultdict(list)
for _prefix in PREFIXES:
    _PREFIXES_BY_START[_prefix.text[:2]].append(_prefix)
for _suffix in SUFFIXES:
    _SUFFIXES_BY_END[_suffix.text[-1]].append(_suffix)


class Chain(NamedTuple):
    """One way to make a word. `parts` are its root, and its affixes with their hyphens."""

    fit: float
    word_class: str
    parts: tuple[str, ...]
    root: str
    root_class: str
    form: Form | None = None


def check(word: Word, index: Index) -> Finding | None:
    chains = map(_as_a_whole, _made(word.key, "", index, _MOST_AFFIXES))
    # A form of a known word is not built, and `inflection` reports it.
    chain = max((c for c in chains if len(c.parts) > 1 + bool(c.form)), default=None)
    if chain is None:
        return None
    fit, _, parts, root, _, form = chain
    affixes = [part for part in parts if part != root]
    gloss = f"“{root}” with {' and '.join(filter(None, [', '.join(affixes[:-1]), affixes[-1]]))}"
    return Finding(DICTIONARY, Basis.BUILT, 0, None, SOURCE, word.key, gloss, form, parts, fit)


def _as_a_whole(chain: Chain) -> Chain:
    """Real words grow an affix at a time, so one of the steps to a long word is mostly known."""
    affixes = [part for part in chain.parts[: -1 if chain.form else None] if part != chain.root]
    # Only a run of such suffixes as -less and -ness can be coined at one go.
    is_plain = all(affix[0] == "-" and affix[1:] in TRANSPARENT for affix in affixes)
    stacking = weights.STACKED_ON_NOUN if chain.root_class in (NOUN, NAME) else weights.STACKED
    fit = chain.fit + weights.AFFIXED + (0 if is_plain else stacking * (len(affixes) - 1))
    return chain._replace(fit=fit)


def best_chain(key: str, takes: str, index: Index, affixes: int = _MOST_AFFIXES) -> Chain | None:
    """The likeliest way in which the text is a word of one of those classes."""
    stem = stem_of(key, index.look_up) if len(key) >= _SHORTEST_BASE else None
    whole = _as_root(stem, takes, index.look_up) if stem else None
    # An established word is not taken apart: "carpet" has no "car" in it.
    if not affixes or (stem and is_established(stem.entry)):
        return whole
    # Nor is one that a source describes: "yassify" owes nothing to the town of Yasso.
    if whole and stem and any(listing.gloss for listing in stem.entry.listings):
        return whole
    return max(filter(None, [whole, *_made(key, takes, index, affixes)]), default=None)


def _as_root(stem: Stem, takes: str, look_up: LookUp) -> Chain | None:
    # A root that is only seen may be a typo, and its derivatives with it.
    word_class = class_taken(stem, takes, look_up) if stem.entry.listings else None
    letters = len(stem.key)
    if word_class is None or (word_class == NAME and letters < _SHORTEST_NAME):
        return None
    fit = weights.ROOT_USE * min(stem.use, weights.MOST_ROOT_USE)
    if letters == _SHORTEST_BASE:
        fit += weights.SHORT_ROOT
    if letters < _UNMISTAKABLE_LETTERS and not is_established(stem.entry):
        fit += weights.OBSCURE_ROOT
    if word_class == VERB:
        fit += weights.VERB_ROOT + weights.VERB_USE * use_as_verb(stem, look_up)
    root = stem.entry.usual_spelling if word_class == NAME else stem.key
    return Chain(fit, word_class, (root,), root, word_class)


def _made(key: str, wanted: str, index: Index, affixes: int) -> Iterator[Chain]:
    """`wanted` is the classes that the next affix out takes, or "" if there is none."""
    for suffix in _SUFFIXES_BY_END.get(key[-1], ()):
        if key.endswith(suffix.text) and len(key) > len(suffix.text) + 1:
            gives = next((c for c in suffix.gives if c in wanted), "") if wanted else "any"
            if gives:
                yield from _with_suffix(key, suffix, gives, index, affixes)
    for prefix in _PREFIXES_BY_START.get(key[:2], ()):
        if key.startswith(prefix.text):
            takes = "".join(c for c in prefix.takes if c in wanted) if wanted else prefix.takes
            base = key[len(prefix.text) :]
            if takes and len(base) >= _SHORTEST_BASE:
                yield from with_prefix(prefix, base, takes, index, affixes)


def with_prefix(
    prefix: Affix, base: str, takes: str, index: Index, affixes: int = _MOST_AFFIXES
) -> Iterator[Chain]:
    if chain := best_chain(base, takes, index, affixes - 1):
        fit = chain.fit + _step(prefix, base, chain, index) + weights.PREFIX
        if chain.word_class == NOUN:
            fit += weights.PREFIX_ON_NOUN
        yield chain._replace(fit=fit, parts=(f"{prefix.text}-", *chain.parts))
    elif VERB in takes and (entry := index.look_up(base)):
        # An irregular verb keeps its tenses under a prefix: outswim, outswam.
        for verb in (item.base for item in entry.listings if item.base and item.parts == VERB):
            for chain in with_prefix(prefix, verb, VERB, index, 1):
                parts = (*chain.parts[:-1], base)
                yield Chain(chain.fit, PARTICIPLE, parts, base, VERB)


def _with_suffix(
    key: str, suffix: Affix, gives: str, index: Index, affixes: int
) -> Iterator[Chain]:
    for base in bases_of(key, suffix):
        if chain := best_chain(base, suffix.takes, index, affixes - 1):
            stem = stem_of(base, index.look_up) if len(chain.parts) == 1 else None
            if stem and is_blocked(key, stem, suffix, index.look_up):
                continue
            form = Form(suffix.form) if suffix.form else None
            fit = chain.fit + _step(suffix, base, chain, index)
            fit += weights.ENDING_OF_A_FORM if form else weights.SUFFIX
            parts = (*chain.parts, f"-{suffix.text}")
            yield Chain(fit, gives, parts, chain.root, chain.root_class, form)


def _step(affix: Affix, base: str, chain: Chain, index: Index) -> float:
    fit = index.productivity.of(affix, base, chain.word_class)
    if chain.word_class == PARTICIPLE and ADJECTIVE in affix.takes:
        # A participle is an adjective too, though few lists have it with a prefix.
        fit = max(fit, index.productivity.of(affix, "", ADJECTIVE))
    return fit + weights.TRANSPARENT_AFFIX if affix.text in TRANSPARENT else fit
