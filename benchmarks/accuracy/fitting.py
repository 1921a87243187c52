"""Moves the referee's weights to where the tuning halves of the samples are likeliest.

The referee runs once on numbers that remember which weights they were made from. That gives each
reading's weight as a linear function of them all, on which the fitting takes a few seconds.
"""

import importlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.accuracy.figures import AT_A_TABLE
from benchmarks.accuracy.samples import Label, Row
from snippets_corpora import Index
from snippets_validators._offline import OfflineReferee, weights
from snippets_validators._offline.findings import is_established
from snippets_validators._offline.readings import Origin, Reading
from snippets_validators._offline.slips import Guess, costs
from snippets_validators.text import fold, tidy

_FILE = Path(weights.__file__)
_WEIGHT = re.compile(r"^([A-Z_]+) = \S+$", re.MULTILINE)
_LAST_HEADING = "# ---- Set by judgement"
# How strongly a weight is held where it is, and a ruling followed, in words of a sample.
_STIFFNESS = 3.0
_A_RULING = 40.0
# Every sample has the same say, whatever its size.
_WORDS_A_SAMPLE = 3000
_STEPS = 800
_RISING = ("_USE", "_PARTNERS")

_Numbers = NDArray[np.float64]


class Traced(float):
    """A number with its slope against each weight."""

    slopes: Mapping[str, float]

    def __new__(cls, value: float, slopes: Mapping[str, float]) -> "Traced":
        number = super().__new__(cls, value)
        number.slopes = slopes
        return number

    def _with(self, other: float, value: float, own: float, theirs: float) -> "Traced":
        slopes = {name: slope * own for name, slope in self.slopes.items()}
        for name, slope in getattr(other, "slopes", {}).items():
            slopes[name] = slopes.get(name, 0) + slope * theirs
        return Traced(value, slopes)

    def __add__(self, other: float) -> "Traced":
        return self._with(other, float(self) + float(other), 1, 1)

    def __sub__(self, other: float) -> "Traced":
        return self._with(other, float(self) - float(other), 1, -1)

    def __rsub__(self, other: float) -> "Traced":
        return self._with(other, float(other) - float(self), -1, 1)

    def __mul__(self, other: float) -> "Traced":
        return self._with(other, float(self) * float(other), float(other), float(self))

    __radd__ = __add__
    __rmul__ = __mul__


class _Problem(NamedTuple):
    """An entry for each reading of each word, and the `importance` of each word."""

    weights: _Numbers
    slopes: _Numbers
    word: NDArray[np.intp]
    is_true: NDArray[np.bool_]
    importance: _Numbers


def fit(index: Index, samples: Sequence[Sequence[Row]], rulings: Sequence[Row]) -> float:
    """Rewrites `weights.py`, and gives the largest move. Fit again while that is large."""
    fitted, heading, rest = _FILE.read_text(encoding="utf-8").partition(_LAST_HEADING)
    names = _WEIGHT.findall(fitted)
    for name in names:
        setattr(weights, name, Traced(getattr(weights, name), {name: 1.0}))
    # Its table of replacements was made from the plain numbers.
    importlib.reload(costs)
    rows = [weighed for sample in samples for weighed in _as_at_a_table(sample)]
    rows += [(row, _A_RULING) for row in rulings]
    # More use, or more partners, never tells against a word.
    least = [
        -float(getattr(weights, name)) if name.endswith(_RISING) else -np.inf for name in names
    ]
    problem = _linearise(OfflineReferee(index), rows, names)
    moves = dict(zip(names, _solve(problem, np.array(least)), strict=True))

    def moved(match: re.Match[str]) -> str:
        return f"{match[1]} = {round(float(getattr(weights, match[1])) + moves[match[1]], 2) + 0}"

    _FILE.write_text(_WEIGHT.sub(moved, fitted) + heading + rest, encoding="utf-8")
    return float(max(map(abs, moves.values())))


def _as_at_a_table(sample: Sequence[Row]) -> list[tuple[Row, float]]:
    rows = [row for row in sample if row.for_tuning]
    sizes = Counter(row.label for row in rows)
    each = _WORDS_A_SAMPLE / sum(AT_A_TABLE.values())
    return [(row, each * AT_A_TABLE[row.label] / sizes[row.label]) for row in rows]


def _is_true(reading: Reading, row: Row) -> bool:
    if row.label is Label.REAL:
        return reading.origin in (Origin.ITSELF, Origin.UNLISTED)
    if row.label is Label.FAKE:
        return reading.origin is Origin.INVENTED
    return isinstance(reading.ground, Guess) and reading.ground.key == fold(row.intended)


def _linearise(
    referee: OfflineReferee, rows: list[tuple[Row, float]], names: list[str]
) -> _Problem:
    entries: list[tuple[float, int, bool]] = []
    importance: list[float] = []
    for row, weight in rows:
        word = referee.word(tidy(row.word))
        readings = [] if is_established(word.entry) else referee.weigh(word, row.snippet)[1]
        if any(_is_true(reading, row) for reading in readings):
            entries += [(each.weight, len(importance), _is_true(each, row)) for each in readings]
            importance.append(weight)
    values, words, truths = zip(*entries, strict=True)
    slopes = [[getattr(value, "slopes", {}).get(name, 0) for name in names] for value in values]
    return _Problem(*map(np.array, (values, slopes, words, truths, importance)))


def _solve(problem: _Problem, least: _Numbers) -> _Numbers:
    """The move of each weight, by gradient descent with Adam's steps."""
    moves, drift, spread = np.zeros((3, problem.slopes.shape[1]))
    for step in range(_STEPS):
        rates = 10 ** (problem.weights + problem.slopes @ moves)
        true_rates = rates * problem.is_true
        believed = rates / np.bincount(problem.word, rates)[problem.word]
        true = true_rates / np.bincount(problem.word, true_rates)[problem.word]
        errors = (believed - true) * problem.importance[problem.word]
        gradient = np.log(10) * errors @ problem.slopes + _STIFFNESS * moves
        drift = 0.9 * drift + 0.1 * gradient
        spread = 0.99 * spread + 0.01 * gradient**2
        moves = moves - 0.03 * (1 - step / _STEPS) * drift / (np.sqrt(spread) + 1e-9)
        moves = np.maximum(moves, least)
    return np.asarray(moves)
