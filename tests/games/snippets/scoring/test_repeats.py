from tests.games.snippets.scoring.rounds import play, statuses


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


def test_a_hyphen_can_make_another_word():
    assert statuses(play("re-craft recraft")) == ["remaining remaining"]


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
