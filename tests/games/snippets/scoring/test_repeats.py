import pytest

from tests.games.snippets.scoring.rounds import notes, play, statuses


def test_the_same_word_twice_counts_once_and_is_not_crossed_out():
    scores = play("crab CRAB crab")
    assert statuses(scores) == ["remaining repeated repeated"]
    assert (scores.players[0].remaining, scores.players[0].crossed_out) == (1, 0)


def test_an_invalid_word_twice_is_one_cross_out():
    assert statuses(play("racecar racecar")) == ["invalid repeated"]


def test_a_word_and_one_misspelling_count_once_as_the_correct_spelling():
    scores = play("scarpbook scrapbook")
    assert statuses(scores) == ["repeated remaining"]
    assert scores.players[0].words[0].repeats == "scrapbook"


def test_misspellings_alone_count_once_as_the_longest():
    assert statuses(play("scrapbok scarpbook")) == ["repeated remaining"]


def test_accent_variants_count_once_as_the_spelling_in_the_evidence():
    assert statuses(play("ecran écran ècran")) == ["repeated remaining repeated"]


def test_words_that_differ_by_accent_count_apart_only_if_the_group_accepts_the_twin():
    assert statuses(play("crane crâne", accept="crane")) == ["remaining repeated"]
    scores = play("crane crâne crâne", accept="crâne")
    assert statuses(scores) == ["remaining remaining repeated"]


def test_no_ruling_makes_a_word_and_its_misspelling_count_twice():
    scores = play("scarpbook scrapbook", accept="scarpbook scrapbook")
    assert statuses(scores) == ["repeated remaining"]


@pytest.mark.parametrize("pad", ["re-craft recraft", "cra'll crall", "crab's crabs crabs'"])
def test_a_hyphen_or_an_apostrophe_can_make_another_word(pad):
    scores = play(pad)
    assert (scores.players[0].remaining, notes(scores)) == (len(pad.split()), {})


@pytest.mark.parametrize(
    ("twin", "word"),
    [("space-craft", "spacecraft"), ("crane-fly", "cranefly"), ("craftin'", "craftin")],
)
def test_a_twin_counts_once_unless_the_group_accepts_it_and_keeps_its_note(twin, word):
    scores = play([twin, word])
    [noted] = notes(scores)
    assert (scores.players[0].remaining, scores.players[0].crossed_out) == (1, 0)
    lifted = play([twin, word], accept=noted)
    assert statuses(lifted) == ["remaining remaining"]
    assert notes(lifted) == notes(scores) == {noted: "twin"}


def test_the_attested_spelling_is_kept_so_a_twin_dodges_no_match():
    scores = play("space-craft spacecraft", "spacecraft")
    assert statuses(scores) == ["repeated matched", "matched"]
    assert "“spacecraft”" in scores.players[0].words[0].note.why


def test_a_word_with_marks_put_in_repeats_the_plain_word_whatever_the_group_says():
    scores = play("cráb crab cràb", accept="cráb crab")
    assert statuses(scores) == ["repeated remaining repeated"]


@pytest.mark.parametrize("first", ["scrapbook", "scarpbook"])
def test_misspellings_beyond_one_extra_are_crossed_out(first):
    scores = play([first, "scrappbook", "scrapbookk", "scrapbok"])
    assert statuses(scores) == ["remaining invalid repeated invalid"]
    assert notes(scores) == {"scrappbook": "extra_slip", "scrapbok": "extra_slip"}


@pytest.mark.parametrize("first", ["scrapbook", "scarpbook"])
def test_an_extra_slip_that_the_group_accepts_is_neither_crossed_out_nor_a_second_point(first):
    scores = play([first, "scrapbookk", "scrapbok"], accept="scrapbok")
    assert (scores.players[0].remaining, scores.players[0].crossed_out) == (1, 0)
    assert notes(scores) == {"scrapbok": "extra_slip"}


def test_one_misspelling_written_twice_is_no_further_misspelling():
    assert statuses(play("scrapbook scarpbook Scarpbook")) == ["remaining repeated repeated"]


def test_adding_a_misspelling_does_not_dodge_a_match():
    assert statuses(play("scarpbook scrapbook", "scrapbook")) == ["repeated matched", "matched"]


def test_hedging_with_two_misspellings_does_not_dodge_a_match():
    assert statuses(play("scarpbook scrapbok", "scrapbok")) == ["repeated matched", "matched"]


def test_an_extra_spelling_is_still_an_exact_match_for_a_rival():
    assert statuses(play("scrapbook scarpbook", "scarpbook")) == ["remaining repeated", "matched"]


def test_rejecting_one_accent_variant_keeps_the_other():
    assert statuses(play("ecran écran", reject="écran")) == ["remaining repeated"]


def test_rejecting_one_misspelling_keeps_the_other():
    assert statuses(play("scarpbook scrapbok", reject="scarpbook")) == ["repeated remaining"]


def test_a_misspelling_stands_in_for_its_rejected_word_only_if_the_group_accepts_it():
    pad = "scrapbook scarpbook"
    assert statuses(play(pad, reject="scrapbook")) == ["invalid repeated"]
    assert statuses(play(pad, reject="scrapbook", accept="scarpbook")) == ["repeated remaining"]


def test_a_supposed_slip_that_the_group_accepts_is_a_word_of_its_own():
    assert statuses(play("craeful careful")) == ["repeated invalid"]
    assert statuses(play("craeful careful", accept="craeful")) == ["remaining invalid"]
