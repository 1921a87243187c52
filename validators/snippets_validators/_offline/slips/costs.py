"""How unlikely it is that someone who meant one word wrote another."""

from itertools import pairwise, permutations
from math import inf

from snippets_validators._offline import weights

_VOWELS = "aeiouy"
_MARKS = "'-"
_SOUND_GROUPS = (
    "cs",
    "ckq",
    "sz",
    "sx",
    "st",
    "ct",
    "td",
    "mn",
    "fv",
    "bp",
    "gj",
    "gk",
    "uw",
    "lr",
)
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def _replacement_costs() -> dict[str, float]:
    costs = {}
    for row in _KEY_ROWS:
        for left, right in pairwise(row):
            costs[left + right] = costs[right + left] = weights.NEXT_KEY
    groups = dict.fromkeys(_SOUND_GROUPS, weights.SOUND_ALIKE) | {_VOWELS: weights.VOWEL_FOR_VOWEL}
    for group, cost in groups.items():
        costs |= {first + second: cost for first, second in permutations(group, 2)}
    return costs


_REPLACEMENTS = _replacement_costs()


def slip_cost(written: str, meant: str, edits: int) -> float:
    """The cheapest way to turn `meant` into `written` in exactly that many edits."""
    cost = _cheapest(written, meant, 0, 0, edits)
    if written[0] != meant[0]:
        cost += weights.FIRST_LETTER
    return cost - weights.SECOND_EDIT * (edits - 1)


def _cheapest(written: str, meant: str, w: int, m: int, edits: int) -> float:
    """The cost of the edits from place `w` in `written` and place `m` in `meant`."""
    if not edits:
        return 0 if written[w:] == meant[m:] else inf
    written_end, meant_end = len(written), len(meant)
    while w < written_end and m < meant_end and written[w] == meant[m]:
        w += 1
        m += 1
    edits -= 1
    surplus = (written_end - w) - (meant_end - m)
    cost = inf
    if m < meant_end and abs(surplus + 1) <= edits:
        cost = _cheapest(written, meant, w, m + 1, edits)
        cost += _lone_letter(meant, m, weights.DROPPED_VOWEL, weights.DROPPED_CONSONANT)
    if w < written_end and abs(surplus - 1) <= edits:
        added = _lone_letter(written, w, weights.ADDED_VOWEL, weights.ADDED_CONSONANT)
        cost = min(cost, _cheapest(written, meant, w + 1, m, edits) + added)
    if w < written_end and m < meant_end and abs(surplus) <= edits:
        replaced = _REPLACEMENTS.get(written[w] + meant[m], weights.OTHER_LETTER)
        cost = min(cost, _cheapest(written, meant, w + 1, m + 1, edits) + replaced)
        if written[w : w + 2] == meant[m : m + 2][::-1]:
            cost = min(cost, _cheapest(written, meant, w + 2, m + 2, edits) + weights.SWAP)
    return cost


def _lone_letter(word: str, place: int, vowel: float, consonant: float) -> float:
    """The cost of a letter that only one of the two words has."""
    letter = word[place]
    if place and word[place - 1] == letter:
        return weights.DOUBLING
    if letter in _MARKS:
        return weights.PUNCTUATION
    return vowel if letter in _VOWELS else consonant
