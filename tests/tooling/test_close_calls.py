"""The umpire of the senses, given a language model's leanings from its folder."""

import numpy as np
import pytest

from benchmarks.senses.close_calls import Call, Umpire, calls_of
from benchmarks.senses.dictionary import Sense, Word
from benchmarks.senses.labels import Label
from snippets_corpora.sources.sense_order import Choice

SENSES = [("a rare thing", "n"), ("a usual thing", "n"), ("act rarely", "v"), ("act usually", "v")]


def word(text):
    senses = [Sense(text, gloss, word_class, None) for gloss, word_class in SENSES]
    return Word(Choice(text, {}, [sense.gloss for sense in senses]), dict(enumerate(senses)))


TAUGHT = [word(f"taught{number}") for number in range(40)]
NEW = word("new")


@pytest.fixture
def umpire(tmp_path):
    """Its model leans, with some noise, to the sense that is called usual."""
    places = range(len(SENSES))
    calls = [Call(it, a, b, 0) for it in [*TAUGHT, NEW] for a in places for b in places if a != b]
    pairs = [call.pair() for call in calls]
    states = np.random.default_rng(0).normal(0, 0.1, (len(pairs), 4))
    states += [["usual" in pair.first] for pair in pairs]
    np.savez(tmp_path / "states-0.npz", texts=[pair.question() for pair in pairs], vectors=states)
    lessons = {Call(it, at % 2, 1 - at % 2, 3): bool(at % 2) for at, it in enumerate(TAUGHT)}
    return Umpire(lessons, tmp_path)


def test_only_the_nearest_rivals_make_close_calls():
    assert [call.rival for call in calls_of(NEW, {0: 9, 1: 6, 2: 8, 3: 7})] == [2, 3]
    assert calls_of(NEW, {0: 50, 1: 0, 2: 1, 3: 2}) == []
    assert calls_of(NEW, {0: 50, 1: 0, 2: 1, 3: 2}, "v") == [Call(NEW, 3, 2, 1)]


@pytest.mark.parametrize(
    ("scores", "label"),
    [
        ({0: 5, 1: 0, 2: -40, 3: -45}, Label((1,), {"n": 1, "v": 3})),
        ({0: 0, 1: 5, 2: -45, 3: -40}, Label((1,), {"n": 1, "v": 3})),
        ({0: 40, 1: 0, 2: -40, 3: -45}, Label((), {"v": 3})),
        ({0: 40, 1: 0, 2: -40, 3: -80}, Label((), {})),
    ],
    ids=["overturned", "upheld", "for its tenses alone", "none is close"],
)
def test_close_calls_go_the_way_that_the_model_leans(umpire, scores, label):
    assert umpire.decide({NEW: scores}) == {NEW: label}
