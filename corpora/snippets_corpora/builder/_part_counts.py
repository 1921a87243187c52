"""Measures how productive affixes, hyphenated parts and combining forms are."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from pathlib import Path

from snippets_corpora.affixes import PREFIXES, SUFFIXES, attach
from snippets_corpora.productivity import AFFIXES, ENDING_LETTERS, Productivity, context

_COMBINING_FORMS = Path(__file__).with_name("combining_forms.txt")
# With this many bases, an ending's own share is trusted as much as that of the shorter ending.
_BASES_TO_TRUST = 8
_FEWEST_BASES = 4
_LOWEST_SHARE = 1e-4
_JOINING_SOUNDS = ("o", "i", "yl", "y", "a")
_SHORTEST_BEGINNING = 3
_SHORTEST_ENDING = 3
_SHORTEST_FREE_ENDING = 5
_FEWEST_PARTNERS = 2
_FEWEST_PARTNERS_OF_A_WORD = 4
_NUMBERS = ("bi", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa", "deca", "per")

_Counts = dict[str, dict[str, int]]


def measure(
    bases: Iterable[tuple[str, str]], known: Set[str], listed: Set[str], everyday: Set[str]
) -> Productivity:
    """`bases` are common words, each with its class.

    `known` are all the English words, names aside, that any source has. `listed` are those in
    lower case in an edited source, and `everyday` the ordinary ones.
    """
    hyphenations = [key.split("-") for key in listed if "-" in key]
    beginnings, endings = _combining_forms(sorted(filter(str.isalpha, listed)), everyday)
    return Productivity(
        _rarities(bases, known, everyday),
        dict(sorted(Counter(parts[0] for parts in hyphenations).items())),
        dict(sorted(Counter(parts[-1] for parts in hyphenations).items())),
        beginnings,
        endings,
    )


def _rarities(
    bases: Iterable[tuple[str, str]], known: Set[str], everyday: Set[str]
) -> dict[str, bytes]:
    """Everyday derivatives are left out of the count. They show what an affix once did, as with
    -ment, and the referee is asked only about the others."""
    totals: Counter[str] = Counter()
    taken: defaultdict[str, Counter[int]] = defaultdict(Counter)
    left_out: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for base, word_class in bases:
        derived = {at: word for at, word in _derivatives(base, word_class) if word in known}
        settled = [at for at, word in derived.items() if word in everyday and not AFFIXES[at].form]
        for name in {context(base, word_class, letters) for letters in ENDING_LETTERS}:
            totals[name] += 1
            taken[name].update(derived.keys() - settled)
            left_out[name].update(settled)
    shares: dict[str, list[float]] = {}
    for name in sorted(totals, key=lambda name: (len(name), name)):
        if totals[name] >= _FEWEST_BASES:
            broader = shares.get(name[0] + name[2:]) or shares.get(name[0]) or [0] * len(AFFIXES)
            shares[name] = [
                (taken[name][at] + _BASES_TO_TRUST * share)
                / (totals[name] - left_out[name][at] + _BASES_TO_TRUST)
                for at, share in enumerate(broader)
            ]
    return {
        name: bytes(round(-10 * math.log10(max(share, _LOWEST_SHARE))) for share in row)
        for name, row in shares.items()
    }


def _derivatives(base: str, word_class: str) -> Iterator[tuple[int, str]]:
    """Each word that the base could make, with the place of its affix in `AFFIXES`."""
    for at, prefix in enumerate(PREFIXES):
        if word_class in prefix.takes:
            yield at, prefix.text + base
    for at, suffix in enumerate(SUFFIXES, len(PREFIXES)):
        if word_class in suffix.takes:
            for word in attach(base, suffix):
                yield at, word


def _combining_forms(words: list[str], everyday: Set[str]) -> tuple[_Counts, _Counts]:
    """Beginnings are what stands before our own endings. Words that follow several such
    beginnings, as "nitrile" does, are endings too."""
    fields = _fields_of_endings()
    # Few words end as any of ours does, and their last letters show it.
    last_letters = {ending[-_SHORTEST_ENDING:] for ending in fields}
    endings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in words:
        for at in _joints(word) if word[-_SHORTEST_ENDING:] in last_letters else ():
            if field := fields.get(ending := word[at:]):
                # Before a vowel, a form drops its own: gastro-, but gastr-itis.
                beginning = word[:at] + "o" if ending[0] in "aeiou" else word[:at]
                if beginning.endswith(_JOINING_SOUNDS):
                    found[beginning][field] += 1
                    endings[ending][field] += 1
    beginnings = dict(found)
    for number in _NUMBERS:
        beginnings[number] = found[number] + Counter(chemistry=10)
    endings |= _free_endings(words, beginnings, fields.keys() | everyday)
    return _plain(beginnings), _plain(endings)


def _free_endings(
    words: list[str], beginnings: Mapping[str, Counter[str]], unfit: Set[str]
) -> dict[str, Counter[str]]:
    main_fields = {
        form: counts.most_common(1)[0][0]
        for form, counts in beginnings.items()
        if counts.total() > _FEWEST_PARTNERS and form[-1] != "a"
    }
    fit = {word for word in words if len(word) >= _SHORTEST_FREE_ENDING} - unfit
    endings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in words:
        for at in range(_SHORTEST_BEGINNING, len(word) - _SHORTEST_FREE_ENDING + 1):
            if (field := main_fields.get(word[:at])) and word[at:] in fit:
                endings[word[at:]][field] += 1
    return {
        form: counts
        for form, counts in endings.items()
        if counts.total() >= _FEWEST_PARTNERS_OF_A_WORD
    }


def _joints(word: str) -> range:
    return range(_SHORTEST_BEGINNING, len(word) - _SHORTEST_ENDING + 1)


def _fields_of_endings() -> dict[str, str]:
    fields: dict[str, str] = {}
    field = ""
    for line in _COMBINING_FORMS.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            field = line[1:-1]
        elif not line.startswith("#"):
            fields |= dict.fromkeys(line.split(), field)
    return fields


def _plain(counts: Mapping[str, Counter[str]]) -> _Counts:
    return {form: dict(counts[form]) for form in sorted(counts)}
