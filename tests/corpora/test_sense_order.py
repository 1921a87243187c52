"""The order of WordNet's senses, seen without the glosses that we wrote."""

import pytest

from benchmarks.accuracy.senses import is_held_out
from benchmarks.accuracy.sources import IndexWithout
from benchmarks.senses.labels import read_labels
from snippets_corpora import open_index
from snippets_corpora.sources import meanings, scowl, sense_order, wordnet
from snippets_validators import Referee

# No label names a sense of these, so the ranker alone has chosen.
RANKED = {
    "pansy": "garden plant",
    "white": "color",
    "tiger": "feline",
    "son": "offspring",
    "troll": "folklore",
    "python": "boas",
    "amazon": "river",
    "bat": "mammal",
    "run": "to move fast",
    "olives": "fruit",
    "lenses": "optical",
}


@pytest.fixture(scope="module")
def unglossed():
    with open_index() as index, Referee(IndexWithout(index, meanings.SOURCE.name)) as referee:
        yield referee


@pytest.fixture(scope="module")
def glosses_of():
    with open_index() as index:
        yield lambda word: [
            item.gloss
            for item in index.look_up(word).listings
            if item.source == wordnet.SOURCE.name
        ]


@pytest.fixture(scope="module")
def choices():
    return list(sense_order.choices(wordnet.read_glosses(), scowl.words()))


def test_the_table_has_every_choice_and_no_other(choices):
    lines = sense_order.TABLE.read_text(encoding="utf-8").splitlines()
    listed = {line.split()[0] for line in lines} - {"#"}
    stale = listed ^ {choice.digest() for choice in choices}
    assert len(stale) == 0, "Rank again, as docs/contributors/meanings.md says."


def test_every_label_fits_a_word_that_is_not_held_out(choices):
    by_digest = {choice.digest(): choice for choice in choices}
    for digest, label in read_labels().items():
        word, _, senses = by_digest[digest]
        assert not is_held_out(word)
        assert word not in RANKED
        assert max([0, *label.everyday, *label.for_forms.values()]) < len(senses)


def test_a_word_whose_senses_have_changed_is_left_unranked():
    glosses = wordnet.read_glosses()
    changed = {"tiger": glosses["tiger"], "pansy": [*glosses["pansy"], "a new sense"]}
    assert [*sense_order.ranked_senses(changed, changed.keys())] == ["tiger"]


@pytest.mark.parametrize(("word", "meant"), RANKED.items())
def test_the_everyday_sense_comes_first(unglossed, word, meant):
    assert meant in unglossed.judge(word).meaning


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        pytest.param("white", "color", id="an adjective before a name"),
        pytest.param("son", "offspring", id="a word before its name"),
        pytest.param("tiger", "feline", id="an animal before a person likened to it"),
        pytest.param("pansy", "garden plant", id="and a plant"),
        pytest.param("diver", "someone who", id="but a doer before a bird"),
        pytest.param("olive", "fruit", id="a noun by its plural"),
        pytest.param("run", "to move fast", id="a verb by its tenses"),
    ],
)
def test_the_everyday_sense_is_listed_first(glosses_of, word, meant):
    assert meant in glosses_of(word)[0]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        pytest.param("seconds", "of a minute", id="a plural is of the noun"),
        pytest.param("shorts", "trousers", id="its own sense"),
        pytest.param("taxis", "car", id="its base's"),
        pytest.param("pasted", "to ", id="a tense is of a verb, though past is commoner"),
        pytest.param("buzzer", "signal", id="a noun is no comparative"),
        pytest.param("goblins", "folklore", id="a creature is no name"),
        pytest.param("elves", "fairies", id="nor an acronym"),
        pytest.param("novel", "prose", id="nor is a novel"),
    ],
)
def test_a_word_that_can_be_read_in_two_ways_has_the_likelier(unglossed, word, meant):
    assert meant in unglossed.judge(word).meaning


def test_a_definition_is_shown_once(unglossed):
    verdict = unglossed.judge("goblin")
    assert verdict.categories == ("dictionary", "fiction")
    assert len(verdict.evidence) == 1


@pytest.mark.parametrize(
    ("word", "gloss"),
    [("bug", "to annoy persistently"), ("repay", "to pay back"), ("ski", "narrow wood")],
)
def test_only_a_verb_is_defined_with_to(glosses_of, word, gloss):
    assert any(found.startswith(gloss) for found in glosses_of(word))
