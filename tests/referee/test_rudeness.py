"""What the game may bring up by itself."""

import pytest

from snippets_corpora import open_index
from snippets_corpora.rudeness import may_deal, may_say, may_show_code
from snippets_service.adapters.lexicon import RefereeLexicon
from snippets_service.games.snippets.lexicon import safe_words
from snippets_service.games.snippets.scoring.round import HouseRules


@pytest.fixture(scope="module")
def offered(referee):
    with open_index() as index:
        lexicon = RefereeLexicon(referee, index)

        def words(snippet, **options):
            verdicts = safe_words(
                lexicon.holding(snippet), snippet, HouseRules(), lexicon, **options
            )
            return {verdict.word for verdict in verdicts}

        yield words


@pytest.mark.parametrize("word", ["Scunthorpe", "cocktail", "raccoon", "heroine", "Sussex", "Slav"])
def test_a_word_is_not_judged_by_the_letters_within_it(referee, word):
    assert may_say(word.lower(), referee.judge(word).meaning)


@pytest.mark.parametrize(
    "word", ["suicide", "heroin", "slave", "slaves", "Nazi", "brothels", "pecker"]
)
def test_a_grown_up_word_is_offered_only_without_the_family_setting(offered, word):
    snippet = word.lower()[:4]
    assert word not in offered(snippet)
    assert word in offered(snippet, family=False)


@pytest.mark.parametrize(
    ("snippet", "slurs", "ordinary"),
    [
        ("gyp", "gyp gypped gypsy gypsies", "Egypt"),
        ("fag", "fag fags faggot fagot fagged fagging", "leafage"),
        ("cool", "coolie coolies", "cooler"),
        ("eski", "eskimo eskimos", "peskier"),
    ],
)
def test_a_slur_is_not_offered_whatever_the_setting(offered, snippet, slurs, ordinary):
    words = offered(snippet, family=False)
    assert not set(map(str.lower, words)) & set(slurs.split())
    assert ordinary in words


def test_a_word_on_no_list_is_judged_by_its_meaning():
    assert may_say("glorp", "a thick sound")
    assert not may_say("glorp", "(ethnic slur) a person from Glorpia", family=False)
    assert not may_say("glorp", "a pipe for smoking opium")
    assert may_say("glorp", "a pipe for smoking opium", family=False)


def test_a_correction_names_a_grown_up_word_only_if_the_player_plainly_wrote_it(referee):
    assert "“suicide”" in referee.judge("suicde", "sui").explanation
    trap = referee.judge("sucide", "suc")
    assert trap.intended == "suicide"
    assert "suicide" not in repr((trap.explanation, trap.evidence, trap.links, trap.meaning))
    assert "heroin" not in referee.judge("heroinne").alternatives


def test_letters_with_no_sense_are_judged_by_what_they_hold():
    assert (may_deal("cra"), may_deal("kkk"), may_deal("nig")) == (True, False, False)
    assert not any(map(may_deal, ["af", "fu", "hos", "utt"]))
    assert may_show_code("CRABS")
    assert not any(map(may_show_code, ["ZFAGZ", "BKKKB", "XSEXY", "METHZ", "AFCKB", "HEBEZ"]))


@pytest.mark.parametrize("word", ["Halloween", "Arabic", "Nigerian", "Urdu", "Japan", "colour"])
def test_a_word_is_offered_with_its_capital_if_it_takes_one(offered, word):
    assert word in offered(word.lower()[:4])


@pytest.mark.parametrize("word", ["armadillo", "igloo", "kayak", "Montenegro"])
def test_a_word_is_not_withheld_for_a_dated_or_technical_word_in_its_definition(offered, word):
    assert word in offered(word.lower()[:5])


@pytest.mark.parametrize("word", ["parachute", "inspiration", "lasso", "chopsticks", "porcupine"])
def test_nor_for_a_word_that_its_definition_uses_plainly(offered, word):
    assert word in offered(word[:5])


@pytest.mark.parametrize("word", ["hugging", "Elvis", "max", "Camila", "ambiguities", "Esther"])
def test_a_harmless_word_is_not_shown_with_a_grown_up_sense(referee, word):
    evidence = referee.judge(word).evidence
    assert evidence
    assert [item.summary for item in evidence if not may_say("", item.summary)] == []


@pytest.mark.parametrize(("word", "shown"), [("Lincoln", "slaves"), ("stoned", "narcotics")])
def test_a_name_keeps_its_history_and_a_grown_up_word_its_senses(referee, word, shown):
    assert shown in repr(referee.judge(word).evidence)
