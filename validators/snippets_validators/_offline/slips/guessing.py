"""The words that a player may have meant, each with how often it would come out as this text."""

import threading
from array import array
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from jellyfish import metaphone

from snippets_corpora import Index
from snippets_corpora.facts import Standing
from snippets_validators._offline import weights
from snippets_validators._offline.slips.costs import slip_cost

if TYPE_CHECKING:
    from snippets_validators._offline.slips.neighbours import Neighbours

_SHORTEST_SLIP = 3
_BY_HEART_ZIPF = 5.8
_NO_VOWELS = str.maketrans("", "", "aeiouy")


class Guess(NamedTuple):
    weight: float
    key: str
    spelling: str
    is_rude: bool


class _Targets(NamedTuple):
    """Columns, which take a third of the memory of a tuple for each word."""

    spellings: list[str]
    zipfs: "array[float]"
    standings: bytes
    neighbours: "Neighbours"


class Guesser:
    """Loads the words when first asked, as most texts need no guess."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._loading = threading.Lock()
        self._targets: _Targets | None = None

    def _load(self) -> _Targets:
        with self._loading:
            if not self._targets:
                # numpy is slow to import.
                from snippets_validators._offline.slips.neighbours import Neighbours

                words = sorted(self._index.slip_targets(), key=lambda word: len(word.key))
                keys, spellings, zipfs, standings = zip(*words, strict=True)
                del words
                self._targets = _Targets(
                    list(spellings), array("d", zipfs), bytes(standings), Neighbours(keys)
                )
            return self._targets

    def guesses(self, key: str, snippet: str | None) -> list[Guess]:
        """The likeliest first. Digits and symbols are never slips: whoever writes gr8 means it."""
        unhyphenated = key.replace("-", "")
        if len(key) < _SHORTEST_SLIP or not key.isascii():
            return []
        if not unhyphenated.replace("'", "").isalpha():
            return []
        # A hyphen in a compound is a matter of style, and nobody adds a whole part by accident.
        same = (unhyphenated, *key.split("-"))
        targets = self._targets or self._load()
        near = [found for found in targets.neighbours.of(key) if found[0] not in same]
        return _weighed(key, near, targets, snippet or "") if near else []


def _weighed(
    key: str, near: list[tuple[str, int, int]], targets: _Targets, snippet: str
) -> list[Guess]:
    """`near` has the words that are one edit away first."""
    # A player who misspells a word may think that it holds the snippet, but only if the text does.
    lacking = weights.SLIP_MAKES_SNIPPET if snippet in key else weights.SLIP_WITHOUT_SNIPPET
    by_standing = (0, weights.FAMILIAR_TARGET, weights.RARE_TARGET, weights.RUDE_TARGET)
    sound, skeleton = metaphone(key), key.translate(_NO_VOWELS)
    guesses = []
    best = -inf
    for meant, edits, place in near:
        standing, holds = targets.standings[place], snippet in meant
        if (standing == Standing.RARE and edits > 1) or (standing == Standing.RUDE and not holds):
            continue
        weight = weights.SLIP + weights.TARGET_USE * min(targets.zipfs[place], weights.MOST_USE)
        weight += by_standing[standing] + weights.TARGET_LETTER * min(len(meant), 12)
        if not holds:
            weight += lacking + weights.KNOWN_BY_HEART * (targets.zipfs[place] > _BY_HEART_ZIPF)
        if weight - weights.CHEAP_EDIT * edits < best - weights.NEGLIGIBLE:
            continue
        weight -= slip_cost(key, meant, edits)
        if metaphone(meant) == sound:
            weight += weights.SAME_SOUND if edits == 1 else weights.SAME_SOUND_IN_TWO_EDITS
        if edits > 1 and meant.translate(_NO_VOWELS) == skeleton:
            weight += weights.SAME_CONSONANTS
        guesses.append(Guess(weight, meant, targets.spellings[place], standing == Standing.RUDE))
        best = max(best, weight)
    guesses.sort(reverse=True)
    return guesses
