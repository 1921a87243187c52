"""True calls, and who was first."""

import pytest

from snippets_service.errors import Code
from snippets_service.games.protocol import Actor
from snippets_service.games.snap.commands import Snap
from snippets_service.games.snap.state import Call
from tests.games.snap.snap_table import dealt, laid_out, match_showing


def race(*callers, **settings):
    """Each caller is (player, when the call arrives, the time claimed, the lag measured)."""
    table = match_showing(**settings)
    turned_at = table.now
    for player, arrives_ms, claimed_ms, lag_ms in sorted(callers, key=lambda caller: caller[1]):
        table.wait_until(turned_at + arrives_ms / 1000)
        table.snap(player, claimed_ms, lag_ms)
    table.wait(table.state.settings.call_window_ms + 1)
    return table.shared.last_snap


def test_the_caller_puts_both_piles_under_their_pack():
    table = match_showing()
    table.win("cat")
    assert table.holds("cat") == "6c 8c Kh 3c 7h 9d 7s | Jd"
    assert (table.holds("ann"), table.holds("bob")) == ("2c Kc |", "4c 5c Kd |")
    assert table.shared.last_snap.cards == 4


def test_a_match_is_with_any_other_pile_not_only_the_last():
    table = laid_out("7h Kc |", "Kd | 2c", "3c | 7d", "4c | 5c").flip()
    table.win("bob")
    assert [pile.player for pile in table.shared.last_snap.piles] == ["ann", "cat"]


def test_when_three_piles_match_the_caller_takes_them_all():
    table = laid_out("7h Kc |", "Kd | 7c", "3c | 7d", "4c | 5c").flip()
    table.win("dan")
    assert table.holds("dan") == "4c 7h 7c 7d | 5c"


@pytest.mark.parametrize(
    "hands",
    [
        pytest.param(("7h Kc |", "Kd | 8h", "3c | 2c"), id="the same suit"),
        pytest.param(("7h Kc | 7c", "Kd | 8h", "3c | 2c"), id="the turner's own pile"),
        pytest.param(("7h Kc |", "Kd | 7c 8h", "3c | 2c"), id="a covered card"),
        pytest.param(("7h Kc |", "Kd | 8h", "3c | 8c"), id="two piles but not the turned card"),
    ],
)
def test_these_are_not_a_match(hands):
    assert laid_out(*hands).flip().snap("cat").view.players["cat"].false_calls == 1


def test_a_quicker_reaction_beats_a_better_connection():
    won = race(("ann", 400, 250, 150), ("bob", 310, 300, 10))
    assert won.calls == (Call("ann", 250), Call("bob", 300))
    assert (won.winner, won.margin_ms) == ("ann", 50)


def test_a_claimed_0_ms_gains_no_more_than_the_measured_lag():
    won = race(("ann", 420, 0, 20), ("bob", 310, 300, 10))
    assert won.calls == (Call("bob", 300), Call("ann", 400))


def test_no_lag_gains_more_than_250_ms():
    won = race(("ann", 600, 0, 5000), ("bob", 310, 300, 10))
    assert won.calls == (Call("bob", 300), Call("ann", 350))


def test_lag_is_not_taken_off_an_honest_time_twice():
    assert race(("ann", 410, 400, 200)).calls == (Call("ann", 400),)


def test_of_equal_times_the_first_to_arrive_wins():
    won = race(("ann", 400, 300, 100), ("bob", 310, 300, 10))
    assert (won.winner, won.margin_ms) == ("bob", 0)


def test_the_window_runs_from_the_first_call_and_later_calls_do_not_extend_it():
    table = match_showing(call_window_ms=500)
    table.wait(400)
    table.snap("ann").wait(499)
    assert table.snap("bob").shared.last_snap is None
    table.wait(2)
    assert table.shared.last_snap.winner == "ann"


def test_a_call_after_the_window_wins_nothing_and_costs_nothing():
    won = race(("ann", 400, 250, 150), ("bob", 310, 300, 10), call_window_ms=50)
    assert won.calls == (Call("bob", 300), Call("ann", 250, late=True))


def test_the_second_caller_on_a_true_match_pays_nothing():
    table = match_showing().snap("ann", 300).snap("cat", 400)
    table.wait(301)
    assert table.holds("cat") == "6c 8c Kh | Jd"
    assert table.view.players["cat"].false_calls == 0


def test_a_second_tap_cannot_improve_a_time():
    table = match_showing().snap("ann", 500).snap("bob", 400).snap("ann", 100)
    table.wait(301)
    assert table.shared.last_snap.calls == (Call("bob", 400), Call("ann", 500))


def test_a_call_before_any_flip_costs_nothing():
    table = dealt()
    before = table.state
    assert table.snap("bob", 300).state == before


@pytest.mark.parametrize(
    ("flip", "fault"), [(0, Code.OUTDATED), (1, Code.OUTDATED), (3, Code.INVALID_FIELD)]
)
def test_only_the_latest_card_can_be_called(flip, fault):
    assert match_showing().flip().refusal(Actor("cat"), Snap(flip, 300)).code is fault


def test_each_players_wins_and_quickest_time_are_kept():
    table = laid_out("7h Kc 5h |", "Kd 5d | 7c", "3c | Ks").flip().snap("cat", 350)
    table.wait(301)
    table.flip().snap("cat", 600).wait(301)
    assert (table.view.players["cat"].snaps, table.view.players["cat"].best_ms) == (2, 350)
