"""A British spelling is as good a word as its American twin."""

import pytest

from snippets_corpora.sources import british

TWINS = {
    "hospitalised": "hospitalized",
    "paralysing": "paralyzing",
    "harbours": "harbors",
    "neighbourhoods": "neighborhoods",
    "manoeuvred": "maneuvered",
    "levelling": "leveling",
    "travellers": "travelers",
    "anaesthetists": "anesthetists",
    "moulded": "molded",
}
# We wrote a meaning for the British spelling itself.
GLOSSED = {
    "organisations": "group of people",
    "kilometres": "thousand metres",
    "defences": "protection",
    "tyres": "wheel",
    "Louvre": "museum",
}


@pytest.mark.parametrize("word", [*TWINS, *GLOSSED, "practising", "cheques"])
def test_it_is_sure_on_every_card_that_it_holds(referee, word):
    verdicts = [referee.judge(word, word[at : at + 3]) for at in range(len(word) - 2)]
    assert {(it.accepted, it.sure, it.intended) for it in verdicts} == {(True, True, None)}


@pytest.mark.parametrize(("word", "american"), TWINS.items())
def test_it_means_what_its_twin_means_and_is_no_name(referee, word, american):
    verdict = referee.judge(word)
    assert verdict.meaning
    assert verdict.meaning == referee.judge(american).meaning
    assert verdict.categories[0] == "dictionary"


@pytest.mark.parametrize(("word", "meant"), GLOSSED.items())
def test_a_meaning_of_its_own_comes_before_its_twin_s(referee, word, meant):
    assert meant in referee.judge(word).meaning


@pytest.mark.parametrize(
    "text",
    "capsise seise sise humourous vigourous doctour parametre respectre inhalled appealled "
    "perillous finallist parallelled paedicure".split(),
)
def test_the_rules_invent_no_word(text):
    assert text not in british.words()
