"""Told that there are too many requests, a page says so, waits, and loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.lookup_page import VERDICT_REQUESTS, ask, snippet_box, stamp
from tests.browser.room_page import (
    all_sent,
    heading,
    pad_is,
    pad_of,
    press,
    stop_clock,
    totals_are,
    written,
)
from tests.browser.wire import COMMANDS, SOCKETS

TOO_MANY = "too many requests"
PROBLEM = {"status": 429, "code": "rate_limited", "detail": "Rate limit exceeded."}


@pytest.fixture(autouse=True)
def refusals_are_expected(watch):
    watch.allow_failed_requests()


def limit(page, requests, retry_after, times=None):
    """Returns the list of the requests refused, which grows."""
    refused = []

    def refuse(route):
        refused.append(route.request)
        route.fulfill(status=429, json=PROBLEM, headers={"Retry-After": str(retry_after)})

    page.route(requests, refuse, times=times)
    return refused


def limit_socket(wire, retry_after, times=None):
    """Returns the list of the commands refused, which grows."""
    refused = []

    def passes(message):
        if "id" not in message or len(refused) == times:
            return True
        refused.append(message)
        refusal = {"status": 429, "problem": PROBLEM, "retry_after": retry_after}
        wire.tell_page({"reply_to": message["id"], **refusal})
        return False

    wire.going_up = passes
    return refused


def pass_seconds(page, seconds):
    """With a round trip after each, in which any request that it set off is dealt with."""
    for _ in range(seconds):
        page.clock.run_for(1000)
        page.evaluate("async () => { await (await fetch('/healthz')).text(); }")


@pytest.mark.parametrize(
    ("retry_after", "wait"), [(1, "1 second."), (600, "10 minutes."), ("soon", "5 seconds.")]
)
def test_a_look_up_says_how_long_to_wait(phone, retry_after, wait):
    phone.goto("/lookup")
    limit(phone, VERDICT_REQUESTS, retry_after)
    ask(phone, "crab", "CRA")
    expect(phone.locator(".problem")).to_contain_text(f"{TOO_MANY}, and needs {wait}")
    phone.unroute(VERDICT_REQUESTS)
    press(phone, "Try again")
    expect(stamp(phone)).to_have_text("Counts")


def test_making_and_entering_a_room_can_be_tried_again(phone):
    phone.goto("/")
    limit(phone, "**/v1/rooms", 3, times=1)
    limit(phone, "**/invitation", 3, times=1)
    press(phone, "Start a game")
    expect(phone.get_by_text(TOO_MANY)).to_be_visible()
    press(phone, "Start a game")
    expect(heading(phone, "Can’t get in")).to_be_visible()
    expect(phone.get_by_text(TOO_MANY)).to_be_visible()
    press(phone, "Try again")
    expect(phone.get_by_role("button", name="Open the room")).to_be_visible()


def test_paper_pads_are_scored_after_the_wait(phone):
    phone.clock.install()
    phone.goto("/score")
    phone.get_by_label("Add a player").fill("Ada")
    press(phone, "Add")
    snippet_box(phone).fill("cra")
    phone.get_by_label("Ada’s pad").fill("crab")
    limit(phone, "**/v1/scores", 600, times=1)
    press(phone, "Score the round")
    expect(phone.get_by_role("alert")).to_contain_text(TOO_MANY)
    phone.clock.fast_forward(600_000)
    totals_are(phone, [9])


@pytest.mark.parametrize("retry_after", [20, 90])
@pytest.mark.parametrize("road", ["socket", "http"])
def test_pad_words_wait_as_long_as_asked_and_all_arrive(gather, phone, wire, road, retry_after):
    stop_clock(phone)
    party = gather(["Ada"], host=phone)
    wire.wait_until_hosting()
    party.start()
    pad_is(phone, "open")
    if road == "socket":
        refused = limit_socket(wire, retry_after)
    else:
        wire.going_up = lambda message: "token" not in message
        wire.hang_up()
        refused = limit(phone, COMMANDS, retry_after)
    phone.keyboard.type("crab scrap craft ")
    expect(written(phone)).to_have_text(["craft", "scrap", "crab"])
    expect(phone.get_by_text(TOO_MANY)).to_be_visible()
    pass_seconds(phone, 10)
    assert len(refused) == len(wire.commands + wire.posted) == 1

    wire.mend()
    phone.unroute(COMMANDS)
    phone.clock.fast_forward(retry_after * 1000)
    phone.clock.resume()
    all_sent(phone)
    party.reveal()
    expect(pad_of(phone, "Ada").locator(".word")).to_have_text(["crab", "scrap", "craft"])


def test_a_command_outlasts_many_refusals_and_keeps_its_id(gather, phone, wire):
    stop_clock(phone)
    gather(["Ada"], host=phone)
    wire.wait_until_hosting()
    refused = limit_socket(wire, 1, times=8)
    press(phone, "Computer")
    press(phone.get_by_role("dialog"), "Easy")
    expect(phone.get_by_text(TOO_MANY)).to_be_visible()
    wire.wait_until(lambda: phone.clock.run_for(250) or len(wire.commands) > 8)
    expect(heading(phone, "Players (2)")).to_be_visible()
    assert len(refused) == 8
    assert len({command["id"] for command in wire.commands}) == 1


def test_a_refused_socket_gives_way_to_polling_which_waits_its_turn(gather, phone):
    phone.clock.install()
    sockets = []

    def turn_away(socket):
        sockets.append(socket)
        socket.on_message(lambda _: socket.close(code=1013, reason="rate_limited"))

    phone.route_web_socket(SOCKETS, turn_away)
    party = gather(["Ada"], unseen=["Bo"], host=phone)
    expect(heading(phone, "Players (2)")).to_be_visible()

    refused = limit(phone, f"**/v1/rooms/{party.code}", 600)
    expect(phone.locator("#notices")).to_contain_text("Too many requests")
    tries = len(sockets)
    pass_seconds(phone, 35)
    assert (len(refused), len(sockets)) == (1, tries)

    phone.unroute(f"**/v1/rooms/{party.code}")
    party.start()
    phone.clock.fast_forward(600_000)
    expect(phone.get_by_role("region", name="Your pad")).to_be_visible()
    expect(phone.locator("#notices")).to_be_empty()
