"""The words that a player may have meant, each with how often it would come out as this text."""

import threading
from collections import defaultdict
from functools import cache
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from snippets_corpora import Index
from snippets_corpora.facts import Standing
from snippets_validators._offline import weights
from snippets_validators._offline.findings import new_tuple
from snippets_validators._offline.slips.costs import consonants_of, is_said_alike, slip_cost

if TYPE_CHECKING:
    from snippets_validators._offline.slips.neighbours import Neighbours

_SHORTEST_SLIP = 3
_BY_HEART_ZIPF = 5.8
_LONG_LETTERS = 12


class Guess(NamedTuple):
    weight: float
    key: str
    spelling: str
    is_rude: bool


class _Prior(NamedTuple):
    """How likely a word is to be meant, before its spelling is looked at. Many words share one."""

    in_one_edit: float
    in_two_edits: float
    known_by_heart: float
    is_rude: bool
    is_name: bool


class _Targets(NamedTuple):
    """`spellings` has only those that are neither the key, nor the key with a capital."""

    spellings: dict[str, str]
    priors: list[_Prior]
    neighbours: "Neighbours"


_Shelf = tuple[bytearray, list[_Prior]]


class Guesser:
    """Loads the words when first asked, as most texts need no guess."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._loading = threading.Lock()
        self._targets: _Targets | None = None

    def _load(self) -> _Targets:
        with self._loading:
            if not self._targets:
                self._targets = _read_targets(self._index)
            return self._targets

    def guesses(self, key: str, snippet: str | None) -> list[Guess]:
        """The likeliest first. Digits and symbols are never slips: whoever writes gr8 means it."""
        if len(key) < _SHORTEST_SLIP or not key.isascii():
            return []
        if not key.isalpha() and not key.replace("-", "").replace("'", "").isalpha():
            return []
        targets = self._targets or self._load()
        near = targets.neighbours.of(key)
        if "-" in key:
            # A hyphen in a compound is a matter of style, and nobody adds a whole part by accident.
            same = (key.replace("-", ""), *key.split("-"))
            near = [found for found in near if found[0] not in same]
        return _weighed(key, near, targets, snippet or "") if near else []


def _read_targets(index: Index) -> _Targets:
    # numpy is slow to import.
    from snippets_validators._offline.slips.neighbours import Neighbours, Run

    prior = cache(_prior)
    # Sorted as they come: memory that held a tuple for each word would not be given back.
    shelves: defaultdict[tuple[bool, int], _Shelf] = defaultdict(lambda: (bytearray(), []))
    spellings = {}
    for key, spelling, zipf, standing in index.slip_targets():
        keys, priors = shelves[standing is Standing.RARE, len(key)]
        keys += key.encode()
        priors.append(prior(round(zipf, 1), standing, len(key), key != spelling))
        if spelling not in (key, key.capitalize()):
            spellings[key] = spelling
    in_order = sorted(shelves.items())
    return _Targets(
        spellings,
        [each for _, (_, priors) in in_order for each in priors],
        Neighbours([Run(keys.decode(), size, rare) for (rare, size), (keys, _) in in_order]),
    )


def _prior(zipf: float, standing: Standing, letters: int, is_name: bool) -> _Prior:
    by_standing = (0, weights.FAMILIAR_TARGET, weights.RARE_TARGET, weights.RUDE_TARGET)
    weight = weights.SLIP + weights.TARGET_USE * zipf + by_standing[standing]
    weight += weights.TARGET_LETTER * min(letters, _LONG_LETTERS) + weights.NAME_TARGET * is_name
    in_two_edits = weight + weights.SECOND_EDIT + weights.SECOND_EDIT_PER_ZIPF * zipf
    return _Prior(
        weight,
        in_two_edits,
        weights.KNOWN_BY_HEART * (zipf > _BY_HEART_ZIPF),
        standing is Standing.RUDE,
        is_name,
    )


def _weighed(
    key: str, near: list[tuple[str, int, int]], targets: _Targets, snippet: str
) -> list[Guess]:
    # A player who misspells a word may think that it holds the snippet, but only if the text does.
    lacking = weights.SLIP_MAKES_SNIPPET if snippet in key else weights.SLIP_WITHOUT_SNIPPET
    candidates = []
    for meant, edits, place in near:
        in_one_edit, in_two_edits, known_by_heart, is_rude, _ = targets.priors[place]
        weight = in_one_edit if edits == 1 else in_two_edits
        if snippet not in meant:
            weight = -inf if is_rude else weight + lacking + known_by_heart
        candidates.append((weight - weights.LIKELY_EDITS[edits], weight, meant, edits, place))
    candidates.sort(reverse=True)

    guesses = []
    least = weights.LIGHTEST_SLIP
    sound, letters = consonants_of(key), set(key)
    for at_best, weight, meant, edits, place in candidates:
        if at_best < least:
            break
        cost = slip_cost(key, meant, edits)
        if consonants_of(meant) == sound:
            weight += weights.SAME_SOUND if edits == 1 else weights.SAME_SOUND_IN_TWO_EDITS
            if edits > 1 and is_said_alike(key, meant):
                cost = min(cost, weights.RESPELT_SOUND)
        weight -= cost
        if not letters.issubset(meant):
            weight += weights.NEW_LETTER
        elif letters.issuperset(meant):
            weight += weights.SAME_LETTERS
        prior = targets.priors[place]
        spelling = targets.spellings.get(meant, meant.capitalize()) if prior.is_name else meant
        guesses.append(new_tuple(Guess, (weight, meant, spelling, prior.is_rude)))
        least = max(least, weight - weights.NEGLIGIBLE)
    guesses.sort(reverse=True)
    return guesses
