"""The order in which people mean the senses of each ordinary word, as WordNet does not say.

`python -m benchmarks.senses rank` writes it into `sense_order.txt`. A line there is the digest of a
word with its senses, and then their places, likeliest first, each with its class. So the file holds
nothing of WordNet, and a word whose senses change is left in the package's order.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from snippets_corpora.affixes import INFLECTIONS, bases_of
from snippets_corpora.sources.inflections import irregular_forms

TABLE = Path(__file__).with_suffix(".txt")

_DIGEST_BYTES = 5
_SHORTEST_BASE = 3

Order = dict[int, str]
"""Places among a word's senses, the likeliest first, each with its class."""


class Choice(NamedTuple):
    """What a word may mean. "Shorts" has senses of its own, and is a form of "short" as well."""

    word: str
    bases: dict[str, str]
    """Each with the classes in which the word is a form of it."""
    senses: list[str]
    """Its own, and then those of each base."""

    def digest(self) -> str:
        text = "\n".join([self.word, *self.senses])
        return blake2b(text.encode(), digest_size=_DIGEST_BYTES).hexdigest()


class Ranked(NamedTuple):
    senses: list[tuple[str, str]]
    """Its own, each with its class. One of a base's leads them if it is likelier still."""
    is_a_form: bool


def choices(glosses: Mapping[str, Sequence[str]], ordinary: Set[str]) -> Iterator[Choice]:
    """For each `ordinary` word that has more than one sense to choose from."""
    known = ordinary & glosses.keys()
    irregular: dict[str, list[tuple[str, str]]] = {}
    for form, word_class, base in irregular_forms():
        irregular.setdefault(form, []).append((base, word_class))
    for word in sorted(known):
        bases: dict[str, str] = {}
        for base, classes in (*irregular.get(word, ()), *_regular_bases(word)):
            if base in known:
                bases[base] = bases.get(base, "") + classes
        senses = [gloss for source in (word, *bases) for gloss in glosses[source]]
        if len(senses) > 1:
            yield Choice(word, bases, senses)


def _regular_bases(word: str) -> Iterator[tuple[str, str]]:
    for suffix in INFLECTIONS:
        for base in bases_of(word, suffix) if word.endswith(suffix.text) else ():
            if len(base) >= _SHORTEST_BASE:
                yield base, suffix.takes


def ranked_senses(glosses: Mapping[str, Sequence[str]], ordinary: Set[str]) -> dict[str, Ranked]:
    """For those of the `choices` that the table has."""
    table = dict(line.split(" ", 1) for line in TABLE.read_text(encoding="utf-8").splitlines())
    return {
        choice.word: Ranked(
            [(choice.senses[int(sense[:-1])], sense[-1]) for sense in order.split()],
            bool(choice.bases),
        )
        for choice in choices(glosses, ordinary)
        if (order := table.get(choice.digest()))
    }


def line_of(choice: Choice, order: Order) -> str:
    return " ".join([choice.digest(), *(f"{place}{name}" for place, name in order.items())])
