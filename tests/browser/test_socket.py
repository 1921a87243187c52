"""Commands travel on the room's socket, and by HTTP whenever that lets them down."""

import pytest
from playwright.sync_api import expect

from tests.browser.room_page import (
    all_sent,
    heading,
    pad_is,
    pad_of,
    press,
    seated,
    send,
    stop_clock,
    word_box,
    write,
    written,
)
from tests.browser.wire import block_sockets


@pytest.fixture
def party(gather, phone, wire):
    """Ada, on a live socket. Her clock stands still, so no reply is late on a slow machine."""
    stop_clock(phone)
    party = gather(["Ada"], host=phone)
    wire.wait_until_hosting()
    return party


@pytest.fixture
def pad(party):
    party.start()
    pad_is(party.host, "open")
    return party.host


def play_a_round(page):
    press(page, "Your own")
    page.get_by_role("textbox", name="Snippet").fill("cra")
    press(page, "Start the round")
    write(page, ["crab", "scrap", "craft"])
    press(page, "Remove scrap")
    all_sent(page)
    press(page, "End now")
    press(page, "Reveal the pads")
    expect(pad_of(page, "Ada").locator(".word")).to_have_text(["crab", "craft"])
    # Taps are ignored for a moment after the reveal, and the clock may be standing still.
    page.get_by_role("button", name="Card to Ada").press("Enter")
    expect(heading(page, "Nobody found")).to_be_visible()


def add_bot(page):
    press(page, "Computer")
    press(page.get_by_role("dialog"), "Easy")


def queue_up(wire, text):
    """Types while the first word is held up on its way."""
    wire.going_up = lambda message: False
    word_box(wire.page).fill(text)
    wire.wait_until(lambda: wire.commands)
    wire.mend()
    wire.tell_server(wire.commands[0])
    all_sent(wire.page)


def test_a_round_is_played_with_no_command_by_http(party, wire):
    play_a_round(party.host)
    assert {"start_round", "write", "erase", "end_writing"} <= {c["type"] for c in wire.commands}
    assert wire.posted == []


def test_a_round_is_played_with_sockets_blocked(gather, phone):
    block_sockets(phone)
    play_a_round(gather(["Ada"], host=phone).host)


def test_a_command_whose_socket_dies_before_its_reply_has_one_effect(party, wire):
    wire.coming_down = lambda message: False
    add_bot(party.host)
    wire.wait_until(lambda: any(message.get("status") == 200 for message in wire.received))
    wire.hang_up()
    expect(party.host.get_by_role("dialog")).to_be_hidden()
    expect(seated(party.host)).to_have_count(2)
    assert wire.posted == wire.commands


def test_a_socket_that_has_gone_silent_holds_up_only_one_command(pad, wire):
    wire.going_up = wire.coming_down = lambda message: False
    word_box(pad).fill("crab ")
    wire.wait_until(lambda: wire.commands)
    assert wire.posted == []
    pad.clock.run_for(1000)
    all_sent(pad)
    write(pad, ["scrap"])
    assert [command["word"] for command in wire.posted] == ["crab", "scrap"]
    assert wire.commands == wire.posted[:1]


def test_a_refusal_on_the_socket_shows_its_message(party, wire):
    host = party.host
    press(host, "On paper")
    host.get_by_label("Name", exact=True).fill("ada")
    press(host, "Add")
    wire.wait_until(lambda: "problem" in wire.received[-1])
    problem = wire.received[-1]["problem"]
    assert problem["code"] == "name_taken"
    expect(host.get_by_text(problem["detail"])).to_be_visible()
    assert (len(wire.commands), wire.posted) == (1, [])


def test_a_command_that_the_store_cannot_take_is_sent_again_under_its_id(party, wire):
    wire.going_up = lambda message: False
    add_bot(party.host)
    wire.wait_until(lambda: wire.commands)
    wire.mend()
    [command] = wire.commands
    problem = {"status": 503, "code": "store_unavailable", "detail": "The store is down."}
    wire.tell_page({"reply_to": command["id"], "status": 503, "problem": problem, "retry_after": 1})
    wire.wait_until(lambda: party.host.clock.run_for(20) or wire.commands[1:])
    expect(seated(party.host)).to_have_count(2)
    assert (wire.commands, wire.posted) == ([command, command], [])


def test_words_that_have_queued_up_go_as_one_command(party, pad, wire):
    queue_up(wire, "crab scrap craft crazy ")
    first, rest = wire.commands
    assert (first["word"], rest["words"]) == ("crab", ["scrap", "craft", "crazy"])
    party.reveal()
    expect(pad_of(pad, "Ada").locator(".word")).to_have_text(["crab", "scrap", "craft", "crazy"])


def test_of_queued_words_that_overfill_the_pad_those_that_fit_are_written(pad, wire):
    send(pad, "write", words=[f"cra{number}" for number in range(198)])
    expect(written(pad)).to_have_count(198)
    queue_up(wire, "crab scrap craft ")
    expect(pad.get_by_text("A pad holds 200 words.")).to_be_visible()
    assert wire.views[-1]["you"]["words"][198:] == ["crab", "scrap"]


def test_half_a_word_goes_last_with_the_words_that_wait_at_zero(pad, wire, watch):
    watch.allow_failed_requests()
    # Only the page's clock runs out, so the server waits however slow the machine is.
    wire.lose_commands()
    word_box(pad).fill("crab scrap scrapb")
    pad.clock.fast_forward(601_000)
    pad_is(pad, "over")
    wire.mend()
    pad.clock.resume()
    all_sent(pad)
    send(pad, "end_writing")
    expect(pad_of(pad, "Ada").locator(".word")).to_have_text(["crab", "scrap"])
    expect(pad_of(pad, "Ada")).to_contain_text("“scrapb” was unfinished, and costs nothing.")


def test_a_command_too_large_for_the_socket_goes_by_http(pad, wire):
    words = [f"{number}{'語' * 60}" for number in range(100)]
    queue_up(wire, " ".join(["crab", *words, ""]))
    assert [command["words"] for command in wire.posted] == [words]
    assert len(wire.commands) == 1


def test_each_view_is_answered_in_snap_alone(party, wire):
    send(party.host, "switch_game", game="snap")
    send(party.host, "add_bot")
    expect(heading(party.host, "Playing Snap")).to_be_visible()
    expect(seated(party.host)).to_have_count(2)
    of_snap = [view["version"] for view in wire.views if view["game"] == "snap"]
    assert 0 < len(of_snap) < len(wire.views)
    wire.wait_until(lambda: wire.sent[-1] == {"seen": of_snap[-1]})
    assert list(wire.sent[0]) == ["token"]
    assert wire.sent[1:] == [{"seen": version} for version in of_snap]
