"""How unlikely it is that someone who meant one word wrote another, in powers of ten."""

import re
from functools import cache
from itertools import permutations
from math import inf

from rapidfuzz.distance.OSA import distance
from rapidfuzz.distance.Prefix import similarity as shared_start

from snippets_validators._offline import weights

_VOWELS = frozenset("aeiouy")
_MARKS = frozenset("'-")
_EDGE = " "
_LIQUIDS = frozenset("lnr")
_HISSED_BEFORE_I = frozenset(["st", "ts", "ct", "tc"])
_SOUNDS = {"ph": "f", "ff": "f", "ck": "k", "c": "k", "x": "ks", "qu": "kw", "dg": "j", "ti": "sh"}
_DIGRAPH = re.compile("|".join(_SOUNDS))
# C stands for both s and k, so none of these can be told from another.
_AS_ONE_LETTER = bytes.maketrans(b"ckqxz", b"sssss")
_UNHEARD = b"aeiouyh'-"
_DOUBLE = re.compile(rb"(.)(?=\1)")
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# The letters that a drop, an addition, a replacement and a swap use up in each word.
_EDITS = ((0, 1), (1, 0), (1, 1), (2, 2))
# Those that can be the first of two, by how much longer the written word is.
_FIRST_EDITS = {
    longer: [(own, theirs) for own, theirs in _EDITS if abs(longer - own + theirs) <= 1]
    for longer in range(-2, 3)
}
# Of three letters, the middle one is not heard.
_QUIET = re.compile(r".h.|[sx]c[eiy]|.c[kq]|ck.|.dg|m[bn] |.[gk]n|ng | wr| ps|[gq]u[aeiou]|xs.")


def _neighbouring_keys() -> frozenset[str]:
    places = {key: (x + y / 3, y) for y, row in enumerate(_KEY_ROWS) for x, key in enumerate(row)}
    return frozenset(
        first + second
        for (first, (x, y)), (second, (other_x, other_y)) in permutations(places.items(), 2)
        if abs(x - other_x) <= 1 and abs(y - other_y) <= 1
    )


_NEIGHBOURS = _neighbouring_keys()


def _replacement_costs() -> dict[str, float]:
    costs = dict.fromkeys(_NEIGHBOURS, weights.NEXT_KEY)
    for groups, cost in (
        ("aeiouy", weights.VOWEL_FOR_VOWEL),
        ("ao eo ou iy", weights.NEAR_VOWEL),
        ("aei", weights.UNSTRESSED_VOWEL),
        ("td mn fv bp bd gk gc uw lr bv sx cx", weights.NEAR_SOUND),
        ("cs ckq sz gj", weights.SAME_SOUND_LETTER),
    ):
        for group in groups.split():
            costs |= {first + second: cost for first, second in permutations(group, 2)}
    return costs


_REPLACEMENTS = _replacement_costs()


def slip_cost(written: str, meant: str, edits: int) -> float:
    """The cheapest way to turn `meant` into `written` in exactly that many edits, one or two."""
    if edits == 1:
        cost = _one_edit(f" {written} ", f" {meant} ", 1, 1)
    else:
        cost = _two_edits(f" {written} ", f" {meant} ")
        if len(written) == len(meant) and sorted(written) == sorted(meant):
            cost -= weights.LETTERS_MOVED
    if written[0] != meant[0]:
        both_vowels = written[0] in _VOWELS and meant[0] in _VOWELS
        cost += weights.FIRST_VOWEL if both_vowels else weights.FIRST_LETTER
    # A last e is not heard, so it anchors nothing.
    if written[-1] != meant[-1] != "e":
        cost += weights.LAST_LETTER
    return cost


def consonants_of(word: str) -> bytes:
    """Roughly those that are heard in an ASCII word, and so that a poor speller gets right."""
    letters = word.replace("ph", "f").encode().translate(_AS_ONE_LETTER)
    # A first vowel is heard too, though not which one it is.
    return b"a" * (word[0] in "aeiou") + _DOUBLE.sub(b"", letters).translate(None, _UNHEARD)


def is_said_alike(written: str, meant: str) -> bool:
    """Whether the two differ only in how a sound is spelt, as ph and ff do."""
    return _DIGRAPH.sub(_sound, written) == _DIGRAPH.sub(_sound, meant)


def _sound(match: re.Match[str]) -> str:
    return _SOUNDS[match[0]]


def _one_edit(written: str, meant: str, w: int, m: int) -> float:
    """The cost of the one edit after place `w` in `written` and place `m` in `meant`."""
    alike = shared_start(written[w:-1], meant[m:-1])
    w += alike
    m += alike
    # The lengths, or else the next letter, tell which edit it is.
    if longer := len(written) - w - len(meant) + m:
        return _added(written[w - 1 : w + 2]) if longer > 0 else _dropped(meant[m - 1 : m + 2])
    used = 1 if written[w + 1] == meant[m + 1] else 2
    return _edit_cost(written, meant, w, m, used, used)


def _two_edits(written: str, meant: str) -> float:
    at, cheapest = shared_start(written[:-1], meant[:-1]), inf
    for skipped, missed in _FIRST_EDITS[len(written) - len(meant)]:
        rest, wanted = written[at + skipped :], meant[at + missed :]
        if rest and wanted and distance(rest, wanted) == 1:
            cost = _edit_cost(written, meant, at, at, skipped, missed)
            if cost < cheapest:
                cheapest = min(
                    cheapest, cost + _one_edit(written, meant, at + skipped, at + missed)
                )
    return cheapest


def _edit_cost(written: str, meant: str, w: int, m: int, skipped: int, missed: int) -> float:
    if not missed:
        return _added(written[w - 1 : w + 2])
    if not skipped:
        return _dropped(meant[m - 1 : m + 2])
    if skipped == 1:
        pair = written[w] + meant[m]
        if pair in _HISSED_BEFORE_I and meant[m + 1] == "i":
            return weights.SAME_SOUND_LETTER
        other = weights.OTHER_FOR_FINAL_E if meant[m:] == "e " else weights.OTHER_LETTER
        return _REPLACEMENTS.get(pair, other)
    return weights.SWAP if written[w : w + 2] == meant[m : m + 2][::-1] else inf


@cache
def _dropped(around: str) -> float:
    """The cost of leaving out the middle one of three letters."""
    before, letter, after = tuple(around)
    if letter in _MARKS:
        return weights.DROPPED_MARK
    if letter in _VOWELS:
        if letter == "e" and after == _EDGE:
            return weights.DROPPED_FINAL_E
        return weights.DROPPED_VOWEL_OF_TWO if _VOWELS & {before, after} else weights.DROPPED_VOWEL
    if letter == before:
        return weights.DROPPED_DOUBLE
    if _QUIET.fullmatch(around):
        return weights.DROPPED_QUIET
    if after == _EDGE:
        return weights.DROPPED_ENDING
    if before in _VOWELS and after in _VOWELS:
        return weights.DROPPED_LONE_CONSONANT
    return weights.DROPPED_LIQUID if letter in _LIQUIDS else weights.DROPPED_CONSONANT


@cache
def _added(around: str) -> float:
    """The cost of putting in the middle one of three letters."""
    before, letter, after = tuple(around)
    if letter in _MARKS:
        return weights.ADDED_MARK
    if letter == before:
        return weights.DOUBLED_VOWEL if letter in _VOWELS else weights.DOUBLED_CONSONANT
    if letter == "e" and before not in _VOWELS:
        return weights.ADDED_E
    if letter in _VOWELS:
        return weights.ADDED_VOWEL_OF_TWO if _VOWELS & {before, after} else weights.ADDED_VOWEL
    if _QUIET.fullmatch(around):
        return weights.ADDED_QUIET
    if letter + before in _NEIGHBOURS or letter + after in _NEIGHBOURS:
        return weights.ADDED_NEXT_KEY
    return weights.ADDED_LIQUID if letter in _LIQUIDS or letter == "s" else weights.ADDED_CONSONANT
