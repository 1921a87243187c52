"""How unlikely it is that someone who meant one word wrote another."""

import re
from itertools import pairwise, permutations
from math import inf

from rapidfuzz.distance.OSA import distance

from snippets_validators._offline import weights

_VOWELS = "aeiouy"
_MARKS = "'-"
_SOUND_GROUPS = "cs ckq sz sx st ct td mn fv bp gj gk uw lr"
# The letters that a drop, an addition, a replacement and a swap use up in each word.
_EDITS = ((0, 1), (1, 0), (1, 1), (2, 2))
_QUIET = re.compile(r"e$|h|(?<=[sx])c|c[kq]|tch|(?<=c)k|dg|(?<=m)[bn]|[gk]n|wr|ps")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def _replacement_costs() -> dict[str, float]:
    costs = {}
    for row in _KEY_ROWS:
        for left, right in pairwise(row):
            costs[left + right] = costs[right + left] = weights.NEXT_KEY
    groups = dict.fromkeys(_SOUND_GROUPS.split(), weights.SOUND_ALIKE)
    groups[_VOWELS] = weights.VOWEL_FOR_VOWEL
    for group, cost in groups.items():
        costs |= {first + second: cost for first, second in permutations(group, 2)}
    return costs


_REPLACEMENTS = _replacement_costs()


def slip_cost(written: str, meant: str, edits: int) -> float:
    """The cheapest way to turn `meant` into `written` in exactly that many edits."""
    cost = _cheapest(written, meant, 0, 0, edits)
    if written[0] != meant[0]:
        cost += weights.FIRST_LETTER
    if written[-1] != meant[-1]:
        cost += weights.LAST_LETTER
    if edits > 1:
        cost -= weights.SECOND_EDIT + weights.SAME_LETTERS * (sorted(written) == sorted(meant))
    return cost


def _cheapest(written: str, meant: str, w: int, m: int, edits: int) -> float:
    """The cost of the edits from place `w` in `written` and place `m` in `meant`."""
    for wrote, wanted in zip(written[w:], meant[m:], strict=False):
        if wrote != wanted:
            break
        w += 1
        m += 1
    if edits == 1:
        # The lengths, or else the next letter, tell which edit is left.
        if longer := len(written) - w - len(meant) + m:
            return _edit_cost(written, meant, w, m, longer > 0, longer < 0)
        used = 1 if written[w + 1 : w + 2] == meant[m + 1 : m + 2] else 2
        return _edit_cost(written, meant, w, m, used, used)
    cheapest = inf
    for skipped, missed in _EDITS:
        if distance(written[w + skipped :], meant[m + missed :]) == edits - 1:
            cost = _edit_cost(written, meant, w, m, skipped, missed)
            if cost < cheapest:
                cost += _cheapest(written, meant, w + skipped, m + missed, edits - 1)
                cheapest = min(cost, cheapest)
    return cheapest


def _edit_cost(written: str, meant: str, w: int, m: int, skipped: int, missed: int) -> float:
    if not missed:
        return _lone_letter(written, w, weights.ADDED)
    if not skipped:
        return _lone_letter(meant, m, weights.DROPPED)
    if skipped == 1:
        return _REPLACEMENTS.get(written[w : w + 1] + meant[m : m + 1], weights.OTHER_LETTER)
    return weights.SWAP if written[w : w + 2] == meant[m : m + 2][::-1] else inf


def _lone_letter(word: str, place: int, costs: weights.LoneLetter) -> float:
    """The cost of a letter that only one of the two words has."""
    letter = word[place : place + 1]
    if place and word[place - 1] == letter:
        return costs.double
    if letter in _MARKS:
        return weights.PUNCTUATION
    if _QUIET.match(word, place):
        return costs.quiet
    return costs.vowel if letter in _VOWELS else costs.consonant
