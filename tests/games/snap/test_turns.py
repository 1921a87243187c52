"""The deal, and turning cards."""

import pytest

from snippets_service.errors import Code, RefusalError
from snippets_service.games.protocol import Actor, Seat, SeatKind
from snippets_service.games.snap.cards import FACES
from snippets_service.games.snap.commands import EndGame, Flip, Pause, Resume, Snap, StartGame
from snippets_service.games.snap.settings import SnapSettings
from tests.games.snap.snap_table import HOST, SnapTable, dealt, laid_out, match_showing, people


def packs(table):
    return [player.pack for player in table.view.players.values()]


@pytest.mark.parametrize(
    "sizes",
    [
        [18, 17, 17],
        [13, 13, 13, 13],
        [11, 11, 10, 10, 10],
        [9, 9, 9, 9, 8, 8],
        [8, 8, 8, 7, 7, 7, 7],
        [7, 7, 7, 7, 6, 6, 6, 6],
    ],
)
def test_all_52_cards_are_dealt_even_if_unevenly(sizes):
    table = dealt(len(sizes))
    assert packs(table) == sizes
    assert len({FACES[card] for hand in table.state.hands for card in hand.pack}) == 52


def test_the_deal_is_shuffled():
    assert dealt(seed=1).state.hands != dealt(seed=2).state.hands


@pytest.mark.parametrize("count", [0, 2, 9])
def test_a_game_needs_3_to_8_players(count):
    table = SnapTable(Seat(str(n), str(n)) for n in range(count))
    assert f"3 to 8 players, not {count}" in str(table.refusal(HOST, StartGame()))


def test_a_player_on_paper_is_not_dealt_in():
    table = SnapTable([Seat("pat", "Pat", SeatKind.PAPER), *people(3)]).act(HOST, StartGame())
    assert packs(table) == [0, 18, 17, 17]


def test_the_first_card_moves_round_the_table_with_each_rematch():
    table = dealt().act(HOST, EndGame())
    table.state = table.game.new(table.state.settings, table.table, table.state)
    table.act(HOST, StartGame())
    assert (table.shared.turn, packs(table)) == ("bob", [17, 18, 17])


def test_a_flip_moves_the_top_of_the_pack_to_the_players_own_pile():
    table = laid_out("7h 2c | 3c", "7s |", "2d |").flip()
    assert table.holds("ann") == "2c | 3c 7h"
    assert (table.shared.flip, table.shared.turner) == (1, "ann")


def test_turns_go_round_in_order_of_joining():
    table = dealt()
    assert [table.flip().shared.turner for _ in range(4)] == ["ann", "bob", "cat", "ann"]


def test_an_empty_pack_is_remade_from_the_shuffled_pile_on_the_players_turn():
    turned_first = set()
    for seed in range(30):
        table = laid_out("2c | 3c 4c 5c", "2d 6d |", "3d 7d |", seed=seed).flip(3)
        assert table.holds("ann") == "| 3c 4c 5c 2c"
        pack, pile = table.flip().holds("ann").split("|")
        assert sorted((pack + pile).split()) == ["2c", "3c", "4c", "5c"]
        turned_first.add(pile.strip())
    assert turned_first == {"2c", "3c", "4c", "5c"}


def test_a_player_with_no_cards_is_passed_over():
    assert laid_out("2c 3c |", "|", "2d |").flip().shared.turn == "cat"


def test_a_flip_out_of_turn_says_whose_turn_it_is():
    refusal = dealt().refusal(Actor("bob"), Flip())
    assert (refusal.code, str(refusal)) == (Code.NOT_YOUR_MOVE, "It is Ann’s turn to flip.")


def test_no_card_is_turned_before_people_could_react_to_the_last():
    table = dealt().flip()
    table.wait(999)
    assert table.shared.flip_in_ms == 1
    assert table.refusal(Actor("bob"), Flip()).code is Code.TOO_SOON
    table.wait(2)
    assert table.act(Actor("bob"), Flip()).shared.flip == 2


def test_no_card_is_turned_while_calls_are_gathered_or_just_after():
    table = match_showing()
    table.wait(1500)
    table.snap("cat")
    assert table.shared.turn is None
    assert table.refusal(Actor("bob"), Flip()).code is Code.TOO_SOON
    table.wait(301)
    assert table.shared.turn == "bob"
    assert table.refusal(Actor("bob"), Flip()).code is Code.TOO_SOON


@pytest.mark.parametrize("command", [StartGame(), Pause(), Resume(), EndGame()])
def test_only_the_host_runs_the_game(command):
    assert dealt().refusal(Actor("ann"), command).code is Code.NOT_YOUR_MOVE


@pytest.mark.parametrize("command", [Flip(), Snap(0, 300)])
@pytest.mark.parametrize("actor", [Actor(), HOST, Actor("latecomer")])
def test_only_those_dealt_in_play(actor, command):
    assert dealt().refusal(actor, command).code is Code.NOT_YOUR_MOVE


@pytest.mark.parametrize("command", [Flip(), Snap(0, 300), Pause(), Resume(), EndGame()])
def test_nothing_is_played_before_the_deal_or_after_the_end(command):
    for table in (SnapTable(people(3)), dealt().act(HOST, EndGame())):
        assert table.refusal(Actor("ann", host=True), command).code is Code.WRONG_PHASE


def test_a_game_is_dealt_once():
    assert dealt().refusal(HOST, StartGame()).code is Code.WRONG_PHASE


def test_settings_change_between_games_only():
    lobby, wanted = SnapTable(people(3)), SnapSettings(call_window_ms=50)
    assert lobby.game.configure(lobby.state, wanted).settings == wanted
    with pytest.raises(RefusalError, match="under way"):
        lobby.game.configure(dealt().state, wanted)
