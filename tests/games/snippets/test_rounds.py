import pytest

from snippets_service.errors import Code
from snippets_service.games.snippets.rules.rounds import MAX_ROUNDS
from tests import worked_example
from tests.games.snippets.party import HOST, WATCHER

EXAMPLE = {name.lower(): " ".join(words) for name, words in worked_example.PADS.items()}


def test_the_worked_example_and_an_override_that_changes_its_winner(party):
    game = party("Eugene Rose Sebastian").reveal(**EXAMPLE)
    assert (game.totals, game.shared.round_winners) == ([7, 8, 9], ("sebastian",))
    game.send(HOST, "rule", word="cray-cray", ruling="reject")
    assert game.shared.scores.winners == ("Rose",)
    assert game.refusal(HOST, "finish_round", winners=["sebastian"]) is Code.OUTDATED
    game.send(HOST, "finish_round", winners=["Rose"])
    assert (game.phase, game.cards) == ("round_over", [0, 1, 0])


@pytest.mark.parametrize("target", [3, 5])
def test_the_first_to_the_target_wins(party, target):
    game = party(cards_to_win=target).finish(ben="crab")
    for _ in range(target):
        assert (game.phase, game.view().winners) == ("round_over", ())
        game.finish(ann="crab")
    assert (game.phase, game.view().winners, game.cards) == ("finished", ("ann",), [target, 1, 0])
    assert game.refusal(HOST, "start_round") is Code.WRONG_PHASE


def test_tied_winners_each_take_a_card_and_can_share_the_game(party):
    game = party(cards_to_win=1).finish(ann="crab", cy="cram")
    assert (game.cards, game.view().winners) == ([1, 0, 1], ("ann", "cy"))


def test_nobody_wins_when_nobody_writes(party):
    game = party().finish()
    assert (game.phase, game.cards, game.shared.round_winners) == ("round_over", [0, 0, 0], ())


def test_a_short_game_can_become_a_long_one(party):
    game = party(cards_to_win=1).finish(ann="crab")
    game.configure(cards_to_win=2)
    assert game.phase == "round_over"
    assert game.finish(ann="crab").view().winners == ("ann",)


def test_the_timer_and_the_host_ending_a_round_together_award_one_card(party):
    game = party()
    game.send(HOST, "start_round", snippet="CRA")
    game.write(ann="crab")
    game.wait(62)
    assert game.refusal(HOST, "end_writing") is Code.WRONG_PHASE
    game.send(HOST, "finish_round")
    assert game.refusal(HOST, "finish_round") is Code.WRONG_PHASE
    assert game.cards == [1, 0, 0]


def test_finishing_counts_open_votes_unless_they_change_the_winner_that_the_host_saw(party):
    game = party().reveal(ann="spacecraft", ben="crab")
    game.send("ben", "vote", word="spacecraft", ruling="reject")
    assert game.refusal(HOST, "finish_round", winners=["ann"]) is Code.OUTDATED
    game.send(HOST, "finish_round")
    assert (game.cards, game.shared.votes, game.game.deadline(game.state)) == ([0, 1, 0], (), None)


def test_reopening_recomputes_the_cards_even_after_the_last_round(party):
    game = party(cards_to_win=1).finish(ann="spacecraft", ben="crab")
    game.send(HOST, "reopen_round")
    assert (game.phase, game.cards, game.shared.missed) == ("review", [0, 0, 0], None)
    game.send(HOST, "rule", word="spacecraft", ruling="reject")
    game.send(HOST, "finish_round")
    assert (game.cards, game.view().winners) == ([0, 1, 0], ("ben",))
    assert [round_.winners for round_ in game.recap.document.rounds] == [("Ben",)]


def test_a_round_cannot_be_reopened_once_the_next_has_started(party):
    game = party().finish(ann="crab")
    game.send(HOST, "start_round")
    assert game.refusal(HOST, "reopen_round") is Code.WRONG_PHASE
    game.send(HOST, "void_round")
    assert game.refusal(HOST, "reopen_round") is Code.WRONG_PHASE
    assert game.refusal(HOST, "void_round") is Code.WRONG_PHASE
    assert (game.phase, game.cards) == ("round_over", [1, 0, 0])


def test_a_voided_round_counts_for_nothing_and_its_pads_stay_secret(party):
    game = party()
    game.send(HOST, "start_round", snippet="CRA")
    game.write(ann="spacecraft")
    game.send(HOST, "void_round")
    assert (game.phase, game.shared.card) == ("lobby", None)
    assert "spacecraft" not in game.raw() + repr(game.recap)
    game.finish(ann="crab").send(HOST, "void_round")
    assert (game.phase, game.cards) == ("lobby", [0, 0, 0])


def test_a_game_has_a_limited_number_of_rounds(party):
    game = party()
    for _ in range(MAX_ROUNDS):
        game.send(HOST, "start_round", snippet="CRA")
        game.send(HOST, "void_round")
    assert game.refusal(HOST, "start_round") is Code.LIMIT_EXCEEDED


def test_a_round_needs_a_player(party):
    assert party("").refusal(HOST, "start_round") is Code.WRONG_PHASE


@pytest.mark.parametrize(
    "card",
    [
        {"snippet": ""},
        {"snippet": "c"},
        {"snippet": "cr4"},
        {"special": {"kind": "starts_with"}},
        {"snippet": "CRA", "special": {"kind": "length"}},
        {"snippet": "CRA", "special": {"kind": "length", "letters": 2}},
        {"snippet": "CRA", "special": {"kind": "category", "category": " "}},
        {"snippet": "CRA", "special": {"kind": "ends_with", "letters": 5}},
    ],
)
def test_a_physical_card_that_cannot_be_played_is_refused(party, card):
    assert party().refusal(HOST, "start_round", **card) is Code.INVALID_FIELD


@pytest.mark.parametrize(
    ("who", "command", "fields"),
    [
        ("ann", "rule", {"word": "crab", "ruling": "reject"}),
        ("ann", "finish_round", {}),
        ("ann", "void_round", {}),
        ("ann", "award_card", {"winners": ["ann"]}),
        ("ann", "enter_pad", {"player_id": "ann", "words": []}),
        (HOST, "vote", {"word": "crab", "ruling": "reject"}),
        (WATCHER, "vote", {"word": "crab", "ruling": "reject"}),
        (WATCHER, "match", {"word": "crab"}),
    ],
)
def test_a_command_from_the_wrong_seat_is_refused(party, who, command, fields):
    assert party().reveal(ann="crab").refusal(who, command, **fields) is Code.NOT_YOUR_MOVE


def test_a_host_with_a_seat_plays_too(party):
    game = party(host="ann").reveal(ann="crab")
    game.send("ann", "vote", word="crab", ruling="accept")
    game.send("ann", "finish_round")
    assert game.cards == [1, 0, 0]
