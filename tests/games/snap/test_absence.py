"""Nobody stalls a game, and no break in it costs anyone."""

from snippets_service.errors import Code
from snippets_service.games.protocol import Actor, Seat
from snippets_service.games.snap.commands import Flip, Pause, Resume, Snap
from tests.games.snap.snap_table import HOST, dealt, match_showing


def test_a_card_is_turned_after_a_short_pause_for_a_player_who_is_away():
    table = dealt()
    table.reseat("ann", present=False)
    table.wait(1499)
    assert table.shared.flip == 0
    table.wait(2)
    assert (table.shared.turner, table.shared.turn) == ("ann", "bob")


def test_a_player_who_comes_back_has_the_whole_turn():
    table = dealt()
    table.reseat("ann", present=False)
    table.reseat("ann", present=True)
    assert table.shared.auto_flip_in_ms == 8000


def test_a_connected_player_who_does_nothing_is_waited_for_only_once():
    table = dealt()
    table.wait(8000)
    assert table.view.players["ann"].idle
    assert table.flip(2).shared.auto_flip_in_ms == 1000 + 1500
    assert table.flip(3).shared.auto_flip_in_ms == 1000 + 8000


def test_a_call_shows_that_a_player_is_back():
    table = dealt()
    table.wait(8000)
    assert table.view.players["ann"].idle
    assert not table.snap("ann").view.players["ann"].idle


def test_the_cards_and_turn_of_a_player_who_leaves_pass_to_the_others():
    table = dealt(4)
    table.leave("ann")
    assert [player.pack for player in table.view.players.values()] == [18, 17, 17]
    assert table.shared.turn == "bob"


def test_the_last_player_at_the_table_wins():
    table = dealt()
    table.leave("ann", "cat")
    assert (table.view.winners, table.view.players["bob"].pack) == (("bob",), 52)


def test_nobody_wins_if_everyone_leaves():
    table = dealt()
    table.leave("ann", "bob", "cat")
    assert (table.shared.ending, table.view.winners) == ("abandoned", ())


def test_the_call_of_a_player_who_leaves_is_forgotten():
    table = match_showing().snap("cat", 200).snap("bob", 400)
    table.leave("cat")
    table.wait(301)
    assert table.shared.last_snap.winner == "bob"


def test_a_match_is_open_again_if_its_only_caller_leaves():
    table = match_showing().snap("cat")
    table.leave("cat")
    assert table.shared.turn == "bob"
    table.win("ann")
    assert table.shared.last_snap.cards == 4


def test_someone_who_joins_in_mid_game_watches():
    table = dealt()
    table.seats += (Seat("zed", "Zed"),)
    table.advance()
    zed = table.view.players["zed"]
    assert (zed.dealt_in, zed.out, zed.last_chance) == (False, True, False)
    assert table.flip(3).shared.turn == "ann"


def test_a_pause_stops_play_and_the_clock():
    table = dealt().flip().act(HOST, Pause())
    table.wait(3_600_000)
    table.act(HOST, Pause())
    assert (table.shared.paused, table.shared.flip, table.shared.seconds_left) == (True, 1, 600)
    for command in (Flip(), Snap(1, 300)):
        assert table.refusal(Actor("bob"), command).code is Code.WRONG_PHASE
    table.act(HOST, Resume())
    assert (table.shared.seconds_left, table.shared.flip_in_ms) == (600, 1000)


def test_a_player_can_leave_during_a_pause():
    table = dealt().act(HOST, Pause())
    table.leave("ann")
    assert (table.shared.paused, table.shared.turn) == (True, "bob")


def test_a_pause_does_not_lose_a_call():
    assert match_showing().snap("cat").act(HOST, Pause()).shared.last_snap.winner == "cat"


def test_after_an_outage_the_game_goes_on_from_the_same_card():
    table = dealt().flip()
    hands = table.state.hands
    table.now += 3600
    table.advance()
    assert (table.state.hands, table.shared.turn) == (hands, "bob")
    assert (table.shared.seconds_left, table.shared.auto_flip_in_ms) == (591, 9000)


def test_calls_gathered_before_an_outage_are_judged_after_it():
    table = match_showing().snap("cat")
    table.now += 3600
    table.advance()
    assert (table.view.phase, table.shared.last_snap.winner) == ("playing", "cat")
