"""Told that there are too many requests, a page says so, waits, and loses nothing."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.lookup_page import VERDICT_REQUESTS, ask, snippet_box, stamp
from tests.browser.room_page import (
    COMMANDS,
    all_sent,
    heading,
    pad_is,
    pad_of,
    press,
    totals_are,
    written,
)

TOO_MANY = "too many requests"


@pytest.fixture(autouse=True)
def refusals_are_expected(watch):
    watch.allow_failed_requests()


def limit(page, requests, retry_after, times=None):
    """Returns the list of the requests refused, which grows."""
    refused = []
    problem = {"status": 429, "code": "rate_limited", "detail": "Rate limit exceeded."}

    def refuse(route):
        refused.append(route.request)
        route.fulfill(status=429, json=problem, headers={"Retry-After": str(retry_after)})

    page.route(requests, refuse, times=times)
    return refused


def stop_clock(page):
    page.clock.pause_at(time.time() + 60)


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
def test_pad_words_wait_as_long_as_asked_and_all_arrive(gather, new_screen, retry_after):
    party = gather(["Ada"])
    bo = new_screen(PHONE)
    bo.clock.install()
    bo.goto(f"{party.address}/join/{party.code}")
    party.join("Bo", bo)
    party.start()
    pad_is(bo, "open")
    stop_clock(bo)
    refused = limit(bo, COMMANDS, retry_after)
    bo.keyboard.type("crab scrap craft ")
    expect(written(bo)).to_have_text(["craft", "scrap", "crab"])
    expect(bo.get_by_text(TOO_MANY)).to_be_visible()
    pass_seconds(bo, 10)
    assert len(refused) == 1

    bo.unroute(COMMANDS)
    bo.clock.fast_forward(retry_after * 1000)
    bo.clock.resume()
    all_sent(bo)
    party.reveal()
    expect(pad_of(party.host, "Bo").locator(".word")).to_have_text(["crab", "scrap", "craft"])


def test_a_command_outlasts_many_refusals_and_keeps_its_id(gather):
    host = gather(["Ada"]).host
    refused = limit(host, COMMANDS, 1, times=8)
    press(host, "Computer")
    press(host.get_by_role("dialog"), "Easy")
    expect(host.get_by_text(TOO_MANY)).to_be_visible()
    expect(heading(host, "Players (2)")).to_be_visible(timeout=60_000)
    assert len(refused) == 8
    assert len({request.post_data_json["id"] for request in refused}) == 1


def test_a_refused_socket_gives_way_to_polling_which_waits_its_turn(gather, new_screen):
    party = gather(["Ada"])
    bo = new_screen(PHONE)
    bo.clock.install()
    sockets = []

    def turn_away(socket):
        sockets.append(socket)
        socket.on_message(lambda _: socket.close(code=1013, reason="rate_limited"))

    bo.route_web_socket("**/live", turn_away)
    bo.goto(f"{party.address}/join/{party.code}")
    party.join("Bo", bo)
    expect(heading(bo, "Players (2)")).to_be_visible()

    refused = limit(bo, f"**/v1/rooms/{party.code}", 600)
    expect(bo.locator("#notices")).to_contain_text("Too many requests")
    tries = len(sockets)
    pass_seconds(bo, 35)
    assert (len(refused), len(sockets)) == (1, tries)

    bo.unroute(f"**/v1/rooms/{party.code}")
    party.start()
    bo.clock.fast_forward(600_000)
    expect(bo.get_by_role("region", name="Your pad")).to_be_visible()
    expect(bo.locator("#notices")).to_be_empty()
