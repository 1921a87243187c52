"""Where the ranker can hardly tell senses apart, a larger language model has a say."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from wordfreq import zipf_frequency

from benchmarks.senses.comparer import Pair, leanings
from benchmarks.senses.dictionary import Word
from benchmarks.senses.labels import WITH_FORMS, Label
from benchmarks.senses.models import Vector
from snippets_corpora.word_classes import VERB

_RIVALS = 2
# In the ranker's points. A wider lead is seldom wrong.
_CLOSE = 15.0
# What a sure leaning is worth in those points, and how firmly its reading is held in check.
# Both did best in cross-validation.
_SAY = 23.0
_RIDGE = 3.0
# The model takes most of a second over each.
_LESSONS = 1500
_COMMON_ZIPF = 3.0

Scores = dict[int, float]
"""The ranker's, by the places of a word's senses."""


class Call(NamedTuple):
    word: Word
    leader: int
    rival: int
    lead: float

    def pair(self) -> Pair:
        senses = (self.word.senses[place] for place in (self.leader, self.rival))
        texts = (f"to {it.gloss}" if it.word_class == VERB else it.gloss for it in senses)
        return Pair(self.word.text, *texts)


def calls_of(word: Word, scores: Scores, word_class: str = "") -> list[Call]:
    """Among all of a word's senses, or those of one class."""
    places = [at for at, sense in word.senses.items() if word_class in ("", sense.word_class)]
    ranked = sorted(places, key=lambda place: -scores[place])
    calls = (Call(word, ranked[0], at, scores[ranked[0]] - scores[at]) for at in ranked[1:])
    return [call for call in islice(calls, _RIVALS) if call.lead < _CLOSE]


def lessons(labels: Mapping[Word, Label], unseen: Mapping[Word, Scores]) -> dict[Call, bool]:
    """Close calls that the labels decide, and whether the leader is right in each.

    `unseen` are scores from a ranker that was not fitted to the word.
    """

    def decided() -> Iterator[tuple[Call, bool]]:
        for word in sorted(labels, key=lambda word: crc32(word.text.encode())):
            everyday = labels[word].everyday
            if zipf_frequency(word.text, "en") >= _COMMON_ZIPF:
                for call in calls_of(word, unseen[word]):
                    if (call.leader in everyday) != (call.rival in everyday):
                        yield call, call.leader in everyday

    return dict(islice(decided(), _LESSONS))


class Umpire:
    """Learns to read the model's leanings, by ridge regression. `folder` keeps them."""

    def __init__(self, lessons: Mapping[Call, bool], folder: Path) -> None:
        self._folder = folder
        rows = self._leanings([*lessons])
        scale = np.sqrt((rows**2).mean(axis=0) * rows.shape[1])
        rows /= scale
        signs = np.where([*lessons.values()], 1.0, -1.0)
        inverse = np.linalg.inv(rows @ rows.T + _RIDGE * np.eye(len(rows)))
        self._weights = rows.T @ inverse @ signs / scale
        left_out = signs - inverse @ signs / inverse.diagonal()
        leads = np.array([call.lead for call in lessons]) + _SAY * left_out
        self.share_right = float(((leads > 0) == (signs > 0)).mean())
        """Of the lessons, with each in turn left out."""

    def decide(self, scores: Mapping[Word, Scores]) -> dict[Word, Label]:
        """A label for each word, which gives the winners of its close calls."""
        contests = {
            (word, name): calls
            for word in scores
            for name in ("", *WITH_FORMS)
            if (calls := calls_of(word, scores[word], name))
        }
        every = [call for calls in contests.values() for call in calls]
        rows = zip(every, self._leanings(every), strict=True)
        says = {call: _SAY * float(row @ self._weights) for call, row in rows}
        winners: dict[Word, dict[str, int]] = {word: {} for word in scores}
        for (word, name), calls in contests.items():
            closest = min(calls, key=lambda call: call.lead + says[call])
            is_overturned = closest.lead + says[closest] < 0
            winners[word][name] = closest.rival if is_overturned else closest.leader
        return {
            word: Label((won.pop(""),) if "" in won else (), won) for word, won in winners.items()
        }

    def _leanings(self, calls: list[Call]) -> Vector:
        known = leanings((call.pair() for call in calls), self._folder)
        return np.array([known[call.pair()] for call in calls])
