"""How a game is won."""

from snippets_service.games.snap.commands import EndGame, Pause
from tests.games.snap.snap_table import HOST, dealt, laid_out, match_showing


def outcome(table):
    return table.view.phase, table.shared.ending, table.view.winners


def test_whoever_holds_all_the_cards_wins():
    table = laid_out("7h |", "| 2c 7s", "3c |").flip()
    table.win("cat")
    assert outcome(table) == ("finished", "all_cards", ("cat",))
    assert (table.shared.turn, table.game.deadline(table.state)) == (None, None)


def test_a_penalty_can_end_the_game():
    table = laid_out("7h Kc |", "Kd |", "|").flip().snap("bob")
    assert outcome(table) == ("finished", "all_cards", ("ann",))


def test_when_those_left_share_no_rank_most_cards_wins():
    table = laid_out("7h 2c 2d 2h 2s |", "3c | 7s", "4c |").flip()
    table.win("cat")
    assert outcome(table) == ("finished", "stalemate", ("ann",))


def test_the_time_cap_is_ten_minutes_and_most_cards_wins():
    table = dealt()
    table.wait(599_000)
    assert (table.view.phase, table.shared.seconds_left) == ("playing", 1)
    table.wait(1000)
    assert outcome(table) == ("finished", "time_cap", ("ann",))


def test_players_level_on_cards_share_the_win():
    table = dealt(5, time_cap_seconds=10)
    table.wait(10_000)
    assert table.view.winners == ("ann", "bob")


def test_a_call_made_before_the_time_cap_still_counts():
    table = match_showing(time_cap_seconds=10, turn_seconds=60)
    table.wait(9900)
    table.snap("cat").wait(1000)
    assert outcome(table) == ("finished", "time_cap", ("cat",))


def test_the_host_can_end_the_game_and_a_call_in_hand_counts():
    assert outcome(match_showing().snap("cat").act(HOST, EndGame())) == (
        "finished",
        "host",
        ("cat",),
    )


def test_a_paused_game_can_be_ended():
    table = dealt().act(HOST, Pause()).act(HOST, EndGame())
    assert (table.view.phase, table.shared.paused) == ("finished", False)
