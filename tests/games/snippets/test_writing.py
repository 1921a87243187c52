import msgspec
import pytest

from snippets_service.errors import Code
from snippets_service.games.snippets.settings import MAX_PAD_WORDS
from tests.games.snippets.party import HOST, WATCHER


@pytest.fixture
def game(party):
    started = party()
    started.send(HOST, "start_round", snippet="CRA")
    return started


def test_a_round_goes_from_countdown_to_writing_to_review_by_the_clock(party):
    game = party(countdown_seconds=3)
    game.send(HOST, "start_round", snippet="cra")
    assert (game.phase, game.shared.card.snippet) == ("countdown", "CRA")
    assert (game.shared.starts_in, game.shared.seconds_left) == (3, 60)
    assert game.refusal("ann", "write", word="crab") is Code.WRONG_PHASE
    game.wait(3)
    assert (game.phase, game.shared.starts_in, game.shared.seconds_left) == ("writing", None, 60)
    game.wait(62)
    assert (game.phase, game.shared.seconds_left) == ("review", None)


def test_words_in_flight_at_zero_are_taken_for_two_seconds(game):
    game.wait(61.9)
    assert (game.phase, game.shared.seconds_left) == ("writing", 0)
    game.write(ann="crab")
    game.wait(0.1)
    assert game.score("crab").status == "remaining"
    assert game.refusal("ann", "write", word="scrap") is Code.WRONG_PHASE


def test_a_server_that_wakes_after_the_whole_round_goes_straight_to_review(party):
    game = party(countdown_seconds=3)
    game.send(HOST, "start_round")
    game.wait(3600)
    assert (game.phase, game.game.deadline(game.state)) == ("review", None)


def test_a_phone_that_sleeps_finds_its_pad_and_the_right_time(game):
    game.wait(20)
    game.write(ann="crab")
    game.change("ann", present=False)
    game.wait(20)
    game.restart()
    game.change("ann", present=True)
    game.write(ann="scrap")
    assert (game.view("ann").you.words, game.shared.seconds_left) == (("crab", "scrap"), 20)


def test_nobody_sees_a_rivals_pad_or_any_verdict_before_the_reveal(game):
    before = {who: game.raw(who) for who in (HOST, WATCHER, "ben")}
    assert game.send("ann", "write", word="spacecraft").private
    assert {who: game.raw(who) for who in before} == before
    assert "spacecraft" in game.raw("ann")
    assert "advice" not in game.raw("ann")


def test_any_text_is_taken_and_a_word_written_twice_is_there_once(game):
    for word in ("Crab ", "crab", "CRAB,", "racecar", "crab cake", "<b>crab</b>"):
        game.send("ann", "write", word=word)
    assert game.view("ann").you.words == ("Crab", "racecar", "crab cake", "<b>crab</b>")


@pytest.mark.parametrize("blank", ["", "  ", "\u200b", "."])
def test_a_blank_is_refused(game, blank):
    assert game.refusal("ann", "write", word=blank) is Code.INVALID_FIELD


def test_an_erased_word_is_not_crossed_out(game):
    game.write(ann="crab racecar", ben="scrap")
    assert game.send("ann", "erase", word="RACECAR").private
    game.send("ann", "erase", word="racecar")
    game.send(HOST, "end_writing")
    assert game.shared.scores.players[0].bonuses.creativity == 5


def test_a_full_pad_takes_no_more(game):
    game.write(ann=" ".join(f"({number})" for number in range(MAX_PAD_WORDS)))
    assert game.refusal("ann", "write", word="crab") is Code.LIMIT_EXCEEDED
    game.send("ann", "write", word="(0)")


def test_a_word_held_up_on_a_phone_does_not_land_on_the_next_card(game):
    game.send("ann", "write", word="crab", round=1)
    game.send(HOST, "void_round")
    game.send(HOST, "start_round", snippet="PET")
    assert game.refusal("ann", "write", word="scrap", round=1) is Code.OUTDATED


@pytest.mark.parametrize("fragment", ["spacecra", "scarpbook", "scra", "space", "qzxcra"])
def test_text_cut_off_at_zero_is_dropped_and_never_completed(game, fragment):
    game.write(ann="crab")
    game.send("ann", "write", word=fragment, unfinished=True)
    assert game.view("ann").you.words == ("crab", fragment)
    game.send(HOST, "end_writing")
    ann = game.shared.scores.players[0]
    assert ([word.word for word in ann.words], ann.crossed_out) == (["crab"], 0)
    assert game.view().players["ann"].dropped == fragment


def test_a_whole_word_left_in_the_box_counts_and_the_group_can_decide_either_way(game):
    game.send("ann", "write", word="scrap", unfinished=True)
    game.send("ben", "write", word="qzxcra", unfinished=True)
    game.send(HOST, "end_writing")
    assert [player.remaining for player in game.shared.scores.players] == [1, 0, 0]
    game.send(HOST, "rule", word="scrap", ruling="reject")
    game.send(HOST, "rule", word="qzxcra", ruling="accept")
    players = game.shared.scores.players
    assert [(player.remaining, player.crossed_out) for player in players[:2]] == [(0, 0), (1, 0)]


def test_only_one_word_is_free_of_risk(game):
    game.write(ann="racecar")
    for word in ("spacecra", "racecar", "qzxcra"):
        game.send("ann", "write", word=word, unfinished=True)
    game.send(HOST, "end_writing")
    assert [word.word for word in game.shared.scores.players[0].words] == ["racecar"]


def test_a_pause_stops_the_clock_and_the_pads(game):
    game.wait(10)
    game.send(HOST, "pause")
    game.wait(1)
    game.write(ann="crab")
    game.send(HOST, "pause")
    game.wait(500)
    assert (game.shared.paused, game.shared.seconds_left) == (True, 50)
    assert game.refusal("ann", "write", word="scrap") is Code.WRONG_PHASE
    game.send(HOST, "resume")
    game.wait(49)
    assert (game.shared.paused, game.shared.seconds_left) == (False, 1)
    game.wait(1)
    assert game.refusal(HOST, "pause") is Code.WRONG_PHASE


def test_a_countdown_can_be_paused(party):
    game = party(countdown_seconds=3)
    game.send(HOST, "start_round")
    game.wait(1)
    game.send(HOST, "pause")
    game.wait(100)
    game.send(HOST, "resume")
    assert (game.phase, game.shared.starts_in, game.shared.seconds_left) == ("countdown", 2, 60)


@pytest.mark.parametrize("paused", [False, True])
def test_ending_with_grace_waits_for_the_last_words(game, paused):
    if paused:
        game.send(HOST, "pause")
    game.wait(5)
    game.send(HOST, "end_writing", grace=True)
    game.wait(1)
    game.send(HOST, "end_writing", grace=True)
    game.write(ann="crab")
    assert (game.phase, game.shared.seconds_left) == ("writing", 0)
    game.wait(1)
    assert game.phase == "review"


def test_the_state_does_not_grow_with_the_rounds_played(party):
    game = party(cards_to_win=20)
    sizes = []
    for _ in range(8):
        game.send(HOST, "start_round", snippet="CRA")
        game.write(ann="crab scrap", ben="crazy")
        sizes.append(len(msgspec.json.encode(game.state)))
        game.send(HOST, "end_writing")
        game.send(HOST, "finish_round")
    assert sizes[-1] == sizes[1] < 1000


def test_several_words_are_written_as_if_one_at_a_time(game):
    game.send("ann", "write", word="crab")
    step = game.send("ann", "write", words=[" scrap ", "CRAB", " ", "cram", "Scrap"])
    assert (game.view("ann").you.words, step.private) == (("crab", "scrap", "cram"), True)
    assert game.refusal("ann", "write", words=[" ", ""]) is Code.INVALID_FIELD


def test_several_words_that_do_not_all_fit_are_all_refused(game):
    game.send("ann", "write", words=[f"crab{number}" for number in range(MAX_PAD_WORDS - 1)])
    assert game.refusal("ann", "write", words=["scrap", "cram"]) is Code.LIMIT_EXCEEDED
    game.send("ann", "write", words=["scrap", "SCRAP", "crab0"])
    assert len(game.view("ann").you.words) == MAX_PAD_WORDS


@pytest.mark.parametrize(
    ("words", "dropped"),
    [(["scra", "crab"], None), (["crab", "scra"], "scra"), (["scra"] * 2, None)],
)
def test_only_the_last_of_several_words_can_be_unfinished(game, words, dropped):
    game.send("ann", "write", words=words, unfinished=True)
    game.send(HOST, "end_writing")
    assert game.view().players["ann"].dropped == dropped
