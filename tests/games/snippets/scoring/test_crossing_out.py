import pytest

from snippets_service.games.snippets import HouseRules, Ruling, Special, SpecialKind
from snippets_validators.exclusions import Exclusion
from tests.games.snippets.scoring.rounds import play, statuses

LOOKALIKES = [
    ("democracía", "democracia"),
    ("space-craft", "spacecraft"),
    ("crab's", "crabs"),
    ("scarpbook", "scrapbook"),
    ("scarpbook", "scrapbok"),
]


def test_a_word_that_two_players_wrote_is_crossed_out_for_both():
    scores = play("crab craft", "crab", "crazy")
    assert statuses(scores) == ["matched remaining", "matched", "remaining"]


def test_a_match_names_the_other_players():
    scores = play("crab", "crab", "crab")
    assert scores.players[1].words[0].matched_with == ("A", "C")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Craig", "cRAIG"),
        ("crab's", "crab’s"),
        ("cray-cray", "cray–cray"),
        ("crab", " crab,\u00a0"),
        ("crab", "ｃｒ\u200bａｂ"),
        ("écran", "e\u0301cran"),
    ],
)
def test_case_and_typing_make_no_difference_to_a_match(one, other):
    assert statuses(play([one], [other])) == ["matched", "matched"]


@pytest.mark.parametrize(
    ("one", "other"), [("cráb", "crab"), ("cráb", "cràb"), ("s-crap", "scrap")]
)
def test_a_word_with_marks_put_in_is_an_exact_match_for_the_plain_word(one, other):
    assert statuses(play(one, other, accept=one)) == ["matched", "matched"]


@pytest.mark.parametrize("named", ["crab", "CRÁB"])
def test_a_word_with_marks_put_in_is_ruled_on_marked_and_matched_as_the_plain_word(named):
    assert statuses(play("cráb", reject=named)) == ["invalid"]
    assert statuses(play("cráb", "crazy", matches=((named, "crazy"),))) == ["matched", "matched"]
    special = Special(SpecialKind.ENDS_WITH, marks={named: True})
    assert play("cráb", special=special).players[0].fitting_special == 1


def test_the_plain_words_own_ruling_outranks_one_on_another_way_to_write_it():
    assert statuses(play("crab cráb", accept="cráb", reject="crab")) == ["invalid repeated"]


def test_a_word_has_the_length_of_the_one_that_it_is_read_as():
    [word] = play("craess", special=Special(SpecialKind.LENGTH, 5)).players[0].words
    assert (word.letters, word.fits_special) == (5, True)


def test_a_form_of_a_word_is_a_word_of_its_own():
    scores = play("crab crabby", "crabs")
    assert statuses(scores) == ["remaining remaining", "remaining"]
    assert scores.players[1].words[0].lookalikes == ()


def test_a_word_that_the_referee_rejects_is_crossed_out():
    assert statuses(play("racecar crazzle crab")) == ["invalid invalid remaining"]


def test_a_word_both_matched_and_invalid_is_one_cross_out():
    scores = play("racecar", "racecar")
    assert statuses(scores) == ["matched", "matched"]
    assert scores.players[0].crossed_out == 1


def test_a_ruling_outranks_the_advice_either_way_and_in_any_case():
    scores = play("crazzle", "Crab", accept="CRAZZLE", reject="crab")
    assert statuses(scores) == ["remaining", "invalid"]


def test_a_ruling_leaves_the_verdict_as_it_was():
    [word] = play("crazzle", accept="crazzle").players[0].words
    assert (word.ruling, word.verdict.advice) == (Ruling.ACCEPT, "reject")


def test_no_ruling_rescues_an_exact_match():
    assert statuses(play("crab", "crab", accept="crab")) == ["matched", "matched"]


@pytest.mark.parametrize(("one", "other"), LOOKALIKES)
def test_lookalikes_are_flagged_but_do_not_match(one, other):
    scores = play(one, other)
    assert statuses(scores) == ["remaining", "remaining"]
    assert [player.words[0].lookalikes for player in scores.players] == [(other,), (one,)]


@pytest.mark.parametrize(("one", "other"), LOOKALIKES)
def test_a_house_rule_makes_lookalikes_match(one, other):
    scores = play(one, other, house_rules=HouseRules(merge_lookalikes=True))
    assert statuses(scores) == ["matched", "matched"]


def test_the_group_can_cross_lookalikes_out_together():
    scores = play("scarpbook", "Scrapbook", "scrapbok", matches=(("SCARPBOOK", "scrapbook"),))
    assert statuses(scores) == ["matched", "matched", "remaining"]
    assert scores.players[0].words[0].matched_with == ("B",)


def test_nobody_matches_themselves():
    scores = play("crab crabs", "crazy", matches=(("crab", "crabs"),))
    assert statuses(scores) == ["remaining remaining", "remaining"]


def test_lookalikes_are_listed_only_up_to_a_tableful():
    variants = ["crab" + "-" * dashes for dashes in range(1, 100)]
    assert len(play("crab", variants).players[0].words[0].lookalikes) == 15


@pytest.mark.parametrize(
    ("kind", "word"), [("plurals", "crabs"), ("tenses", "crawled"), ("person", "Craig")]
)
def test_a_house_rule_excludes_a_kind_of_word_unless_the_group_accepts_it(kind, word):
    house_rules = HouseRules(exclude=frozenset({Exclusion(kind)}))
    scores = play([word, "crab"], house_rules=house_rules)
    assert statuses(scores) == ["invalid remaining"]
    assert scores.players[0].words[0].verdict.reason == "excluded"
    assert statuses(play(word, accept=word, house_rules=house_rules)) == ["remaining"]


def test_having_to_define_words_changes_no_score_by_itself():
    pads = ("crab crazzle", "crazy")
    assert play(*pads, house_rules=HouseRules(define_words=True)) == play(*pads)


def test_blank_entries_are_dropped_not_crossed_out():
    assert statuses(play(["", "crab", "  ", "\u200b", ","], [""])) == ["remaining", ""]
