from dataclasses import replace

import pytest

from snippets_service.games.snippets import Pad, Round, score_round
from tests.games.snippets.scoring.rounds import judge, notes, play, statuses


def test_of_a_run_only_the_well_known_words_count():
    scores = play("craa crab crai crao cram")
    assert statuses(scores) == ["invalid remaining invalid invalid remaining"]
    assert notes(scores) == dict.fromkeys(["craa", "crai", "crao"], "guess_run")
    assert scores.players[0].words[0].verdict.accepted


def test_three_are_no_run_however_often_they_are_written():
    assert notes(play("craa crai crao CRAO")) == {}


def test_the_letter_may_be_anywhere_and_misses_are_part_of_the_run():
    assert set(notes(play("acra ocra ucra ecra"))) == {"acra", "ocra"}
    assert statuses(play("craa crai crax craj")) == ["invalid invalid invalid invalid"]


def test_slips_in_a_run_are_crossed_out_even_beside_their_word():
    assert statuses(play("crab crag craq crav")) == ["remaining remaining invalid invalid"]


@pytest.mark.parametrize(
    "pad", ["cram crab crag craw", "cram crab crag crao", "cram crab crag crav"]
)
def test_a_real_family_loses_nothing_even_with_one_odd_member(pad):
    assert play(pad).players[0].remaining == 4


def test_a_run_is_on_one_pad():
    assert notes(play("craa crai", "crao crau")) == {}


def test_the_group_can_accept_any_guess_and_its_note_stays():
    scores = play("craa crai crag craq", accept="crai craq")
    assert statuses(scores) == ["invalid remaining remaining remaining"]
    assert set(notes(scores)) == {"craa", "crai", "craq"}


def test_a_guess_that_is_matched_is_only_that():
    scores = play("craa crai crao crau", "crau", accept="crau")
    assert statuses(scores) == ["invalid invalid invalid matched", "matched"]
    assert "crau" not in notes(scores)


def test_a_verdict_from_the_earlier_release_is_familiar_if_it_is_sure():
    round_ = Round("CRA", (Pad("A", ("craa", "crai", "crao", "crau")),))
    verdicts = {word: replace(judge(word), familiarity=None) for word in round_.words}
    assert score_round(round_, verdicts).players[0].remaining == 4


@pytest.mark.parametrize(
    "pad",
    [
        "craa acra crabo cradu",
        "craley crason crabo ocra",
        "crab-like crab's crabo ocra",
    ],
)
def test_of_four_long_shots_of_any_kind_two_count(pad):
    scores = play(pad + " crayon")
    assert (scores.players[0].remaining, list(notes(scores).values())) == (3, ["long_shots"] * 2)
    assert play(pad + " crayon", accept=" ".join(notes(scores))).players[0].remaining == 5


def test_three_long_shots_are_luck_unless_a_miss_shows_the_method():
    assert play("acra crabo craley").players[0].remaining == 3
    assert play("acra crabo craley crax").players[0].remaining == 2


def test_a_slip_is_a_long_shot_only_if_it_dodges_a_match():
    pad = "scarpbook crayonn crab's crater's"
    assert play(pad, "cram").players[0].remaining == 4
    assert play(pad, "scrapbook crayon").players[0].remaining == 2


def test_rare_words_that_cannot_be_guessed_are_no_long_shots():
    round_ = Round("CRA", (Pad("A", ("craniate", "crannog", "crambo", "acrasia", "ochlocracy")),))
    verdicts = {word: replace(judge(word), familiarity=0.1) for word in round_.words}
    assert score_round(round_, verdicts).players[0].remaining == 5
