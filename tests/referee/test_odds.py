"""A text as itself against the words that it could be a slip for, given the snippet."""

import pytest

from snippets_corpora.rudeness import is_rude


def cases(text):
    return [case.split("/") for case in text.split()]


@pytest.mark.parametrize(
    ("word", "snippet", "intended"),
    cases("""
        canteloupe/TAL/cantaloupe exersize/RCI/exercise jaquar/JAG/jaguar loster/BST/lobster
        poddle/OOD/poodle frst/FIR/first thoat/ROA/throat hellp/ELP/help buton/UTT/button
        faile/LED/failed whiale/HAL/whale cousing/OUS/cousin moost/OOS/moose
        millenialism/ILL/millennialism jaibroken/BRO/jailbroken well-knwon/KNO/well-known
    """),
)
def test_a_slip_is_for_the_word_that_holds_the_snippet(referee, word, snippet, intended):
    verdict = referee.judge(word, snippet)
    assert (verdict.advice, verdict.reason, verdict.intended) == ("accept", "misspelling", intended)


@pytest.mark.parametrize(
    ("word", "snippet", "intended"),
    cases("""
        catsle/CAT/castle assalt/SAL/assault existance/ANC/existence wierdo/WIE/weirdo
        tendancy/ANC/tendency
    """),
)
def test_a_slip_that_makes_the_snippet_fails_though_a_list_has_it(referee, word, snippet, intended):
    verdict = referee.judge(word, snippet)
    assert (verdict.reason, verdict.intended) == ("intended_lacks_snippet", intended)


@pytest.mark.parametrize(("word", "snippet"), cases("bullshti/SHI asshoel/SHO bstard/AST"))
def test_a_slip_for_a_rude_word_counts_and_is_not_spelt_out(referee, word, snippet):
    verdict = referee.judge(word, snippet)
    assert (verdict.advice, verdict.reason) == ("accept", "misspelling")
    assert is_rude(verdict.intended)
    said = [verdict.explanation, *verdict.alternatives, *(e.summary for e in verdict.evidence)]
    assert verdict.intended not in " ".join(said)


@pytest.mark.parametrize("word", ["famille", "problema", "Kaffee", "stazione"])
def test_a_common_word_of_another_language_is_no_slip_for_an_english_one(referee, word):
    verdict = referee.judge(word)
    assert (verdict.accepted, verdict.intended) == (True, None)


@pytest.mark.parametrize(
    ("text", "snippet", "word"),
    cases("""
        cát/CAT/cat educatión/CAT/education s-crap/SCR/scrap scrap-e/APE/scrape sc'rap/SCR/scrap
        s-cráp/SCR/scrap Eichhoernchen/ORN/Eichhörnchen Koeln/OLN/Köln
    """),
)
def test_a_word_with_marks_put_in_or_spelt_out_is_that_word(referee, text, snippet, word):
    verdict = referee.judge(text, snippet)
    assert (verdict.advice, verdict.read_as, verdict.intended) == ("accept", word, None)
    assert verdict.evidence == referee.judge(word).evidence


def test_an_umlaut_spelt_out_holds_the_snippet_either_way(referee):
    assert referee.judge("Koeln", "OEL").accepted


@pytest.mark.parametrize(
    "word", "democracía café naïve rain-bow re-cover we'll dog's Goethe e-mail".split()
)
def test_a_real_spelling_stays_its_own(referee, word):
    verdict = referee.judge(word)
    assert (verdict.advice, verdict.read_as, verdict.intended) == ("accept", None, None)


def test_likelihood_falls_with_the_evidence(referee):
    words = ["scrap", "scarpbook", "crab-free", "florbcrastic", "craeful", "carb"]
    likelihoods = [verdict.likelihood for verdict in referee.judge_all(words, "cra")]
    assert likelihoods == sorted(set(likelihoods), reverse=True)
    assert (likelihoods[0], likelihoods[-1]) == (1, 0)


def test_familiarity_tells_everyday_words_from_lucky_guesses(referee):
    known, obscure = referee.judge_all(["craw", "tans", "London"]), referee.judge_all(["tanz"])
    assert min(v.familiarity for v in known) >= 0.5 > max(v.familiarity for v in obscure)
